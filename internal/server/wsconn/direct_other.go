//go:build !unix

package wsconn

import "net"

// direct writes nothing here: Windows sockets have no write that does not
// wait, so every message goes through the draining goroutine.
type direct struct{}

func (*direct) attach(net.Conn) {}

func (*direct) write([]byte) int { return 0 }

func (*direct) read(conn net.Conn, into []byte) (int, error) { return conn.Read(into) }
