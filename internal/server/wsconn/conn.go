// Package wsconn is the server's end of a WebSocket, to which a table can write
// without waiting. The library does the handshake, reads and closes. Text and
// pings are framed here and written straight to the socket: going through the
// library's locks took a twelfth of the server's time, and its writes block, so
// each connection would need a goroutine for them.
package wsconn

import (
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/server/heartbeat"
)

// MaxMessage is the longest message that a client may send, in bytes.
const MaxMessage = 4 << 10

// closeReplyTimeout is how long a client has to answer a close frame.
const closeReplyTimeout = 5 * time.Second

// ErrLongMessage refuses a message that is longer than [MaxMessage].
var ErrLongMessage = game.Refuse("too_large", "a live connection's message is at most %d KiB", MaxMessage>>10)

// Conn is one WebSocket. It is a table.Sink.
type Conn struct {
	socket    socket
	ws        *websocket.Conn
	heartbeat heartbeat.Heartbeat
}

var messageBuffers = sync.Pool{New: func() any { return new([MaxMessage + 1]byte) }}

// Read passes the next message to receive, which must not keep it.
func (c *Conn) Read(receive func(message []byte) error) error {
	_, message, err := c.ws.Reader(context.Background())
	if err != nil {
		return err
	}
	buffer := messageBuffers.Get().(*[MaxMessage + 1]byte)
	defer messageBuffers.Put(buffer)
	for length := 0; ; {
		n, err := message.Read(buffer[length:])
		length += n
		switch {
		case length > MaxMessage:
			return ErrLongMessage
		case errors.Is(err, io.EOF):
			return receive(buffer[:length])
		case err != nil:
			return err
		}
	}
}

// Send queues a text message for the next Flush.
func (c *Conn) Send(message []byte) { c.socket.queue(textFrame, message) }

// Flush writes what is queued, without waiting for the client.
func (c *Conn) Flush() { c.socket.flush() }

// RoundTrip is how long the client takes to answer a ping.
func (c *Conn) RoundTrip() time.Duration { return c.heartbeat.RoundTrip() }

// Drop ends the connection at once, with no close frame.
func (c *Conn) Drop() { c.socket.Drop() }

// Close writes what is queued, and ends the connection in the background.
func (c *Conn) Close() {
	c.socket.endText()
	go c.End(nil)
}

// End writes what is queued and a close frame that fits the cause, and waits
// for the client's own.
func (c *Conn) End(cause error) {
	status := websocket.StatusGoingAway
	if game.Code(cause) == "too_large" {
		status = websocket.StatusMessageTooBig
	}
	c.socket.endText()
	// The library would wait for ever for the rest of a frame that was cut short.
	_ = c.socket.SetReadDeadline(time.Now().Add(closeReplyTimeout))
	_ = c.ws.Close(status, "")
	c.heartbeat.Stop()
}
