package chouette

import "math/bits"

// seatSet has one bit for each seat.
type seatSet uint32

func only(seat int) seatSet { return 1 << seat }

func (s seatSet) has(seat int) bool { return seat >= 0 && seat < maxSeats && s&only(seat) != 0 }
func (s seatSet) count() int        { return bits.OnesCount32(uint32(s)) }
func (s seatSet) first() int        { return bits.TrailingZeros32(uint32(s)) }

// all yields the seats in ascending order.
func (s seatSet) all(yield func(int) bool) {
	for s != 0 && yield(s.first()) {
		s &= s - 1
	}
}

// after is the next seat of the set, going round the table.
func (s seatSet) after(seat int) int {
	if later := s &^ (only(seat+1) - 1); later != 0 {
		return later.first()
	}
	return s.first()
}
