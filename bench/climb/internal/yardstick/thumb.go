package yardstick

import "math"

// A taste weighs the rules of thumb: shed many cards, keep high ones, do not
// break up a colour or a digit, and take a card that joins one.
type taste struct {
	// For each card played: its worth, less so much for each card left behind
	// of its colour and of its digit, and for each pip.
	shed, breaksColour, breaksDigit, spendsPip int
	// For the card taken: so much for each card held of its colour and of its
	// digit, and for each pip.
	joinsColour, joinsDigit, gainsPip int
	// For being left with one set, which can go out.
	oneSetLeft int
	// pass is the worth of passing, which a play must exceed.
	pass int
}

var (
	// plain is the medium bot, which sheds what it can and hoards high cards.
	plain = taste{shed: 30, breaksColour: 5, breaksDigit: 10, spendsPip: 4, joinsColour: 20, joinsDigit: 20, gainsPip: 2}
	// keen was fitted by play against simpler habits, and cares most for
	// what it takes. The hard bot plays its own seat this way in playouts.
	keen = taste{
		shed: 7, breaksColour: 11, breaksDigit: 7, spendsPip: 1,
		joinsColour: 48, joinsDigit: 23, gainsPip: 1, oneSetLeft: 48, pass: 9,
	}
)

func rulesOfThumb(l *layout) Move { return plain.choose(l) }
func keenRules(l *layout) Move    { return keen.choose(l) }

func (t *taste) choose(l *layout) Move {
	hand := l.hands[l.turn]
	switch {
	case l.beaten != 0:
		card, _ := t.bestTake(l.beaten, hand)
		return Move{Take, card}
	case l.canGoOut():
		return Move{Play, hand}
	}
	best, most := Move{Action: Pass}, t.pass
	if l.table == 0 {
		most = math.MinInt
	}
	eachPlay(hand, l.table, func(set Cards) {
		rest := hand &^ set
		taken, worth := t.bestTake(l.table, rest)
		for cards := set; cards != 0; cards &= cards - 1 {
			c := cards.lowest()
			worth += t.shed - t.breaksColour*(rest&c.sameColour()).Len() - t.breaksDigit*(rest&c.sameDigit()).Len() - t.spendsPip*c.Digit()
		}
		if t.oneSetLeft != 0 && (rest | taken).IsSet() {
			worth += t.oneSetLeft
		}
		if worth > most {
			best, most = Move{Play, set}, worth
		}
	})
	return best
}

func (t *taste) bestTake(from, hand Cards) (best Cards, most int) {
	for ; from != 0; from &= from - 1 {
		c := from.lowest()
		fit := t.joinsColour*(hand&c.sameColour()).Len() + t.joinsDigit*(hand&c.sameDigit()).Len() + t.gainsPip*c.Digit()
		if best == 0 || fit > most {
			best, most = c.alone(), fit
		}
	}
	return best, most
}
