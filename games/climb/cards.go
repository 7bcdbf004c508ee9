package climb

import (
	"encoding/json"
	"iter"
	"math/bits"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
)

const (
	colourLetters = "roygbp"
	colours       = len(colourLetters)
	digits        = 9
	deckSize      = colours * digits
	handSize      = 9
)

// Colour is a card's suit, as the letter that writes it.
type Colour byte

// The six colours, in the order that cards of one digit are listed.
const (
	Red    Colour = 'r'
	Orange Colour = 'o'
	Yellow Colour = 'y'
	Green  Colour = 'g'
	Blue   Colour = 'b'
	Purple Colour = 'p'
)

func (c Colour) String() string { return string(rune(c)) }

// Card is one of the 54 cards. Of two cards, the greater is listed first.
type Card uint8

// ParseCard reads a card such as "r7", in either letter case.
func ParseCard(text string) (Card, error) {
	lower := strings.ToLower(text)
	if len(lower) == 2 && lower[1] >= '1' && lower[1] <= '9' {
		if colour := strings.IndexByte(colourLetters, lower[0]); colour >= 0 {
			return Card(int(lower[1]-'0')*colours - 1 - colour), nil
		}
	}
	return 0, game.Refuse("bad_move", "%.20q is not a card: write a colour (r, o, y, g, b or p) and a digit from 1 to 9, as in r7", text)
}

// Colour is the card's suit.
func (c Card) Colour() Colour { return Colour(colourLetters[colours-1-int(c)%colours]) }

// Digit is the card's number, from 1 to 9.
func (c Card) Digit() int { return facts[c].pips }

func (c Card) String() string { return string([]byte{byte(c.Colour()), byte('0' + c.Digit())}) }

// MarshalText writes the card as [ParseCard] reads it.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText is [ParseCard].
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCard(string(text))
	return err
}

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

// Cards is any number of different cards, with bit c standing for [Card] c. So
// |, & and &^ give union, intersection and difference, and 0 is no cards.
type Cards uint64

// Deck is all the cards.
const Deck Cards = 1<<deckSize - 1

const (
	ones    Cards = 1<<colours - 1
	purples Cards = Deck / ones
)

// CardsOf gathers cards.
func CardsOf(cards ...Card) Cards {
	var all Cards
	for _, c := range cards {
		all |= c.alone()
	}
	return all
}

// ParseCards reads cards with spaces between them, in any order and case.
func ParseCards(text string) (Cards, error) {
	var all Cards
	for word := range strings.FieldsSeq(text) {
		c, err := ParseCard(word)
		if err != nil {
			return 0, err
		}
		if all.Has(c) {
			return 0, game.Refuse("bad_move", "%v is named twice", c)
		}
		all |= c.alone()
	}
	return all, nil
}

// MustParseCards is [ParseCards] for text that is known to be right. It panics
// on any other.
func MustParseCards(text string) Cards {
	cards, err := ParseCards(text)
	if err != nil {
		panic("climb: " + err.Error())
	}
	return cards
}

// Len is the number of cards.
func (cs Cards) Len() int { return bits.OnesCount64(uint64(cs)) }

// Has reports whether c is among the cards.
func (cs Cards) Has(c Card) bool { return cs&c.alone() != 0 }

// All yields the cards by digit from high to low, then by colour.
func (cs Cards) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := cs; rest != 0; {
			c := rest.highest()
			if !yield(c) {
				return
			}
			rest &^= c.alone()
		}
	}
}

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

func (cs Cards) String() string { return strings.Join(cs.words(), " ") }

// MarshalJSON writes a list such as ["r8","r2"].
func (cs Cards) MarshalJSON() ([]byte, error) { return json.Marshal(cs.words()) }

// UnmarshalJSON reads what MarshalJSON writes.
func (cs *Cards) UnmarshalJSON(data []byte) error {
	var words []string
	if err := json.Unmarshal(data, &words); err != nil {
		return err
	}
	cards, err := ParseCards(strings.Join(words, " "))
	if err == nil {
		*cs = cards
	}
	return err
}

func (cs Cards) words() []string {
	words := make([]string, 0, cs.Len())
	for c := range cs.All() {
		words = append(words, c.String())
	}
	return words
}

func (cs Cards) lowest() Card  { return Card(bits.TrailingZeros64(uint64(cs))) }
func (cs Cards) highest() Card { return Card(bits.Len64(uint64(cs)) - 1) }

// top keeps the n highest cards.
func (cs Cards) top(n int) Cards {
	for extra := cs.Len() - n; extra > 0; extra-- {
		cs &= cs - 1
	}
	return cs
}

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
