// Package cards holds what the decks of Lotería and of Snakes and Ladders have
// in common, so that one deck serves both games.
package cards

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sobremesa-games/sobremesa/game"
)

const (
	// Most is how many cards a deck may have.
	Most = 200
	// ClueSeparator stands between the clues of a card that has several.
	ClueSeparator = " ‖ "

	longestName    = 120
	longestClue    = 500
	longestPicture = 128
)

// card is the shape of each game's own Card. They are types of their own because
// a type that is declared in an internal package has no documentation for users.
type card = struct {
	Name    string `json:"name"`
	Clue    string `json:"clue,omitempty"`
	Picture string `json:"picture,omitempty"`
}

// Check refuses a deck that has too many cards, a bad card, or two of one name.
func Check[Card ~card](deck []Card) error {
	if len(deck) > Most {
		return game.RefuseOption("deck", "the deck has %d cards and may have at most %d", len(deck), Most)
	}
	numbers := make(map[string]int, len(deck))
	for i := range deck {
		c, number := card(deck[i]), i+1
		if err := checkCard(c, number); err != nil {
			return err
		}
		key := Fold(c.Name)
		if first, taken := numbers[key]; taken {
			return game.RefuseOption("deck", "cards %d and %d of the deck are both named %q", first, number, c.Name)
		}
		numbers[key] = number
	}
	return nil
}

func checkCard(c card, number int) error {
	if strings.TrimSpace(c.Name) == "" {
		return game.RefuseOption("deck", "card %d of the deck has no name", number)
	}
	for _, part := range []struct {
		what, text string
		longest    int
	}{{"name", c.Name, longestName}, {"clue", c.Clue, longestClue}, {"picture", c.Picture, longestPicture}} {
		if utf8.RuneCountInString(part.text) > part.longest {
			return game.RefuseOption("deck", "the %s of card %d is longer than %d characters", part.what, number, part.longest)
		}
		if strings.ContainsFunc(part.text, isControl) {
			return game.RefuseOption("deck", "the %s of card %d holds a control character", part.what, number)
		}
	}
	return nil
}

func isControl(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

// Fold is equal for texts that differ only in letter case or spacing.
func Fold(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), " ")) }
