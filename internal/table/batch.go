package table

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/table/feed"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// batch is what a table has done since it last told anybody.
type batch struct {
	// unsaved is its entries, encoded.
	unsaved []byte
	change  state.Change
	// finished are its jobs, to be answered.
	finished []*job
}

// finish has a job answered when the batch is stored.
func (b *batch) finish(j *job, err error) {
	j.err = err
	b.finished = append(b.finished, j)
}

// runBatch applies jobs and whatever is due, stores it all in one append, and then
// tells everybody. An error means that the table cannot go on.
func (t *table) runBatch(jobs []*job) error {
	var running *job
	crash := protect(func() {
		if len(jobs) > 0 {
			t.rerunIfDue()
		}
		for len(jobs) > 0 {
			running, jobs = jobs[0], jobs[1:]
			t.attempt(running)
		}
		running = nil
		t.tick()
	})
	var err error
	if crash == nil {
		err = t.save()
	} else {
		t.hub.crashed(crash)
		t.queue.putBack(jobs)
		err = t.rollBack(nil)
		t.fault = true
		if running != nil {
			t.batch.finish(running, errGameFailed)
		}
	}
	if err != nil {
		return err
	}
	if !t.log.Held() {
		return protocol.ErrUnavailable
	}
	t.now = time.Now()
	if crash := protect(t.announce); crash != nil {
		t.hub.crashed(crash)
		return errGameFailed
	}
	return nil
}

func (t *table) attempt(j *job) {
	if err := j.run(t); err != errLater { //nolint:errorlint // never wrapped
		t.batch.finish(j, err)
	}
}

// commit applies an entry, to be stored with this batch. A nil entry changes nothing.
func (t *table) commit(en *state.Entry) error {
	if en == nil {
		return nil
	}
	waiting, raceID := t.state.Waiting, t.state.Race.ID
	change, err := t.state.Apply(en)
	if err != nil {
		return err
	}
	t.batch.change.Add(change)
	before := len(t.batch.unsaved)
	t.batch.unsaved = appendEntry(t.batch.unsaved, en)
	t.state.RoundSpan.To += int64(len(t.batch.unsaved) - before)
	t.answerShouts(t.race.Follow(t.state.Race), state.ErrTooLate)
	if en.Checkpoint != nil {
		t.allowances = allowances{}
	}
	if en.Line == nil {
		return nil
	}
	t.hub.Stats.Lines.Add(1)
	t.allowances.countLine(en.Line, waiting, raceID != t.state.Race.ID)
	if t.state.Playing() && t.state.Game.Lines >= t.hub.config.MaxLines-1 {
		return t.commit(&state.Entry{Line: &record.Line{Abandoned: true}})
	}
	return nil
}

// save appends the batch's entries to the log.
func (t *table) save() error {
	unsaved := t.batch.unsaved
	if len(unsaved) == 0 {
		return nil
	}
	t.batch.unsaved = unsaved[:0]
	if cap(unsaved) > 16<<10 {
		t.batch.unsaved = nil
	}
	if err := t.log.Append(store.Piece{Data: unsaved, Started: t.state.Round > 0, Pictures: store.PicturesIn(unsaved)}); err != nil {
		_ = t.hub.storeFailure(err)
		return t.rollBack(unsaved)
	}
	return nil
}

// announce runs once a batch is stored. It starts the waits, tells clients what
// changed, and then answers the jobs.
func (t *table) announce() {
	change := t.batch.change
	t.batch.change = state.Change{}
	t.reschedule(change)
	t.feed.Publish(t.scene(), change)
	for i, j := range t.batch.finished {
		j.reply(t, j.err)
		t.batch.finished[i] = nil // so that a crash in a later reply does not have it answered twice
	}
	t.batch.finished = t.batch.finished[:0]
	if change.Everything || change.Tokens {
		t.expelStrangers()
	}
	t.feed.Flush()
}

func (t *table) scene() feed.Scene {
	scene := feed.Scene{Code: t.code, Now: t.now, State: t.state, Presence: &t.presence, Countdown: t.countdownEnd(), HostAway: t.hostIsAway()}
	scene.HoldSeat, scene.HoldUntil = t.clock.Held()
	if t.race.IsOpen() {
		scene.Race = t.state.Race.Number
	}
	if t.fault {
		scene.Fault = errGameFailed
	}
	if t.race.HasShouts() || !t.race.RerunAt().IsZero() {
		scene.Withheld = t.withholds
	}
	return scene
}

// protect turns a panic in a game's rules into an error, with its stack.
func protect(work func()) (crash error) {
	defer func() {
		if value := recover(); value != nil {
			crash = fmt.Errorf("%v\n%s", value, debug.Stack())
		}
	}()
	work()
	return nil
}

// must treats the refusal of what the rules themselves offered as their crash.
func must(err error) {
	if err != nil {
		panic("the rules refuse what they offered: " + err.Error())
	}
}
