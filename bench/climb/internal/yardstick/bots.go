package yardstick

import (
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/climb"
)

// A habit chooses a move from nothing but the hand of the seat on turn and the
// cards that lie face up.
type habit func(l *layout) Move

// seen lays out the cards that a seat can place: its own, the table's, and
// those that the others took.
func seen(s *game.Sight[climb.Move]) (*climb.View, layout) {
	v, _ := s.Public().(*climb.View)
	own, _ := s.Private().(climb.PrivateView)
	l := layout{table: Cards(v.Table), beaten: Cards(v.Beaten), seats: len(v.Seats), turn: s.Seat, last: v.Last, anyGoesOut: v.GoingOut == climb.GoingOutAny}
	for seat, other := range v.Seats {
		l.hands[seat] = Cards(other.Known)
	}
	l.hands[s.Seat] = Cards(own.Hand)
	return v, l
}

// canGoOut reports whether the seat on turn can end the hand with this move.
func (l *layout) canGoOut() bool {
	hand := l.hands[l.turn]
	if !hand.IsSet() {
		return false
	}
	return l.table == 0 || l.anyGoesOut && hand.Len() <= l.table.Len()+1 && hand.Value() > l.table.Value()
}

// lowestSet is the easy bot: go out if possible, else play the lowest legal
// set, pass only when there is none, and take the highest card.
func lowestSet(l *layout) Move {
	hand := l.hands[l.turn]
	switch {
	case l.beaten != 0:
		return Move{Take, l.beaten.highest().alone()}
	case l.canGoOut():
		return Move{Play, hand}
	}
	best, lowest := Move{Action: Pass}, 0
	eachPlay(hand, l.table, func(set Cards) {
		if value := set.Value(); lowest == 0 || value < lowest {
			best, lowest = Move{Play, set}, value
		}
	})
	return best
}
