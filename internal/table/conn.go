package table

import (
	"cmp"
	"context"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/feed"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

const (
	// maxConns is how many clients one table takes: a full hall, each with a second tab, and watchers.
	maxConns = 4000
	// maxTabs is how many more connections than seats one token has. A further one replaces the oldest.
	maxTabs = 8
	// maxSpectators leaves room for the seats' own connections.
	maxSpectators = 2000
	// maxUnread is how many of a connection's messages wait for the table before its reader does,
	// so that one flooding client costs the others little.
	maxUnread = 32
)

// Sink is where a client's messages go.
type Sink = feed.Sink

// Conn is a live client of a table.
type Conn struct {
	table  *table
	unread chan struct{}
	client feed.Client
}

// Connect attaches a client, whose sink is sent a snapshot and then updates.
// After an error the sink is the caller's to close.
func (h *Hub) Connect(ctx context.Context, code string, hello protocol.Hello, sink Sink) (*Conn, error) {
	c := &Conn{
		unread: make(chan struct{}, maxUnread),
		client: feed.Client{
			Sink: sink, Token: state.HashToken(hello.Token), PlayerID: game.Nobody,
			Text: hello.Text, Reactions: hello.Reactions, Departures: hello.Departures,
		},
	}
	result := make(chan error, 1)
	err := h.submit(ctx, code, &job{
		readOnly: true,
		run:      func(t *table) error { return t.attach(c, hello) },
		reply: func(_ *table, err error) {
			if err != nil {
				c.client.Mute()
			}
			result <- err
		},
	})
	if err == nil {
		err = <-result
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Receive hands the table one message from the client. Its answer goes to the
// sink. An error means that the connection should end.
func (c *Conn) Receive(message []byte) error { return c.Refuse(message, nil) }

// Refuse is Receive for a message that is to be answered with an error, in its turn.
func (c *Conn) Refuse(message []byte, refusal error) error {
	r := newRequest(protocol.Request{}, c.client.Token, c)
	refusal = cmp.Or(protocol.Decode(message, &r.Request), refusal)
	if refusal != nil {
		_ = protocol.CheckID(&r.ID)
		r.run = func(*table) error { return refusal }
	}
	r.reply, r.from = r.answer, c
	select {
	case c.unread <- struct{}{}:
		return c.table.queue.add(&r.job)
	case <-c.table.gone:
		return errRetired
	}
}

func (r *request) answer(t *table, err error) { t.feed.Answer(&r.conn.client, r.ID, r.ticket, err) }

// Close detaches the client.
func (c *Conn) Close() {
	_ = c.table.queue.add(&job{readOnly: true, reply: func(*table, error) {}, run: func(t *table) error {
		t.detach(&c.client)
		return nil
	}})
}

func (t *table) attach(c *Conn, hello protocol.Hello) error {
	token := c.client.Token
	if token != "" && !t.state.Knows(token) {
		return state.ErrUnauthorized
	}
	p, err := t.state.PlayerAt(token, hello.Seat)
	if err != nil {
		return err
	}
	if p != nil {
		c.client.PlayerID = p.ID
	}
	if held := t.state.SeatsOf(token); len(held) > 0 {
		// It is the same text, but strings that share their bytes are compared at a glance.
		token = held[0].Token
		c.client.Token = token
	}
	switch own := t.feed.Of(token); {
	case token != "" && len(own) >= maxTabs+len(t.state.SeatsOf(token)):
		t.expel(own[0], game.Refuse("too_large", "a token has at most %d more connections than seats, and this is its oldest", maxTabs))
	case token == "" && len(own) >= maxSpectators:
		return game.Refuse("too_fast", "a table has at most %d spectators", maxSpectators)
	case t.feed.Len() >= maxConns:
		return game.Refuse("too_fast", "a table has at most %d connections", maxConns)
	}
	c.table = t
	t.feed.Add(&c.client)
	t.presence.Connect(token)
	t.batch.change.Add(state.Change{Players: t.state.SeatsOf(token)})
	t.welcomeBack(token)
	t.heardFrom(token)
	t.offerEntropy(token, hello.Entropy)
	return nil
}

func (t *table) detach(c *feed.Client) {
	if t.feed.Remove(c) {
		t.presence.Disconnect(c.Token, t.now)
		t.batch.change.Add(state.Change{Players: t.state.SeatsOf(c.Token)})
	}
}

func (t *table) expel(c *feed.Client, cause error) {
	c.HangUp(cause)
	t.detach(c)
}

// expelStrangers drops the connections whose token has stopped working.
func (t *table) expelStrangers() {
	var strangers []*feed.Client
	for _, c := range t.feed.All() {
		if c.Token != "" && !t.state.Knows(c.Token) {
			strangers = append(strangers, c)
		}
	}
	for _, c := range strangers {
		t.expel(c, state.ErrUnauthorized)
	}
	t.presence.Forget(t.state.Knows)
}
