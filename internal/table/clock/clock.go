// Package clock works out when things happen at a table: the game's deadline,
// the turn timer, the bots' next move and the end of a hold. It is told the time,
// and starts no timer of its own.
package clock

import (
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// Situation is what a clock is set by.
type Situation struct {
	// Running is false while the game is paused, unwatched or at fault.
	Running  bool
	Settings protocol.Settings
	// Line is the last public line since the clock was last set, or nil.
	Line *record.Line
	// Waiting and Deadline are the game's. They are read only with a Line.
	Waiting  []int
	Deadline game.Deadline
	// NotBefore puts the deadline off while seats reconnect after a restart.
	NotBefore time.Time
}

// Clock is one table's. The zero value stands still.
type Clock struct {
	running bool
	// since is when it last began to run.
	since     time.Time
	settings  protocol.Settings
	notBefore time.Time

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

// Reschedule sets the clock. A table calls it once a change is stored, so that
// every wait starts when clients are told of it.
func (c *Clock) Reschedule(now time.Time, s Situation) {
	if s.Running && !c.running {
		c.since = now
	}
	if s.Settings.Timer != c.settings.Timer {
		c.turnFrom = now
	}
	c.running = s.Running
	c.settings = s.Settings
	c.notBefore = s.NotBefore
	if s.Line != nil {
		c.hold = hold{}
		c.followTurn(now, s.Waiting)
		c.followDeadline(s.Deadline, s.Line)
	}
	c.countDeadline(now)
}

func (c *Clock) followTurn(now time.Time, waiting []int) {
	// Where several seats are awaited, one's answer gives the others no more time.
	isNew := func(seat int) bool { return !slices.Contains(c.awaited, seat) }
	if len(waiting) >= len(c.awaited) || slices.ContainsFunc(waiting, isNew) {
		c.turnFrom = now
	}
	c.awaited = waiting
}

func (c *Clock) followDeadline(deadline game.Deadline, line *record.Line) {
	if deadline.ID != c.deadline.ID || c.deadlineLength() == 0 || line.Undo != nil {
		c.deadlineUsed, c.deadlineFrom = 0, time.Time{}
	}
	c.deadline = deadline
}

// countDeadline starts or stops counting the deadline down.
func (c *Clock) countDeadline(now time.Time) {
	counting := c.running && c.deadlineLength() > 0
	switch {
	case counting && c.deadlineFrom.IsZero():
		c.deadlineFrom = now
	case !counting && !c.deadlineFrom.IsZero():
		c.deadlineUsed += now.Sub(c.deadlineFrom)
		c.deadlineFrom = time.Time{}
	}
}

// deadlineLength is the whole of the game's wait, or 0 if it has no end.
func (c *Clock) deadlineLength() time.Duration {
	if c.deadline.Paced && c.settings.Pace > 0 {
		return time.Duration(c.settings.Pace) * time.Second
	}
	return time.Duration(c.deadline.MS) * time.Millisecond
}

// Running reports whether time passes for the game.
func (c *Clock) Running() bool { return c.running }

// Deadline is the game's wait that is being counted.
func (c *Clock) Deadline() game.Deadline { return c.deadline }

// DropDeadline forgets that wait, so that the next is counted from its start even if it has the same ID.
func (c *Clock) DropDeadline() { c.deadline, c.deadlineFrom = game.Deadline{}, time.Time{} }

// DeadlineAt is when the game's wait ends, or zero.
func (c *Clock) DeadlineAt() time.Time {
	if c.deadlineFrom.IsZero() || c.deadlineLength() == 0 {
		return time.Time{}
	}
	return Later(c.deadlineFrom.Add(c.deadlineLength()-c.deadlineUsed), c.notBefore)
}

// TimerAt is when the turn timer runs out, or zero.
func (c *Clock) TimerAt() time.Time {
	if !c.running || c.settings.Timer == 0 {
		return time.Time{}
	}
	return c.secondsAfter(c.hold.until, c.settings.Timer)
}

// StandInAt is when a bot takes over from an awaited player who was last seen then, or zero.
func (c *Clock) StandInAt(lastSeen time.Time) time.Time {
	if !c.running || c.settings.StandIn == 0 {
		return time.Time{}
	}
	return c.secondsAfter(lastSeen, c.settings.StandIn)
}

// secondsAfter counts from a time, or from when the clock began to wait for this turn if that is later.
func (c *Clock) secondsAfter(from time.Time, seconds int) time.Time {
	waitingSince := Later(c.turnFrom, c.since)
	return Later(from, waitingSince).Add(time.Duration(seconds) * time.Second)
}
