package table

import (
	"bytes"
	"context"
	"errors"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/journal"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

const (
	storeTimeout = 30 * time.Second
	// retryAfter is how long the clock rests after the store failed.
	retryAfter = time.Second
)

// open takes hold of a stored table and loads it.
func (t *table) open() error {
	// Each load has buffers of its own, and after a restart every table is asked for at once.
	t.hub.loading <- struct{}{}
	defer func() { <-t.hub.loading }()
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	if err := t.takeHold(ctx); err != nil {
		return err
	}
	if err := t.load(ctx); err != nil {
		return err
	}
	return t.makeRoomFor(t.state.Plan)
}

func (t *table) takeHold(ctx context.Context) (err error) {
	t.log, err = t.hub.config.Store.Open(ctx, t.code)
	if err != nil {
		return t.hub.storeFailure(err)
	}
	t.log.OnLost(t.queue.wakeUp)
	return nil
}

func (t *table) load(ctx context.Context) (err error) {
	var s *state.State
	var writer *journal.Writer
	crash := protect(func() { s, writer, err = t.hub.reader(t.code).Load(ctx, t.hub.config.Games, t.log.Checkpoint()) })
	if crash != nil || errors.Is(err, journal.ErrDamaged) {
		return t.hub.damaged(t.code, errors.Join(crash, err))
	}
	if err != nil {
		return t.hub.storeFailure(err)
	}
	t.adopt(s, writer)
	return nil
}

// adopt makes a stored state the table's.
func (t *table) adopt(s *state.State, writer *journal.Writer) {
	t.state, t.journal = s, writer
	t.thinker = nil
	t.batch.change = state.Change{Everything: true}
	if s.Settings.Scorekeeper {
		t.race.Follow(s.Race)
	} else {
		t.race.Resume(s.Race, t.now)
	}
}

// rollBack goes back to what is stored, after a crash or a write that failed.
// The write may have landed all the same, and then the batch's answers stand.
func (t *table) rollBack(written []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	t.log.Close()
	if err := t.takeHold(ctx); err != nil {
		// Not an ElsewhereError: this batch may have landed, so it must not be passed on to another node.
		return protocol.ErrUnavailable
	}
	end := t.journal.Size()
	stored, err := t.hub.reader(t.code).Bytes(ctx, state.Span{From: end - int64(len(written)), To: end + 1})
	if err != nil {
		return t.hub.storeFailure(err)
	}
	landed := len(written) > 0 && bytes.HasPrefix(stored, written)
	if landed && len(stored) == len(written) {
		return nil
	}
	t.dropRace(protocol.ErrUnavailable)
	for _, j := range t.batch.finished {
		if !j.readOnly && !landed {
			j.err = protocol.ErrUnavailable
		}
	}
	t.restUntil = time.Now().Add(retryAfter)
	return t.load(ctx)
}
