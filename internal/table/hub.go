// Package table runs tables: seats, the clock, races and bots around any game.
//
// One goroutine at a time runs a table. It takes the requests waiting for it, applies
// them, stores the result, and only then tells anybody. This package has that loop
// and the controls. Each package below it owns one part of a table.
package table

import (
	"cmp"
	"context"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/table/bots"
)

// DefaultMaxTables is how many tables are in memory at most.
const DefaultMaxTables = 50_000

// maxLoading is how many tables are loaded at a time.
const maxLoading = 16

// Config is what a hub needs. Games and Store must be set.
type Config struct {
	Games match.Catalog
	Store store.Store
	Log   *slog.Logger
	// The limits have defaults.
	MaxTables, MaxLines int
}

// Hub holds the tables that are in use, and loads the others when asked for.
type Hub struct {
	config Config
	// Stats only count up.
	Stats struct{ Opened, Lines, StoreFailures, Crashes atomic.Int64 }

	workers workers
	bots    *bots.Pool
	// loading has an item for each table that is being loaded.
	loading chan struct{}
	// replaying has an item for each book that is replaying rounds of the first release.
	replaying chan struct{}
	// totalling is held while a table's totals are worked out in the background.
	totalling sync.Mutex
	// optionBytes counts the large options of the loaded tables.
	optionBytes atomic.Int64

	// lifetime is done once the hub is closing.
	lifetime context.Context
	stop     context.CancelFunc

	mu      sync.Mutex
	tables  map[string]*table
	running sync.WaitGroup
}

// NewHub returns a hub with no table loaded.
func NewHub(config Config) *Hub {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.MaxTables = cmp.Or(config.MaxTables, DefaultMaxTables)
	config.MaxLines = cmp.Or(config.MaxLines, match.MaxMoves)
	h := &Hub{config: config, tables: map[string]*table{}, loading: make(chan struct{}, maxLoading), replaying: make(chan struct{}, maxReplaying)}
	h.lifetime, h.stop = context.WithCancel(context.Background())
	h.bots = bots.NewPool(h.lifetime.Done())
	return h
}

// Close lets each table finish what it is storing, and drops its clients.
func (h *Hub) Close() {
	h.mu.Lock()
	h.stop()
	for _, t := range h.tables {
		t.queue.wakeUp()
	}
	h.mu.Unlock()
	h.running.Wait()
}

func (h *Hub) closed() bool {
	select {
	case <-h.lifetime.Done():
		return true
	default:
		return false
	}
}

// Loaded counts the tables in memory.
func (h *Hub) Loaded() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.tables)
}

// Find loads a table. It reports not_found, or a [store.ElsewhereError] if
// another node has it; so does every other method that takes a code.
func (h *Hub) Find(ctx context.Context, code string) error {
	h.mu.Lock()
	t := h.tables[strings.ToUpper(code)]
	h.mu.Unlock()
	if t != nil && t.loaded.Load() {
		return nil
	}
	_, err := look(ctx, h, code, func(*table) (bool, error) { return true, nil })
	return err
}

// look reads a table, once all that it has been asked so far is stored.
func look[T any](ctx context.Context, h *Hub, code string, read func(*table) (T, error)) (T, error) {
	return ask(ctx, h, code, &job{readOnly: true, run: func(*table) error { return nil }}, read)
}

// ask runs a job at a table and waits. answer runs there too, once the job has succeeded and is stored.
func ask[T any](ctx context.Context, h *Hub, code string, j *job, answer func(*table) (T, error)) (T, error) {
	var none, value T
	result := make(chan error, 1)
	j.reply = func(t *table, err error) {
		if err == nil {
			value, err = answer(t)
		}
		result <- err
	}
	if err := h.submit(ctx, code, j); err != nil {
		return none, err
	}
	select {
	case err := <-result:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (h *Hub) submit(ctx context.Context, code string, j *job) error {
	code = strings.ToUpper(code)
	if !validCode(code) {
		return errNoTable
	}
	for {
		t, isNew, err := h.reserve(code, nil)
		if err != nil {
			return err
		}
		err = t.queue.add(j)
		if isNew {
			go t.live(t.open)
		}
		if err != errRetired { //nolint:errorlint // never wrapped
			return err
		}
		select {
		case <-t.gone:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// reserve returns the table of that code. The caller starts one that is new.
func (h *Hub) reserve(code string, seed *record.Seed) (t *table, isNew bool, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t = h.tables[code]
	switch {
	case h.closed():
		return nil, false, errStopping
	case t != nil:
		return t, false, nil
	case len(h.tables) >= h.config.MaxTables:
		return nil, false, game.Refuse("unavailable", "the server is at its limit of %d tables in use", h.config.MaxTables)
	}
	t = newTable(h, code, seed)
	h.tables[code] = t
	h.running.Add(1)
	return t, true, nil
}

func (h *Hub) forget(t *table) {
	h.mu.Lock()
	delete(h.tables, t.code)
	h.mu.Unlock()
	close(t.gone)
	h.running.Done()
}
