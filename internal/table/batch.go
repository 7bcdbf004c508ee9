package table

import (
	"fmt"
	"runtime/debug"

	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/feed"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// batch is what a table has done since it last told anybody.
type batch struct {
	change state.Change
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
		t.fault = crash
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
	t.now = t.readClock()
	if crash := protect(t.announce); crash != nil {
		t.hub.crashed(crash)
		return errGameFailed
	}
	return t.ending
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
	s := t.state
	waiting, raceID := s.Waiting, s.Race.ID
	if en.Checkpoint != nil {
		t.fileOutcome(en.Checkpoint)
	}
	change, err := s.Apply(en)
	if err != nil {
		return err
	}
	if change.Game && s.Outcome != nil {
		en.At = t.now.Unix()
	}
	t.journal.Add(en)
	s.Stored(en, t.journal.Size())
	t.batch.change.Add(change)
	t.answerShouts(t.race.Follow(s.Race), state.ErrTooLate)
	if en.Checkpoint != nil {
		t.allowances, t.thinker = allowances{}, nil
	}
	if en.Line == nil {
		return t.commit(s.Compact())
	}
	t.hub.Stats.Lines.Add(1)
	if t.stepped != nil {
		t.stepped.played = append(t.stepped.played, *en.Line)
	}
	t.allowances.countLine(en.Line, waiting, raceID != s.Race.ID)
	if t.thinker != nil && !t.thinker.Follow(*en.Line) {
		t.thinker = nil
	}
	if s.Playing() && s.Game.Lines >= t.hub.config.MaxLines-1 {
		return t.commit(&state.Entry{Line: &record.Line{Abandoned: true}})
	}
	return nil
}

// save appends the batch's entries to the log.
func (t *table) save() error {
	piece := t.journal.Take()
	if len(piece.Data) == 0 {
		return nil
	}
	piece.Started = t.state.Round > 0
	if err := t.log.Append(piece); err != nil {
		_ = t.hub.storeFailure(err)
		return t.rollBack(piece.Data)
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
	t.batch.finished = nil
	if change.Everything || change.Tokens {
		t.expelStrangers()
	}
	t.feed.PublishReactions()
	t.feed.Flush()
	t.askBots()
}

func (t *table) scene() feed.Scene {
	scene := feed.Scene{Code: t.code, Now: t.now, State: t.state, Presence: &t.presence, Countdown: t.countdownEnd(), HostAway: t.hostIsAway()}
	scene.HoldSeat, scene.HoldUntil = t.clock.Held()
	if t.race.IsOpen() {
		scene.Race = t.state.Race.Number
	}
	if t.fault != nil {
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
