package table

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/store"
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
	if t.log, err = t.hub.config.Store.Open(ctx, t.code); err == nil {
		t.log.OnLost(t.wakeUp)
		err = t.hub.config.Store.Read(ctx, t.code, 0, func(piece []byte) error {
			log = append(log, piece...)
			return nil
		})
	}
	return log, t.storeFailure(err)
}

// storeFailure logs what went wrong in the store, and words it for clients.
func (t *table) storeFailure(err error) error {
	if _, elsewhere := errors.AsType[*store.ElsewhereError](err); err == nil || elsewhere || errors.Is(err, store.ErrExists) {
		return err
	}
	if errors.Is(err, store.ErrNotFound) {
		return errNoTable
	}
	t.hub.Stats.StoreFailures.Add(1)
	t.hub.config.Log.Error("the store failed", "error", err)
	return errUnavailable
}

func (t *table) load(log []byte) error {
	var e *evening
	var err error
	crash := protect(func() { e, err = replay(t.hub.config.Games, log) })
	if err = errors.Join(crash, err); err != nil {
		t.hub.config.Log.Error("a stored table is damaged", "table", t.code, "error", err)
		return errDamaged
	}
	t.evening = e
	t.resumeRace()
	return nil
}

// replay rebuilds an evening from its last checkpoint. Of what came before it
// needs only the ids of the requests.
func replay(games match.Catalog, log []byte) (*evening, error) {
	const checkpointKey = `{"checkpoint":`
	if !bytes.HasPrefix(log, []byte(checkpointKey)) {
		return nil, errors.New("the log does not start with a checkpoint")
	}
	last := int64(bytes.LastIndex(log, []byte("\n"+checkpointKey)) + 1)
	e := &evening{games: games, done: map[requestKey]int{}}
	for line := range bytes.Lines(log) {
		var en entry
		err := json.Unmarshal(line, &en)
		if err == nil && e.size >= last {
			err = e.apply(&en)
		}
		if err != nil {
			return nil, fmt.Errorf("at byte %d: %w", e.size, err)
		}
		e.remember(&en)
		e.size += int64(len(line))
		e.forgetOldEvents()
		e.changes = changes{everything: true}
	}
	return e, nil
}
