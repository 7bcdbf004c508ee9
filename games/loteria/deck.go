package loteria

import (
	"strconv"
	"strings"

	"github.com/sobremesa-games/sobremesa/games/internal/cards"
)

const (
	fewestCards = 12
	mostCards   = cards.Most
)

// Card is one card of a deck. Its number is its place in the deck, from 1.
type Card struct {
	// Name is what the caller says.
	Name string `json:"name"`
	// Clue is a verse or a riddle that stands for the card. It may be empty.
	// Several stand with [ClueSeparator], " ‖ ", between them, and a call uses one.
	Clue string `json:"clue,omitempty"`
	// Picture is "art:NUMBER" for a built-in picture, or the id of an uploaded one. It may be empty.
	Picture string `json:"picture,omitempty"`
}

// ClueSeparator stands between the clues of a card that has several.
const ClueSeparator = cards.ClueSeparator

// clueAt returns the clue for a card that is called after so many others. That
// place is already a matter of chance, so choosing takes no draw.
func (c Card) clueAt(place int) string {
	skip := place % (strings.Count(c.Clue, ClueSeparator) + 1)
	rest := c.Clue
	for range skip {
		_, rest, _ = strings.Cut(rest, ClueSeparator)
	}
	clue, _, _ := strings.Cut(rest, ClueSeparator)
	return clue
}

func (c Card) hasClue(clue string) bool {
	for own := range strings.SplitSeq(c.Clue, ClueSeparator) {
		if strings.EqualFold(own, clue) {
			return true
		}
	}
	return false
}

// Deck is the cards of a game, in the order of their numbers.
type Deck []Card

// NumberDeck returns cards that are named by their numbers, from 1 to count.
func NumberDeck(count int) Deck {
	deck := make(Deck, max(count, 0))
	for i := range deck {
		deck[i].Name = strconv.Itoa(i + 1)
	}
	return deck
}

// Validate says why a deck cannot be played: it needs 12 to 200 cards, each
// with a name of its own.
func (d Deck) Validate() error {
	if len(d) < fewestCards {
		return tooFewCards(len(d))
	}
	return cards.Check(d)
}
