// Package race gathers the shouts of a table's open race, corrects their times
// for network lag, and says when they make a line of the record. None of it is
// stored, and nobody has seen it. docs/fairness.md gives the reasons.
package race

import (
	"cmp"
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/table/clock"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// reconnectFor is how long seats get to come back before a race is run again.
const reconnectFor = 3 * time.Second

// Shout is one entry. W is whatever waits for its answer.
type Shout[W any] struct {
	match.Shout
	Key state.RequestKey
	// Waiting are the request that shouted and its resends. A bot's shout has none.
	Waiting []W
}

// Race is the open race at one table. The zero value means that there is none.
type Race[W any] struct {
	open state.OpenRace
	// announced is when clients were told of the race, and zero until then.
	announced time.Time
	// rerunAt, if set, is when a race that a restart broke off gets a new number.
	rerunAt time.Time
	// notBefore holds the start of a rerun back while seats reconnect.
	notBefore time.Time
	// shouts are fastest first.
	shouts []*Shout[W]
	// While planned is set, the first inTime shouts make the next line, at settleAt.
	planned  bool
	inTime   int
	settleAt time.Time

	botsAsked bool
	// botShouts are yet to be made, soonest first.
	botShouts []match.Shout
}

// Follow keeps up with the game. If that has left the race, it returns the shouts that came too late.
func (r *Race[W]) Follow(open state.OpenRace) (late []*Shout[W]) {
	if open.Number != r.open.Number {
		late = r.shouts
		next := Race[W]{}
		if !r.rerunAt.IsZero() && open.ID == r.open.ID {
			next.notBefore = r.notBefore
		}
		*r = next
	}
	r.open = open
	r.planned = false
	return late
}

// Resume deals with the race, if any, of a table that was just loaded.
func (r *Race[W]) Resume(open state.OpenRace, now time.Time) {
	stillRunning := r.open.Number == open.Number && open.LimitMS == 0 && r.rerunAt.IsZero()
	switch {
	case open.ID == 0:
		*r = Race[W]{}
	case stillRunning:
		r.botsAsked, r.botShouts = false, nil
	case open.LimitMS > 0:
		*r = Race[W]{rerunAt: now.Add(reconnectFor)}
	default:
		// Play goes on beside such a race, so only its start is put off.
		*r = Race[W]{rerunAt: now, notBefore: now.Add(reconnectFor)}
	}
	r.open = open
}

// RerunAt is when the race needs a new number, or zero.
func (r *Race[W]) RerunAt() time.Time { return r.rerunAt }

// NotBefore is the earliest start of a race that is run again, or zero.
func (r *Race[W]) NotBefore() time.Time { return r.notBefore }

// IsOpen reports whether clients may shout.
func (r *Race[W]) IsOpen() bool { return r.open.ID != 0 && r.rerunAt.IsZero() }

// Announce starts the race's time, if it is open and that has not started.
func (r *Race[W]) Announce(now time.Time) {
	if r.IsOpen() && r.announced.IsZero() {
		r.announced = clock.Later(now, r.notBefore)
	}
}

// IsTimed reports whether the race's time has started.
func (r *Race[W]) IsTimed() bool { return !r.announced.IsZero() }

// EndsAt is when a race with a limit ends at the latest, or zero.
func (r *Race[W]) EndsAt() time.Time {
	if !r.IsTimed() || r.open.LimitMS == 0 {
		return time.Time{}
	}
	return r.after(r.open.LimitMS)
}

func (r *Race[W]) after(ms int) time.Time {
	return r.announced.Add(time.Duration(ms) * time.Millisecond)
}

// Enter adds a shout, behind those that are as fast.
func (r *Race[W]) Enter(s *Shout[W]) {
	at, _ := slices.BinarySearchFunc(r.shouts, s.MS+1, func(s *Shout[W], ms int) int { return cmp.Compare(s.MS, ms) })
	r.shouts = slices.Insert(r.shouts, at, s)
	r.planned = false
}

// HasShouts reports whether any wait to be settled.
func (r *Race[W]) HasShouts() bool { return len(r.shouts) > 0 }

// HasShouted reports whether a seat's shout waits to be settled.
func (r *Race[W]) HasShouted(seat int, move string) bool {
	return slices.ContainsFunc(r.shouts, func(s *Shout[W]) bool { return s.Seat == seat && s.Move.Text == move })
}

// Find returns the waiting shout that a request made, or nil.
func (r *Race[W]) Find(key state.RequestKey) *Shout[W] {
	i := slices.IndexFunc(r.shouts, func(s *Shout[W]) bool { return key != 0 && s.Key == key })
	if i < 0 {
		return nil
	}
	return r.shouts[i]
}

// Drop gives up the shouts, and returns them.
func (r *Race[W]) Drop() []*Shout[W] {
	dropped := r.shouts
	r.shouts, r.planned = nil, false
	return dropped
}

// hasLine reports whether the race will add a line to the record with no further shout.
func (r *Race[W]) hasLine() bool { return r.IsTimed() && (r.HasShouts() || r.open.LimitMS > 0) }

// Settle returns the shouts of the race's next line, if that is due. decided is
// the game's: see game.Racer. slowest gives the longest round trip of any seat.
func (r *Race[W]) Settle(now time.Time, decided func([]match.Shout) int, slowest func() time.Duration) (shouts []*Shout[W], due bool) {
	if !r.hasLine() {
		return nil, false
	}
	if !r.planned {
		r.plan(now, decided, slowest)
	}
	if now.Before(r.settleAt) {
		return nil, false
	}
	shouts = r.shouts[:r.inTime:r.inTime]
	r.shouts = r.shouts[r.inTime:]
	r.planned = false
	return shouts, true
}

func (r *Race[W]) plan(now time.Time, decided func([]match.Shout) int, slowest func() time.Duration) {
	entries := make([]match.Shout, len(r.shouts))
	for i, s := range r.shouts {
		entries[i] = s.Shout
	}
	r.inTime = match.InTime(r.open.Race, entries, decided)
	ms := decided(entries[:r.inTime])
	if r.open.LimitMS > 0 {
		ms = min(ms, r.open.LimitMS)
	}
	r.planned = true
	r.settleAt = now
	if ms >= 0 {
		r.settleAt = r.lastArrival(ms, slowest())
	}
}

// NextAt is when a timed race next has something to do, or zero.
func (r *Race[W]) NextAt(now time.Time) time.Time {
	switch {
	case !r.IsTimed():
		return time.Time{}
	case !r.botsAsked || r.hasLine() && !r.planned:
		return now
	case r.hasLine():
		return clock.Sooner(r.nextBotShoutAt(), r.settleAt)
	}
	return r.nextBotShoutAt()
}
