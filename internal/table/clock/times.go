package clock

import "time"

// Sooner is the earlier of two times, where zero means never.
func Sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// Later is the later of two times.
func Later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// Due reports whether a time has come, where zero means never.
func Due(at, now time.Time) bool { return !at.IsZero() && !now.Before(at) }
