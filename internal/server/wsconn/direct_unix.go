//go:build unix

package wsconn

import (
	"errors"
	"io"
	"net"
	"syscall"
)

// direct is the kernel's socket under a connection. With TLS between them it is not used.
type direct struct {
	raw syscall.RawConn
	// descriptor must not be used once the socket may be closed.
	descriptor uintptr

	// tryRead is made once, with its argument and results beside it, so that a read allocates nothing.
	tryRead func(descriptor uintptr) (done bool)
	into    []byte
	length  int
	err     error
}

func (d *direct) attach(conn net.Conn) {
	system, ok := conn.(syscall.Conn)
	if !ok {
		return
	}
	raw, err := system.SyscallConn()
	if err != nil || raw.Control(func(descriptor uintptr) { d.descriptor = descriptor }) != nil {
		return
	}
	d.raw = raw
	d.tryRead = func(descriptor uintptr) bool {
		d.length, d.err = readNow(descriptor, d.into)
		return !errors.Is(d.err, syscall.EAGAIN)
	}
}

// write returns how much the kernel took without waiting. A failure is met
// again, and dealt with, by the blocking write that follows.
func (d *direct) write(data []byte) int {
	if d.raw == nil {
		return 0
	}
	n, _ := writeNow(d.descriptor, data)
	return n
}

// read is conn.Read.
func (d *direct) read(conn net.Conn, into []byte) (int, error) {
	if d.raw == nil || len(into) == 0 {
		return conn.Read(into)
	}
	d.into = into
	err := d.raw.Read(d.tryRead)
	d.into = nil
	switch {
	case err != nil:
		return 0, err
	case d.err == nil && d.length == 0:
		return 0, io.EOF
	}
	return d.length, d.err
}
