package store

import "sync/atomic"

// Meter compares what a store holds with the operator's cap. Each store embeds
// one. The zero value has no cap.
type Meter struct{ limit, used atomic.Int64 }

// SetCap implements [Store].
func (m *Meter) SetCap(bytes int64) { m.limit.Store(bytes) }

// Used implements [Store].
func (m *Meter) Used() int64 { return m.used.Load() }

// Full implements [Store].
func (m *Meter) Full() bool {
	limit := m.limit.Load()
	return limit > 0 && m.used.Load() >= limit
}

// Grew counts bytes that were stored since the last measurement.
func (m *Meter) Grew(bytes int) { m.used.Add(int64(bytes)) }

// Measured replaces the count.
func (m *Meter) Measured(bytes int64) { m.used.Store(bytes) }

// RoomForPictures returns how many pictures the store may hold now, given the
// operator's limit, and the error for a new one past that.
func (m *Meter) RoomForPictures(limit int) (room int, refusal error) {
	if limit > 0 && m.Full() {
		return 0, ErrFull
	}
	return limit, ErrNoRoom
}
