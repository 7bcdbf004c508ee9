//go:build !js

package wsconn

import (
	"context"
	"net/http"

	"github.com/coder/websocket"
)

// Accept opens a WebSocket, and leaves checking its origin to the caller. If it
// fails, it has answered the request.
func Accept(w http.ResponseWriter, r *http.Request) (*Conn, error) {
	c := &Conn{}
	upgrade := &upgrade{ResponseWriter: w, socket: &c.socket}
	ws, err := websocket.Accept(upgrade, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true,
		OnPongReceived: func(_ context.Context, payload []byte) {
			// RFC 6455 allows pongs that answer no ping.
			if string(payload) == pingPayload {
				c.heartbeat.Pong()
			}
		},
	})
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(-1) // Read has its own limit, which it can name to the client.
	c.ws = ws
	c.heartbeat.Start(&c.socket)
	return c, nil
}
