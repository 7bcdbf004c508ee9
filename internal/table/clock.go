package table

import (
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// clock is when things will happen at a table. It is wound after each batch is
// stored, so every wait starts when clients are told of it.
type clock struct {
	// running is false while paused, unwatched or at fault. since is when that last ended.
	running bool
	since   time.Time
	// restUntil keeps the clock from hammering a store that fails.
	restUntil time.Time

	deadline game.Deadline
	// deadlineUsed is how much of it passed before deadlineFrom, which is zero while it stands still.
	deadlineUsed time.Duration
	deadlineFrom time.Time

	// turnFrom is when the game began to wait for the seats in awaited.
	turnFrom time.Time
	awaited  []int
	botsAt   time.Time
	hold     hold
}

// wind sets the clock by what the batch changed.
func (t *table) wind() {
	c, line := &t.clock, t.changes.line
	if t.raceIsOpen() && t.racing.announced.IsZero() {
		t.racing.announced = later(t.now, t.racing.notBefore)
	}
	if line == nil && t.changes.everything {
		line = &record.Line{}
	}
	wasRunning := c.running
	c.running = t.playing() && t.watched() && !t.Settings.Paused && !t.Settings.Scorekeeper && !t.fault
	if c.running && !wasRunning {
		c.since = t.now
	}
	if line != nil {
		c.hold = hold{}
		// Where several seats are awaited, one's answer gives the others no more time.
		isNew := func(seat int) bool { return !slices.Contains(c.awaited, seat) }
		if len(t.waiting) >= len(c.awaited) || slices.ContainsFunc(t.waiting, isNew) {
			c.turnFrom = t.now
		}
		c.awaited = t.waiting
		t.followDeadline(line)
	}
	if line != nil || len(t.changes.players) > 0 && c.botsAt.IsZero() || c.running && !wasRunning {
		if c.botsAt = (time.Time{}); t.playing() && t.hasBots() {
			if line == nil {
				line = &record.Line{}
			}
			c.botsAt = t.now.Add(t.botPause(line))
		}
	}
	switch counting := c.running && t.deadlineLength() > 0; {
	case counting && c.deadlineFrom.IsZero():
		c.deadlineFrom = t.now
	case !counting && !c.deadlineFrom.IsZero():
		c.deadlineUsed, c.deadlineFrom = c.deadlineUsed+t.now.Sub(c.deadlineFrom), time.Time{}
	}
}

func (t *table) followDeadline(line *record.Line) {
	var deadline game.Deadline
	if t.playing() {
		deadline = t.game.Match.Deadline()
	}
	c := &t.clock
	if deadline.ID != c.deadline.ID || t.deadlineLength() == 0 || line.Undo != nil {
		c.deadlineUsed, c.deadlineFrom = 0, time.Time{}
	}
	c.deadline = deadline
}

// deadlineLength is the whole of the game's wait, or 0 if it has no end.
func (t *table) deadlineLength() time.Duration {
	if t.clock.deadline.Paced && t.Settings.Pace > 0 {
		return time.Duration(t.Settings.Pace) * time.Second
	}
	return time.Duration(t.clock.deadline.MS) * time.Millisecond
}

// passDeadline tells the game that its time is up. One that set no time of its
// own knows no timeout, and gets the move that the host would make.
func (t *table) passDeadline() {
	c := &t.clock
	timed := c.deadline.MS > 0
	c.deadline, c.deadlineFrom = game.Deadline{}, time.Time{}
	if timed {
		t.must(t.write(record.Line{Timeout: true}, nil))
	} else if moves := t.game.Match.Moves(game.Host); len(moves) > 0 {
		t.must(t.write(record.MoveLine(game.Host, moves[0]), nil))
	}
}

// deadlineAt is when the game's own deadline passes, or zero.
func (t *table) deadlineAt() time.Time {
	c := &t.clock
	if c.deadlineFrom.IsZero() || t.deadlineLength() == 0 {
		return time.Time{}
	}
	return later(c.deadlineFrom.Add(t.deadlineLength()-c.deadlineUsed), t.racing.notBefore)
}

// timerAt is when the turn timer runs out, or zero.
func (t *table) timerAt() time.Time {
	person := func(seat int) bool { return t.Players[seat].level() == "" }
	if !t.clock.running || t.Settings.Timer == 0 || !slices.ContainsFunc(t.waiting, person) {
		return time.Time{}
	}
	from := later(later(t.clock.turnFrom, t.clock.since), t.clock.hold.until)
	return from.Add(time.Duration(t.Settings.Timer) * time.Second)
}

// standInAt is when a bot takes over from an awaited player, or zero.
func (t *table) standInAt(p *player) time.Time {
	if !t.clock.running || p.level() != "" {
		return time.Time{}
	}
	at := t.timerAt()
	// With every player gone, as at dinner with the TV left on, bots must not finish the game.
	if t.Settings.StandIn > 0 && p.Holder != "" && !t.online(p.Holder) && t.anotherPlayerIsHere(p.Holder) {
		from := later(later(t.clock.turnFrom, t.clock.since), t.lastSeen(p.Holder))
		at = sooner(at, from.Add(time.Duration(t.Settings.StandIn)*time.Second))
	}
	return at
}

// countdownEnd is the time that clients count down to, or zero.
func (t *table) countdownEnd() time.Time {
	if t.race.LimitMS == 0 {
		return sooner(t.deadlineAt(), t.timerAt())
	}
	if !t.raceIsTimed() {
		return time.Time{}
	}
	return t.racing.announced.Add(time.Duration(t.race.LimitMS) * time.Millisecond)
}

func (t *table) due(at time.Time) bool { return !at.IsZero() && !t.now.Before(at) }

// tick does whatever is due.
func (t *table) tick() {
	c := &t.clock
	if c.hold.player != nil && t.due(c.hold.until) {
		c.hold.player = nil
	}
	if t.now.Before(c.restUntil) {
		return
	}
	if !t.fault || len(t.racing.shouts) > 0 {
		t.runRace()
	}
	if t.changes.everything || !t.playing() || t.Settings.Paused || !t.watched() || !t.clockMayAct() {
		return
	}
	// In a busy hall every batch has a line, and the deadline must pass all the same.
	if t.due(t.deadlineAt()) && t.game.Match.Deadline() == c.deadline {
		t.passDeadline()
	}
	// After a line, the rest of the clock is out of date until it is wound again.
	if t.changes.line != nil {
		return
	}
	for _, seat := range t.waiting {
		if p := t.Players[seat]; t.due(t.standInAt(p)) {
			t.standIn(p, nil)
		}
	}
	if t.due(c.botsAt) {
		c.botsAt = time.Time{}
		// Only a public move winds the clock.
		if t.botsMove() && t.changes.line == nil {
			c.botsAt = t.now.Add(botPauseOwnTurn)
		}
	}
}

func (t *table) clockMayAct() bool {
	return t.clock.running && t.clock.hold.player == nil && len(t.racing.shouts) == 0 && t.race.LimitMS == 0
}

// nextWake is when tick or publish next has something to do.
func (t *table) nextWake() time.Time {
	at := t.now.Add(idleFor)
	if len(t.conns) == 0 {
		at = later(t.idleAt(), t.now.Add(time.Second))
		if t.watched() {
			at = t.lastRequest.Add(watchedAfterRequest)
		}
	}
	at = sooner(at, t.picture.broadcastAt)
	if t.clock.hold.player != nil {
		at = sooner(at, t.clock.hold.until)
	}
	next := t.nextInRace()
	if t.clockMayAct() {
		next = sooner(next, sooner(t.deadlineAt(), t.clock.botsAt))
		for _, seat := range t.waiting {
			next = sooner(next, t.standInAt(t.Players[seat]))
		}
	}
	if next.IsZero() {
		return at
	}
	return sooner(at, later(next, t.clock.restUntil))
}

func (t *table) nextInRace() (at time.Time) {
	r := &t.racing
	switch {
	case t.fault && len(r.shouts) == 0:
		return at
	case len(r.deferred) > 0 && len(r.shouts) == 0:
		return t.now
	case !r.rerunAt.IsZero() && t.watched():
		return r.rerunAt
	case !t.raceIsTimed():
		return at
	case !r.botsAsked:
		return t.now
	case len(r.botShouts) > 0:
		at = t.nextBotShout()
	}
	if len(r.shouts) == 0 && t.race.LimitMS == 0 {
		return at
	}
	if r.stale {
		return t.now
	}
	return sooner(at, r.settleAt)
}

// sooner is the earlier of two times, where zero means never.
func sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
