package table

import (
	"context"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// Join seats a player. With a token, the seat is added to that token's.
func (h *Hub) Join(ctx context.Context, code, token string, r protocol.Joining) (protocol.Joined, error) {
	if err := protocol.CheckID(&r.ID); err != nil {
		return protocol.Joined{}, err
	}
	var joined state.Joined
	join := &job{run: func(t *table) (err error) {
		joined, err = t.join(token, r)
		return err
	}}
	return ask(ctx, h, code, join, func(t *table) (protocol.Joined, error) {
		p := t.state.PlayerByID(joined.PlayerID)
		if p == nil || p.Token != state.HashToken(joined.Token) {
			return protocol.Joined{}, state.ErrSeatGone
		}
		if joined.MayBeStranger {
			joined.Token = ""
		}
		return protocol.Joined{Token: joined.Token, Seat: p.Seat}, nil
	})
}

func (t *table) join(token string, r protocol.Joining) (joined state.Joined, err error) {
	if err := t.admit(state.HashToken(token)); err != nil {
		return joined, err
	}
	joined, err = t.state.Join(token, r, t.presence.Active(t.state.Host, t.now), t.now)
	if err != nil || joined.Entry == nil {
		return joined, err
	}
	// A ticket only moves a seat, which a game in play may need.
	if err := t.hub.requireStorage(); err != nil && r.Ticket == "" {
		return joined, err
	}
	if err := t.commit(joined.Entry); err != nil {
		return joined, err
	}
	t.presence.Joined(joined.Entry.Player.Token, t.now)
	t.offerEntropy(joined.Entry.Player.Token, r.Entropy)
	return joined, nil
}

// offerEntropy adds the randomness that came with a join or a connection, unless it is too late for that.
func (t *table) offerEntropy(token state.TokenHash, entropy string) {
	if token == "" || entropy == "" {
		return
	}
	if en, err := t.state.AddEntropy(token, entropy, ""); err == nil {
		must(t.commit(en))
	}
}
