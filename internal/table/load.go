package table

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

const (
	storeTimeout = 30 * time.Second
	// retryAfter is how long the clock rests after a write failed.
	retryAfter = time.Second
)

// open takes hold of a stored table and loads it.
func (t *table) open() error {
	log, err := t.fetch()
	if err != nil {
		return err
	}
	return t.load(log)
}

func (t *table) fetch() (log []byte, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	t.log, err = t.hub.config.Store.Open(ctx, t.code)
	if err == nil {
		t.log.OnLost(t.queue.wakeUp)
		err = t.hub.config.Store.Read(ctx, t.code, 0, store.End, func(piece []byte) error {
			log = append(log, piece...)
			return nil
		})
	}
	return log, t.hub.storeFailure(err)
}

func (t *table) load(log []byte) error {
	var s *state.State
	var err error
	crash := protect(func() { s, err = replay(t.hub.config.Games, log) })
	if err := errors.Join(crash, err); err != nil {
		t.hub.config.Log.Error("a stored table is damaged", "table", t.code, "error", err)
		return errDamaged
	}
	t.adopt(s)
	return nil
}

// adopt makes a loaded state the table's.
func (t *table) adopt(s *state.State) {
	t.state = s
	t.batch.unsaved = nil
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
	end := t.state.RoundSpan.To
	t.log.Close()
	log, err := t.fetch()
	if err != nil && game.Code(err) == "" {
		// This batch may have landed, so it must not be passed on to another node.
		return protocol.ErrUnavailable
	}
	if err != nil {
		return err
	}
	landed := len(written) > 0 && int64(len(log)) >= end && bytes.HasSuffix(log[:end], written)
	if landed && int64(len(log)) == end {
		return nil
	}
	t.dropRace(protocol.ErrUnavailable)
	for _, j := range t.batch.finished {
		if !j.readOnly && !landed {
			j.err = protocol.ErrUnavailable
		}
	}
	t.restUntil = time.Now().Add(retryAfter)
	return t.load(log)
}

// replay rebuilds a state from its last checkpoint. Of what came before it
// needs only the ids of the requests.
func replay(games match.Catalog, log []byte) (*state.State, error) {
	s, last := state.New(games), -1
	var entries []state.Entry
	for line := range bytes.Lines(log) {
		var en state.Entry
		if err := json.Unmarshal(line, &en); err != nil {
			return nil, err
		}
		if en.Checkpoint != nil {
			last = len(entries)
		}
		entries = append(entries, en)
	}
	if last < 0 {
		return nil, errors.New("the log has no checkpoint")
	}
	for i, line := range slices.Collect(bytes.Lines(log)) {
		if i < last {
			s.Remember(&entries[i])
		} else if _, err := s.Apply(&entries[i]); err != nil {
			return nil, fmt.Errorf("at byte %d: %w", s.RoundSpan.To, err)
		}
		s.RoundSpan.To += int64(len(line))
	}
	return s, nil
}

func appendEntry(log []byte, en *state.Entry) []byte {
	log = append(log, protocol.MustMarshal(en)...)
	return append(log, '\n')
}
