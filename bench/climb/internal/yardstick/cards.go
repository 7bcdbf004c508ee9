// Package yardstick is the hard bot of the first release, frozen so that later
// bots can be measured against it. Change nothing here that affects its moves or its speed.
package yardstick

import (
	"math/bits"

	"github.com/sobremesa-games/sobremesa/games/climb"
)

// Hard is the frozen bot.
var Hard = searcher(hardPlayouts)

const (
	colours = 6
	digits  = 9

	deck          = Cards(climb.Deck)
	ones    Cards = 1<<colours - 1
	purples Cards = deck / ones
)

// The actions, as in package climb.
const (
	Pass = climb.Pass
	Play = climb.Play
	Take = climb.Take
)

// Card is package climb's again, for the methods that it keeps to itself.
type Card uint8

// Cards has a bit for each Card.
type Cards uint64

// Move is a climb.Move of these Cards.
type Move struct {
	Action climb.Action
	Cards  Cards
}

func moveOf(m climb.Move) Move    { return Move{m.Action, Cards(m.Cards)} }
func (m Move) public() climb.Move { return climb.Move{Action: m.Action, Cards: climb.Cards(m.Cards)} }

// Digit is the card's number.
func (c Card) Digit() int   { return facts[c].pips }
func (c Card) alone() Cards { return 1 << c }

// sameColour and sameDigit include the card itself.
func (c Card) sameColour() Cards { return facts[c].colour }
func (c Card) sameDigit() Cards  { return facts[c].digit }

// facts are looked up, since a search asks for them millions of times.
var facts = func() (all [256]struct {
	colour, digit Cards
	pips          int
}) {
	for c := range all {
		all[c].colour = purples << (c % colours)
		all[c].digit = ones << (c / colours * colours)
		all[c].pips = c/colours + 1
	}
	return all
}()

// Len is the number of cards.
func (cs Cards) Len() int { return bits.OnesCount64(uint64(cs)) }

// IsSet reports whether these are one or more cards of one colour or one digit.
func (cs Cards) IsSet() bool {
	c := cs.lowest()
	return cs != 0 && (cs&^c.sameColour() == 0 || cs&^c.sameDigit() == 0)
}

// Value is a set's digits from high to low, read as one number.
func (cs Cards) Value() int {
	value := 0
	for place := 1; cs != 0; place *= 10 {
		value += place * cs.lowest().Digit()
		cs &= cs - 1
	}
	return value
}

func (cs Cards) lowest() Card  { return Card(bits.TrailingZeros64(uint64(cs))) }
func (cs Cards) highest() Card { return Card(bits.Len64(uint64(cs)) - 1) }

// families are the colours and the digits. Every set lies within one of them.
var families = func() (all [colours + digits]Cards) {
	for i := range colours {
		all[i] = purples << (colours - 1 - i)
	}
	for i := range digits {
		all[colours+i] = ones << (i * colours)
	}
	return all
}()

// familiesWith has bit i set if at least n of the cards are in families[i].
func (cs Cards) familiesWith(n int) (found uint) {
	for i := range colours {
		found |= uint(n-1-(cs&families[i]).Len()) >> (bits.UintSize - 1) << i
	}
	// Count all nine digits at once, each in its own six bits, and add enough
	// for a count of n to carry into the fifth.
	const odd, pair = purples * 0b010101, purples * 0b11
	counts := cs - cs>>1&odd
	counts = counts&pair + counts>>2&pair + counts>>4&pair
	for full := (counts + purples*Cards(16-n)) >> 4 & purples; full != 0; full &= full - 1 {
		found |= 1 << (colours - 1 + full.lowest().Digit())
	}
	return found
}
