package table

import (
	"encoding/binary"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/table/bots"
	"github.com/sobremesa-games/sobremesa/internal/table/clock"
	"github.com/sobremesa-games/sobremesa/internal/table/feed"
	"github.com/sobremesa-games/sobremesa/internal/table/journal"
	"github.com/sobremesa-games/sobremesa/internal/table/presence"
	"github.com/sobremesa-games/sobremesa/internal/table/race"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// idleFor is how long a table with no client stays in memory.
const idleFor = time.Minute

// A table serialises the requests of one group of players. It joins the parts
// below, none of which knows the table. Only the worker that is running it touches them.
type table struct {
	hub    *Hub
	code   string
	queue  queue
	gone   chan struct{}
	loaded atomic.Bool

	journal    *journal.Writer
	log        store.Log
	state      *state.State
	presence   presence.Presence
	clock      clock.Clock
	race       race.Race[*request]
	feed       feed.Feed
	rand       game.Rand
	allowances allowances
	// thinker is nil until a bot is asked in this round.
	thinker *bots.Thinker
	// optionBytes is this table's part of the hub's.
	optionBytes int64
	// deferred are the moves that wait for the race's shouts to be settled.
	deferred []*request
	// fault is a crash in the rules. It stops the clock, or a bot would crash them for ever.
	fault error
	// ending is why the table leaves memory after this batch.
	ending error
	// stepped is set if the table is a [Stepped].
	stepped *Stepped
	// restUntil keeps the clock from hammering a store that fails.
	restUntil time.Time

	// timer wakes the table at wakeAt.
	timer  *time.Timer
	wakeAt time.Time
	// now is when the batch began, and once it is stored, when clients are told.
	now   time.Time
	batch batch
}

// newTable takes the seed of the table's bots, or nil for any.
func newTable(h *Hub, code string, seed *record.Seed) *table {
	t := &table{hub: h, code: code, gone: make(chan struct{}), rand: game.Rand(rand.Uint64())}
	if seed != nil {
		t.rand = game.Rand(binary.BigEndian.Uint64(seed[:]))
	}
	t.queue.askForTurn = func() { h.workers.run(t) }
	return t
}

// live loads or creates the table, and runs it.
func (t *table) live(begin func() error) {
	t.now = time.Now()
	t.presence = presence.New(t.now)
	t.timer = time.AfterFunc(idleFor, t.queue.wakeUp)
	if err := begin(); err != nil {
		t.retire(err)
		return
	}
	t.loaded.Store(true)
	t.hub.workers.run(t)
}

// takeTurn runs one batch, and reports whether the table needs another turn.
func (t *table) takeTurn() (again bool) {
	if t.hub.closed() {
		t.retire(errStopping)
		return false
	}
	t.now = time.Now()
	if t.idle() && t.queue.closeIfEmpty() {
		t.retire(protocol.ErrUnavailable)
		return false
	}
	if err := t.runBatch(t.queue.take()); err != nil {
		t.retire(err)
		return false
	}
	t.setTimer()
	return !t.queue.park()
}

// setTimer leaves alone a timer that will wake the table too soon, since most moves put the time off again.
func (t *table) setTimer() {
	if at := t.nextWake(); at.Before(t.wakeAt) || !t.wakeAt.After(t.now) {
		t.wakeAt = at
		t.timer.Reset(time.Until(at))
	}
}

func (t *table) idle() bool {
	return t.feed.Len() == 0 && !t.race.HasShouts() && !t.now.Before(t.idleAt())
}

func (t *table) idleAt() time.Time { return t.presence.LastUsed().Add(idleFor) }

// retire refuses all that still waits, and takes the table out of memory.
func (t *table) retire(cause error) {
	t.timer.Stop()
	t.loaded.Store(false)
	waiting := t.queue.close()
	if t.log != nil {
		t.log.Close()
	}
	t.dropRace(cause)
	for _, j := range append(t.batch.finished, waiting...) {
		if j != nil {
			j.reply(t, cause)
		}
	}
	for _, c := range t.feed.All() {
		c.HangUp(cause)
	}
	t.hub.optionBytes.Add(-t.optionBytes)
	t.hub.forget(t)
}
