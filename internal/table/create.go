package table

import (
	"context"
	"errors"

	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/table/journal"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// newLog is a table that has yet to be stored.
type newLog struct {
	state  *state.State
	writer *journal.Writer
	first  store.Piece
}

// Create opens a table, and returns once it is stored.
func (h *Hub) Create(ctx context.Context, o protocol.Opening) (opened protocol.Opened, err error) {
	if err := h.requireStorage(); err != nil {
		return opened, err
	}
	opened.Token = state.NewToken()
	var log newLog
	if crash := protect(func() { log, err = h.begin(o, state.HashToken(opened.Token)) }); crash != nil {
		h.crashed(crash)
		return protocol.Opened{}, errGameFailed
	}
	if err != nil {
		return protocol.Opened{}, protocol.SetupError{Err: err}
	}
	if players := log.state.Players; len(players) > 0 && players[0].Token != "" {
		opened.Seat = new(0)
	}
	// Codes get longer as the short ones run out.
	for try := 0; shortestCode+try/2 <= longestCode; try++ {
		opened.Code = newCode(shortestCode + try/2)
		err = h.create(ctx, opened.Code, log, o.Seed)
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

func (h *Hub) begin(o protocol.Opening, host state.TokenHash) (newLog, error) {
	entries, err := state.FirstEntries(h.config.Games, o, host)
	if err != nil {
		return newLog{}, err
	}
	log := newLog{state: state.New(h.config.Games), writer: &journal.Writer{}}
	for _, en := range entries {
		if _, err := log.state.Apply(en); err != nil {
			return newLog{}, err
		}
		log.writer.Add(en)
		log.state.Stored(en, log.writer.Size())
	}
	log.first = log.writer.Take()
	return log, nil
}

func (h *Hub) create(ctx context.Context, code string, log newLog, seed *record.Seed) error {
	t, isNew, err := h.reserve(code, seed)
	if err != nil {
		return err
	}
	if !isNew {
		return store.ErrExists
	}
	result := make(chan error, 1)
	go t.live(func() error {
		err := t.create(ctx, log)
		result <- err
		return err
	})
	return <-result
}

func (t *table) create(ctx context.Context, log newLog) (err error) {
	if err := t.makeRoomFor(log.state.Plan); err != nil {
		return err
	}
	t.log, err = t.hub.config.Store.Create(ctx, t.code, log.first)
	if err != nil {
		return t.hub.storeFailure(err)
	}
	t.log.OnLost(t.queue.wakeUp)
	t.adopt(log.state, log.writer)
	t.presence.Request(t.state.Host, t.now)
	return nil
}
