package client

import (
	"context"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
	"github.com/sobremesa-games/sobremesa/internal/table"
)

// Local is a table in this process, whose client is the host and holds every
// seat but the bots'.
type Local struct {
	*Client
	hub  *table.Hub
	code string
}

// OpenLocal sets a game on a table that lives in memory until Close.
func OpenLocal(ctx context.Context, games match.Catalog, opening protocol.Opening) (*Local, error) {
	hub := table.NewHub(table.Config{Games: games, Store: &memory.Store{}})
	opened, err := hub.Create(ctx, opening)
	if err != nil {
		hub.Close()
		return nil, err
	}
	dial := func(ctx context.Context) (_ Conn, err error) {
		p := &pipe{inbox: inbox{arrived: make(chan struct{}, 1)}}
		p.conn, err = hub.Connect(ctx, opened.Code, protocol.Hello{Token: opened.Token, Text: true}, &p.inbox)
		return p, err
	}
	return &Local{Follow(ctx, dial), hub, opened.Code}, nil
}

// Record writes the record of the game on the table, finished or not.
func (l *Local) Record(ctx context.Context, w io.Writer) error {
	return l.hub.RecordSoFar(ctx, l.code, w)
}

// Close ends the client and the table.
func (l *Local) Close() {
	l.Client.Close()
	l.hub.Close()
}

// pipe carries the same messages as a WebSocket would.
type pipe struct {
	conn  *table.Conn
	inbox inbox
}

func (p *pipe) Read(ctx context.Context) ([]byte, error) {
	for {
		if message, err := p.inbox.take(); message != nil || err != nil {
			return message, err
		}
		select {
		case <-p.inbox.arrived:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (p *pipe) Write(_ context.Context, message []byte) error { return p.conn.Receive(message) }

func (p *pipe) Close() error {
	p.conn.Close()
	return nil
}

// inbox is the table's end of a pipe: a [table.Sink].
type inbox struct {
	arrived chan struct{}

	mu       sync.Mutex
	messages [][]byte
	closed   bool
}

func (b *inbox) Send(message []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.messages = append(b.messages, slices.Clone(message))
}

func (b *inbox) Flush() { wake(b.arrived) }

func (b *inbox) Close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closed = true
	wake(b.arrived)
}

func (*inbox) RoundTrip() time.Duration { return 0 }

func (b *inbox) take() (message []byte, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.messages) > 0 {
		message, b.messages = b.messages[0], b.messages[1:]
	} else if b.closed {
		err = io.EOF
	}
	return message, err
}
