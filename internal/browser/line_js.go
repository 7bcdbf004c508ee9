package browser

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/server/wsconn"
)

// maxUnread is how many messages wait for the table. A socket would slow a client
// that sends more. Nothing slows a worker's messages, so its line is dropped.
const maxUnread = 512

// line is a server.Line over the worker's messages.
type line struct {
	id        string
	unread    chan string
	ended     chan struct{}
	roundTrip atomic.Int64

	mu     sync.Mutex
	queued []any
}

func newLine(id string) *line {
	return &line{id: id, unread: make(chan string, maxUnread), ended: make(chan struct{})}
}

func (l *line) arrive(text string) {
	select {
	case l.unread <- text[:min(len(text), wsconn.MaxMessage+1)]:
	default:
		l.Drop()
	}
}

func (l *line) Read(receive func([]byte) error) error {
	var text string
	// What was sent before the line ended is still read, as from a socket.
	select {
	case text = <-l.unread:
	default:
		select {
		case text = <-l.unread:
		case <-l.ended:
			return io.EOF
		}
	}
	if len(text) > wsconn.MaxMessage {
		return wsconn.ErrLongMessage
	}
	return receive([]byte(text))
}

func (l *line) isOpen() bool {
	select {
	case <-l.ended:
		return false
	default:
		return true
	}
}

func (l *line) Send(message []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.isOpen() {
		l.queued = append(l.queued, string(message))
	}
}

func (l *line) Flush() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.isOpen() && len(l.queued) > 0 {
		post(message{"type": "received", "id": l.id, "texts": l.queued})
	}
	l.queued = nil
}

func (l *line) RoundTrip() time.Duration { return time.Duration(l.roundTrip.Load()) }

func (l *line) Drop() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.isOpen() {
		close(l.ended)
		post(message{"type": "closed", "id": l.id})
	}
}

func (l *line) Close() {
	l.Flush()
	l.Drop()
}

func (l *line) End(error) { l.Close() }
