package table

import (
	"context"
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// request is a move or a control on its way through a table.
type request struct {
	job
	protocol.Request
	sender  state.TokenHash
	key     state.RequestKey
	arrived time.Time
	// conn is nil for a request over HTTP.
	conn *Conn
	// ticket is the answer to a reseat.
	ticket string
}

func newRequest(body protocol.Request, sender state.TokenHash, conn *Conn) *request {
	r := &request{Request: body, sender: sender, conn: conn, arrived: time.Now()}
	r.run = r.handle
	return r
}

// Do makes a move or works a control, and returns the sender's snapshot.
func (h *Hub) Do(ctx context.Context, code, token string, body protocol.Request) ([]byte, error) {
	r := newRequest(body, state.HashToken(token), nil)
	viewerID := game.Nobody
	r.run = func(t *table) error {
		// Looked up first, because a new round or a removal renumbers the seats.
		if viewer, _ := t.state.PlayerAt(r.sender, r.Seat); viewer != nil {
			viewerID = viewer.ID
		}
		return r.handle(t)
	}
	return ask(ctx, h, code, &r.job, func(t *table) ([]byte, error) {
		return t.feed.Snapshot(r.sender, t.state.Follow(r.sender, viewerID), r.ticket), nil
	})
}

// Snapshot returns the table as one seat sees it, or with no token, a spectator.
func (h *Hub) Snapshot(ctx context.Context, code, token string, seat *int) ([]byte, error) {
	sender := state.HashToken(token)
	visit := &job{readOnly: true, run: func(t *table) error { return t.admit(sender) }}
	return ask(ctx, h, code, visit, func(t *table) ([]byte, error) {
		p, err := t.state.PlayerAt(sender, seat)
		if err != nil {
			return nil, err
		}
		return t.feed.Snapshot(sender, p, ""), nil
	})
}

func (r *request) handle(t *table) error {
	badID := protocol.CheckID(&r.ID)
	if r.Control == protocol.ControlPing && r.conn != nil {
		return badID
	}
	r.key = state.KeyOf(string(r.sender), r.idScope(t.state), r.ID)
	if t.state.IsDone(r.key) && r.sender != "" {
		return nil
	}
	// A stranger learns nothing else, not even that the table exists.
	if !t.state.Knows(r.sender) {
		return state.ErrUnauthorized
	}
	if badID != nil {
		return badID
	}
	if r.conn == nil {
		t.presence.Request(r.sender, t.now)
		t.heardFrom(r.sender)
	}
	if r.Control == "" && r.Move == nil && r.Entropy != "" {
		r.Control = protocol.ControlEntropy
	}
	if r.Control != "" {
		return t.control(r)
	}
	if t.awaitSameShout(r) {
		return errLater
	}
	return t.move(r)
}

// player is the one that a request is made for, or nil for a host with no seat.
func (r *request) player(s *state.State) (*state.Player, error) {
	if r.Seat == nil && r.conn != nil {
		return s.Follow(r.sender, r.conn.client.PlayerID), nil
	}
	return s.PlayerAt(r.sender, r.Seat)
}

// idScope is the ID of the player among whose moves the request's id is unique.
// For a control it is game.Nobody: those ids are unique within the token.
func (r *request) idScope(s *state.State) int {
	if r.Move == nil || r.Control != "" {
		return game.Nobody
	}
	p, err := r.player(s)
	if err != nil {
		p = s.Follow(r.sender, game.Nobody) // a resend may name the seat of the round before
	}
	if p == nil {
		return game.Nobody
	}
	return p.ID
}

// admit refuses a token that the table does not know, and notes an HTTP client's visit.
func (t *table) admit(sender state.TokenHash) error {
	if sender != "" && !t.state.Knows(sender) {
		return state.ErrUnauthorized
	}
	// A client that only polls has no connection to come back with.
	if !t.presence.Here(sender, t.now) {
		t.welcomeBack(sender)
	}
	t.presence.Request(sender, t.now)
	t.heardFrom(sender)
	return nil
}

// welcomeBack takes a token's seats back from their stand-ins. One who has left a
// device that others still play on has not come back just because it has.
func (t *table) welcomeBack(token state.TokenHash) {
	held := t.state.SeatsOf(token)
	othersPlayOn := slices.ContainsFunc(held, func(p *state.Player) bool { return !p.Left })
	for _, p := range held {
		if !p.Left || !othersPlayOn {
			must(t.commit(t.state.TakeBack(p)))
		}
	}
}

// heardFrom ends whatever lasts only while a token is absent.
func (t *table) heardFrom(token state.TokenHash) {
	for _, p := range t.state.SeatsOf(token) {
		must(t.commit(t.state.ShowUp(p)))
	}
	if token == t.state.Host {
		must(t.commit(t.state.Greet()))
	}
}
