package clock

import (
	"slices"
	"time"
)

const holdFor = 10 * time.Second

// hold is a seat's request for a moment before the next move.
type hold struct {
	active bool
	seat   int
	until  time.Time
	// used are the seats that have had theirs this turn.
	used []int
}

// Held gives the seat that holds the next move up, and until when. The time is zero if none does.
func (c *Clock) Held() (seat int, until time.Time) {
	if !c.hold.active {
		return 0, time.Time{}
	}
	return c.hold.seat, c.hold.until
}

// HasHeld reports whether a seat has had its moment this turn.
func (c *Clock) HasHeld(seat int) bool { return slices.Contains(c.hold.used, seat) }

// Hold stops the next move, and the turn timer, for a while.
func (c *Clock) Hold(seat int, now time.Time) {
	c.hold = hold{active: true, seat: seat, until: now.Add(holdFor), used: append(c.hold.used, seat)}
}

// Release ends a seat's hold, if it has one.
func (c *Clock) Release(seat int, now time.Time) {
	if c.hold.active && c.hold.seat == seat {
		c.hold.active = false
		c.hold.until = Sooner(now, c.hold.until)
	}
}
