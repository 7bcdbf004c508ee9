//go:build unix

package wsconn

import (
	"net"
	"syscall"
)

// directWriter writes what the kernel takes without waiting.
type directWriter struct {
	raw syscall.RawConn
	// attempt is made once, with its argument and result beside it, so that a write allocates nothing.
	attempt func(fd uintptr) bool
	data    []byte
	written int
}

func (d *directWriter) attach(conn net.Conn) {
	if system, ok := conn.(syscall.Conn); ok {
		d.raw, _ = system.SyscallConn()
	}
	d.attempt = func(fd uintptr) bool {
		// A failure is met again, and dealt with, by the blocking write that follows.
		d.written = writeNow(fd, d.data)
		return true
	}
}

func (d *directWriter) write(data []byte) int {
	if d.raw == nil {
		return 0
	}
	d.data, d.written = data, 0
	_ = d.raw.Write(d.attempt)
	d.data = nil
	return d.written
}
