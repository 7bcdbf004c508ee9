package yardstick

import "math/bits"

const (
	maxSeats = 6
)

// layout is where the cards lie in one hand. It is small and has no pointers,
// so that a search can copy it and play it out.
type layout struct {
	hands [maxSeats]Cards
	table Cards
	// beaten is the set from which the seat on turn owes a take.
	beaten Cards
	// last played the table's set. Once the hand is finished, it went out.
	seats, turn, last int
	anyGoesOut        bool
	finished          bool
}

// apply makes a legal move for the seat on turn.
func (l *layout) apply(m Move) {
	switch m.Action {
	case Play:
		l.finished = l.goesOut(m.Cards)
		l.hands[l.turn] &^= m.Cards
		l.beaten = l.table
		l.table = m.Cards
		l.last = l.turn
		if l.finished {
			l.beaten = 0
		} else if l.beaten == 0 {
			l.advance()
		}
	case Take:
		l.hands[l.turn] |= m.Cards
		l.beaten = 0
		l.advance()
	case Pass:
		l.advance()
		if l.turn == l.last {
			l.table = 0
		}
	}
}

func (l *layout) advance() {
	l.turn++
	if l.turn == l.seats {
		l.turn = 0
	}
}

// goesOut reports whether a legal play would end the hand.
func (l *layout) goesOut(set Cards) bool {
	return set == l.hands[l.turn] && (l.anyGoesOut || l.table == 0)
}

// eachPlay visits, once each, the sets that a hand may play on a table.
func eachPlay(hand, table Cards, visit func(set Cards)) {
	n := table.Len()
	if n <= 1 {
		singles := hand
		if n == 1 {
			lowest := table.lowest().sameDigit()
			singles &^= lowest | (lowest - 1)
		}
		for ; singles != 0; singles &= singles - 1 {
			visit(singles & -singles)
		}
	}
	if n == 0 {
		if hand.Len() > 1 && hand.IsSet() {
			visit(hand)
		}
		return
	}
	found := hand.familiesWith(max(n, 2))
	if found == 0 {
		return
	}
	for value := table.Value(); found != 0; found &= found - 1 {
		held := hand & families[bits.TrailingZeros(found)]
		for set := held; set != 0; set = (set - 1) & held {
			// No digit is 0, so one card more is always worth more.
			if size := set.Len(); size == n+1 || size == n && n > 1 && set.Value() > value {
				visit(set)
			}
		}
	}
}
