package table

import (
	"context"
	"encoding/binary"
	"errors"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// Create opens a table, and returns once it is stored.
func (h *Hub) Create(ctx context.Context, o protocol.Opening) (opened protocol.Opened, err error) {
	opened.Token = state.NewToken()
	var entries []*state.Entry
	if crash := protect(func() { entries, err = state.FirstEntries(h.config.Games, o, state.HashToken(opened.Token)) }); crash != nil {
		h.crashed(crash)
		return protocol.Opened{}, errGameFailed
	}
	if err != nil {
		return protocol.Opened{}, protocol.SetupError{Err: err}
	}
	if players := entries[0].Checkpoint.Players; len(players) > 0 && players[0].Token != "" {
		opened.Seat = new(0)
	}
	var first []byte
	for _, en := range entries {
		first = appendEntry(first, en)
	}
	// Codes get longer as the short ones run out.
	for try := 0; shortestCode+try/2 <= longestCode; try++ {
		opened.Code = newCode(shortestCode + try/2)
		err = h.create(ctx, opened.Code, first, o.Seed)
		if !errors.Is(err, store.ErrExists) {
			break
		}
	}
	if err != nil {
		return protocol.Opened{}, err
	}
	h.Stats.Opened.Add(1)
	return opened, nil
}

func (h *Hub) create(ctx context.Context, code string, first []byte, seed *record.Seed) error {
	t, isNew, err := h.reserve(code)
	if err != nil {
		return err
	}
	if !isNew {
		return store.ErrExists
	}
	if seed != nil {
		t.rand = game.Rand(binary.BigEndian.Uint64(seed[:]))
	}
	result := make(chan error, 1)
	go t.live(func() (err error) {
		defer func() { result <- err }()
		t.log, err = h.config.Store.Create(ctx, code, store.Piece{Data: first, Pictures: store.PicturesIn(first)})
		if err != nil {
			return h.storeFailure(err)
		}
		t.log.OnLost(t.queue.wakeUp)
		if err := t.load(first); err != nil {
			return err
		}
		t.presence.Request(t.state.Host, t.now)
		return nil
	})
	return <-result
}
