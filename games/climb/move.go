package climb

import (
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
)

// Action is a kind of move.
type Action uint8

// What a player can do.
const (
	Pass Action = iota
	Play
	Take
)

// Move is a play of a set, the take of one card, or a pass with no cards.
type Move struct {
	Action Action
	Cards  Cards
}

// ParseMove reads "play r8 r2", "take r7" or "pass", in any letter case.
func ParseMove(text string) (Move, error) {
	verb, rest, _ := strings.Cut(strings.Join(strings.Fields(text), " "), " ")
	var m Move
	switch strings.ToLower(verb) {
	case "pass":
		m.Action = Pass
	case "play":
		m.Action = Play
	case "take":
		m.Action = Take
	default:
		return Move{}, errNoSuchMove
	}
	cards, err := ParseCards(rest)
	if err != nil {
		return Move{}, err
	}
	m.Cards = cards
	if err := m.validate(); err != nil {
		return Move{}, err
	}
	return m, nil
}

var errNoSuchMove = game.Refuse("bad_move", `the moves are "play r8 r2", "take r7" and "pass"`)

// validate refuses a move that would be malformed in any position.
func (m Move) validate() error {
	switch {
	case m.Action > Take:
		return errNoSuchMove
	case m.Cards&^Deck != 0:
		return game.Refuse("bad_move", "those are not cards of this deck")
	case m.Action == Play && m.Cards == 0:
		return game.Refuse("bad_move", `name the cards to play, as in "play r8 r2"`)
	case m.Action == Take && m.Cards.Len() != 1:
		return game.Refuse("bad_move", `name one card to take, as in "take r7"`)
	case m.Action == Pass && m.Cards != 0:
		return game.Refuse("bad_move", `"pass" goes without cards`)
	}
	return nil
}

func (m Move) String() string {
	switch m.Action {
	case Play:
		return "play " + m.Cards.String()
	case Take:
		return "take " + m.Cards.String()
	default:
		return "pass"
	}
}

// MarshalText writes the move as ParseMove reads it.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText is [ParseMove].
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}
