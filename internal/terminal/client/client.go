// Package client is a seat's end of the WebSocket protocol in docs/api.md. It
// merges updates into snapshots, connects again when the line drops, and resends
// what was not acknowledged. The table may be on a server or in this process.
package client

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

const (
	firstRetry   = 200 * time.Millisecond
	slowestRetry = 4 * time.Second
	// mostPending bounds what a held-down key can queue while the line is down.
	mostPending = 64
)

var errProtocol = game.Refuse("bad_answer", "the server's answer is not one of this program")

// Conn carries the protocol's messages, the first of which is already sent.
type Conn interface {
	Read(ctx context.Context) ([]byte, error)
	Write(ctx context.Context, message []byte) error
	Close() error
}

// Dialer opens a connection. An error with a code is final; any other is retried.
type Dialer func(ctx context.Context) (Conn, error)

// Answer is the table's reply to a request. Err is nil if it was accepted.
type Answer struct {
	Request protocol.Request
	Err     error
}

// News is all that has happened since it was last asked for.
type News struct {
	// Snapshot is the table now; nil until the first has come.
	Snapshot *Snapshot
	Events   []protocol.Event
	Answers  []Answer
	Online   bool
}

// Client follows one table. Its methods may be called from any goroutine.
type Client struct {
	stop     context.CancelFunc
	done     chan struct{}
	changed  chan struct{}
	outgoing chan struct{}
	idPrefix string

	mu      sync.Mutex
	merger  merger
	news    News
	pending []protocol.Request
	written map[string]bool // on the present connection
	sent    int
	err     error
	// proofs is the randomness accepted for each commitment, and nil if the client adds none.
	proofs map[string]string
}

// Follow connects to a table and stays connected until Close or a final error.
func Follow(ctx context.Context, dial Dialer) *Client { return follow(ctx, dial, nil) }

func follow(ctx context.Context, dial Dialer, proofs map[string]string) *Client {
	ctx, stop := context.WithCancel(ctx)
	c := &Client{
		stop:     stop,
		done:     make(chan struct{}),
		changed:  make(chan struct{}, 1),
		outgoing: make(chan struct{}, 1),
		idPrefix: rand.Text()[:12],
		proofs:   proofs,
	}
	go func() {
		defer close(c.done)
		c.err = c.run(ctx, dial)
	}()
	return c
}

// Close disconnects, and returns once nothing of the client is running.
func (c *Client) Close() {
	c.stop()
	<-c.done
}

// Send gives a request an id, and queues it without waiting. Its answer comes as news.
func (c *Client) Send(r protocol.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.queue(r)
}

func (c *Client) queue(r protocol.Request) {
	c.sent++
	r.ID = fmt.Appendf(nil, `"%s-%d"`, c.idPrefix, c.sent)
	if len(c.pending) >= mostPending {
		c.news.Answers = append(c.news.Answers, Answer{r, game.Refuse("too_fast", "the table has not answered yet")})
		wake(c.changed)
		return
	}
	c.pending = append(c.pending, r)
	wake(c.outgoing)
}

// Next waits for news. An error means that no more will come.
func (c *Client) Next(ctx context.Context) (News, error) {
	select {
	case <-ctx.Done():
		return News{}, ctx.Err()
	case <-c.changed:
	case <-c.done:
		select {
		case <-c.changed:
		default:
			return News{}, c.err
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	news := c.news
	c.news.Events, c.news.Answers = nil, nil
	return news, nil
}

// addRandomness sends entropy for a game that has not started, once for each commitment.
func (c *Client) addRandomness(s *Snapshot) {
	commitment := map[protocol.Phase]string{protocol.Lobby: s.Setup.Commitment, protocol.Over: s.Setup.NextCommitment}[s.Phase]
	if _, seen := c.proofs[commitment]; c.proofs == nil || commitment == "" || seen {
		return
	}
	c.proofs[commitment] = ""
	c.queue(protocol.Request{Control: protocol.ControlEntropy, Entropy: rand.Text(), Commitment: commitment})
}

// Randomness returns what the table took from this client after showing it a
// commitment, or "" if that game began first.
func (c *Client) Randomness(commitment string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.proofs[commitment]
}

// Latest is the table as last seen, or nil.
func (c *Client) Latest() *Snapshot {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.news.Snapshot
}

func wake(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

func (c *Client) run(ctx context.Context, dial Dialer) error {
	for wait := firstRetry; ; wait = min(2*wait, slowestRetry) {
		conn, err := dial(ctx)
		if err == nil {
			err = c.converse(ctx, conn)
		}
		if final(err) {
			return err
		}
		c.mu.Lock()
		if c.news.Online {
			c.news.Online, wait = false, firstRetry
			wake(c.changed)
		}
		c.mu.Unlock()
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
	}
}

// final reports whether trying again cannot help.
func final(err error) bool {
	code := game.Code(err)
	return code != "" && code != "unavailable" && code != "too_fast"
}

// converse uses one connection until it fails.
func (c *Client) converse(ctx context.Context, conn Conn) error {
	ctx, hangUp := context.WithCancel(ctx)
	var writer sync.WaitGroup
	defer writer.Wait()
	defer func() { _ = conn.Close() }()
	defer hangUp()

	c.mu.Lock()
	c.written = map[string]bool{}
	c.mu.Unlock()
	writer.Go(func() {
		defer hangUp()
		c.write(ctx, conn)
	})
	for {
		message, err := conn.Read(ctx)
		if err == nil {
			err = c.receive(message)
		}
		if err != nil {
			return err
		}
	}
}

func (c *Client) write(ctx context.Context, conn Conn) {
	for {
		for _, r := range c.unwritten() {
			message, err := json.Marshal(r)
			if err != nil || conn.Write(ctx, message) != nil {
				return
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-c.outgoing:
		}
	}
}

func (c *Client) unwritten() []protocol.Request {
	c.mu.Lock()
	defer c.mu.Unlock()
	var due []protocol.Request
	for _, r := range c.pending {
		if !c.written[string(r.ID)] {
			c.written[string(r.ID)] = true
			due = append(due, r)
		}
	}
	return due
}

func (c *Client) receive(message []byte) error {
	var head protocol.ErrorMessage // every message has its type, and an answer its id
	var keys map[string]json.RawMessage
	if err := errors.Join(json.Unmarshal(message, &head), json.Unmarshal(message, &keys)); err != nil {
		return fmt.Errorf("%w: %w", errProtocol, err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch head.Type {
	case protocol.TypeSnapshot, protocol.TypeUpdate:
		events, err := c.merger.merge(head.Type == protocol.TypeSnapshot, keys, time.Now())
		if err != nil {
			return err
		}
		c.news.Snapshot, c.news.Online = c.merger.last, true
		c.news.Events = append(c.news.Events, events...)
		c.addRandomness(c.merger.last)
	case protocol.TypeAck:
		c.answer(string(head.ID), nil)
	case protocol.TypeError:
		refusal := game.Refuse(head.Code, "%s", head.Message)
		if head.ID == nil || string(head.ID) == "null" {
			return refusal
		}
		c.answer(string(head.ID), refusal)
	}
	wake(c.changed)
	return nil
}

func (c *Client) answer(id string, err error) {
	if at := slices.IndexFunc(c.pending, func(r protocol.Request) bool { return string(r.ID) == id }); at >= 0 {
		r := c.pending[at]
		if r.Commitment != "" && c.proofs != nil && err == nil {
			c.proofs[r.Commitment] = r.Entropy
		}
		c.news.Answers = append(c.news.Answers, Answer{r, err})
		c.pending = slices.Delete(c.pending, at, at+1)
		delete(c.written, id)
	}
}
