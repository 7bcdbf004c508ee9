//go:build !unix

package wsconn

import "net"

// directWriter writes nothing here: Windows sockets have no write that does not
// wait, so every message goes through the draining goroutine.
type directWriter struct{}

func (*directWriter) attach(net.Conn) {}

func (*directWriter) write([]byte) int { return 0 }
