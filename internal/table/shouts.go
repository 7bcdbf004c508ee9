package table

import (
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/table/clock"
	"github.com/sobremesa-games/sobremesa/internal/table/race"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

const (
	maxDeferred = 64
	maxResends  = 16
)

type shout = race.Shout[*request]

func (t *table) shout(r *request, seat int, move match.Move) error {
	if !t.race.IsOpen() || r.Race != nil && !t.state.Race.Admits(*r.Race) {
		return state.ErrTooLate
	}
	if t.race.HasShouted(seat, move.Text) {
		return game.ErrAlreadyShouted
	}
	var roundTrip time.Duration
	if r.conn != nil {
		roundTrip = r.conn.client.Sink.RoundTrip()
	}
	ms := t.race.ReactionTime(r.MS, r.arrived, roundTrip)
	t.race.Enter(&shout{Shout: match.Shout{Seat: seat, Move: move, MS: ms}, Key: r.key, Waiting: []*request{r}})
	t.batch.change.Private = append(t.batch.change.Private, r.sender)
	return errLater
}

// awaitSameShout has a resent shout wait with the first, and reports whether it is one.
func (t *table) awaitSameShout(r *request) bool {
	first := t.race.Find(r.key)
	if first == nil || len(first.Waiting) >= maxResends {
		return false
	}
	first.Waiting = append(first.Waiting, r)
	return true
}

// withholds reports whether a listed move is a shout that the seat cannot make just now.
func (t *table) withholds(seat int, move string) bool {
	return t.race.HasShouted(seat, move) || !t.race.IsOpen() && t.state.Game.Match.Role(move) == game.Shouted
}

func (t *table) deferMove(r *request) error {
	if len(t.deferred) >= maxDeferred {
		return game.Refuse("too_fast", "%d moves already wait for this race", maxDeferred)
	}
	t.deferred = append(t.deferred, r)
	return errLater
}

// runRace does what is due in the open race, and then the moves that waited for it.
func (t *table) runRace() {
	if t.presence.Watched(t.now) {
		t.rerunIfDue()
	}
	t.botsRace()
	for t.race.IsTimed() {
		shouts, due := t.race.Settle(t.now, t.state.Game.Match.Decided, t.slowestRoundTrip)
		if !due {
			break
		}
		t.settle(shouts)
	}
	for !t.race.HasShouts() && len(t.deferred) > 0 {
		// It stays in the list while it runs, so that a crash in the rules answers it.
		t.attempt(&t.deferred[0].job)
		t.deferred = t.deferred[1:]
	}
}

func (t *table) rerunIfDue() {
	if clock.Due(t.race.RerunAt(), t.now) {
		must(t.commit(&state.Entry{Rerun: true}))
	}
}

func (t *table) slowestRoundTrip() (slowest time.Duration) {
	for _, c := range t.feed.All() {
		if len(t.state.SeatsOf(c.Token)) > 0 {
			slowest = max(slowest, c.Sink.RoundTrip())
		}
	}
	return slowest
}

// settle writes shouts into the record as one line.
func (t *table) settle(shouts []*shout) {
	// All are finished first, so that a crash in the rules leaves none of them waiting.
	t.answerShouts(shouts, nil)
	en := &state.Entry{Line: new(record.RaceLine())}
	for _, s := range shouts {
		// A move made since may have spoilt a shout, so each is checked again.
		_, err := t.state.Game.Match.Check(s.Seat, s.Move.Text)
		for _, r := range s.Waiting {
			r.err = err
		}
		if err != nil {
			continue
		}
		if len(s.Waiting) > 0 {
			must(t.commit(t.state.TakeBack(t.state.Players[s.Seat])))
		}
		en.Line.Race = append(en.Line.Race, record.Shout{Seat: s.Seat, Move: s.Move.Text, MS: s.MS})
		en.Done = append(en.Done, s.Key.List()...)
	}
	open := t.state.Race
	if len(en.Line.Race) == 0 && open.LimitMS == 0 {
		return
	}
	must(t.commit(en))
	if open.LimitMS > 0 && t.state.Race.ID == open.ID {
		panic("the race is still open after it was settled")
	}
}

func (t *table) answerShouts(shouts []*shout, err error) {
	for _, s := range shouts {
		for _, r := range s.Waiting {
			t.batch.finish(&r.job, err)
			t.batch.change.Private = append(t.batch.change.Private, r.sender)
		}
	}
}

// dropRace refuses all that waits for the race.
func (t *table) dropRace(cause error) {
	t.answerShouts(t.race.Drop(), cause)
	for _, r := range t.deferred {
		t.batch.finish(&r.job, cause)
	}
	t.deferred = nil
}

// nextInRace is when runRace next has something to do, or zero.
func (t *table) nextInRace() time.Time {
	switch {
	case t.fault != nil && !t.race.HasShouts():
		return time.Time{}
	case len(t.deferred) > 0 && !t.race.HasShouts():
		return t.now
	case !t.race.RerunAt().IsZero() && t.presence.Watched(t.now):
		return t.race.RerunAt()
	}
	return t.race.NextAt(t.now)
}
