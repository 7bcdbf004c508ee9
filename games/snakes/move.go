package snakes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/cards"
)

// Move is a roll or, in a game with a deck, an answer or the host's verdict. The
// zero value rolls and leaves the dice to chance; one from [ParseMove] may hold
// what real dice showed.
type Move struct {
	// packed has the dice or the number, a byte each from the lowest, and the
	// kind in the highest, so that a Move fits in a register.
	packed uint32
}

type moveKind uint8

const (
	moveRoll   moveKind = iota
	moveAnswer          // picks one of the choices
	moveCard            // names a card by its place in the deck, as a bot must where people speak
	movePass
	moveRight
	moveWrong
)

var moveWords = [...]string{"roll", "answer", "card", "pass", "right", "wrong"}

const kindShift = 8 * maxDice

func newMove(kind moveKind, number int) Move { return Move{uint32(kind)<<kindShift | uint32(number)} }

func (m Move) kind() moveKind { return moveKind(m.packed >> kindShift) }
func (m Move) number() int    { return int(m.packed & 0xff) }

// ParseMove reads "roll", or "roll 3 5" with a number for each die. For a question
// it reads "answer 2" or just "2", "pass", "card 17", and the host's "right" and "wrong".
func ParseMove(text string) (Move, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 1 && len(words[0]) == 1 && "1" <= words[0] && words[0] <= strconv.Itoa(choices) {
		words = []string{"answer", words[0]}
	}
	if len(words) == 0 || !slices.Contains(moveWords[:], words[0]) {
		return Move{}, badMove(`the move is "roll", or "roll 4" with typed dice; a question takes "answer 2" or "pass", or the host's "right" or "wrong"`)
	}
	switch kind := moveKind(slices.Index(moveWords[:], words[0])); kind {
	case moveRoll:
		return parseRoll(words)
	case moveAnswer:
		return parseNumbered(kind, words, choices)
	case moveCard:
		return parseNumbered(kind, words, cards.Most)
	default:
		if len(words) > 1 {
			return Move{}, badMove("nothing follows %q", words[0])
		}
		return newMove(kind, 0), nil
	}
}

func parseNumbered(kind moveKind, words []string, most int) (Move, error) {
	number, err := strconv.Atoi(strings.Join(words[1:], " "))
	if err != nil || number < 1 || number > most {
		return Move{}, badMove("%q takes one number, from 1 to %d", words[0], most)
	}
	return newMove(kind, number), nil
}

func parseRoll(words []string) (Move, error) {
	if len(words) > 1+maxDice {
		return Move{}, badMove("a roll has at most %d dice", maxDice)
	}
	var m Move
	for i, word := range words[1:] {
		face, err := strconv.ParseUint(word, 10, 8)
		if err != nil || face < 1 || face > maxFace {
			return Move{}, badMove("a die cannot show %.20q", word)
		}
		m.packed |= uint32(face) << (8 * i)
	}
	return m, nil
}

func (m Move) String() string {
	var text strings.Builder
	text.WriteString(moveWords[m.kind()])
	for _, face := range m.dice(nil) {
		text.WriteString(" " + strconv.Itoa(face))
	}
	return text.String()
}

// dice appends the numbers that follow the move's word.
func (m Move) dice(buf []int) []int {
	for rest := m.packed & (1<<kindShift - 1); rest != 0; rest >>= 8 {
		buf = append(buf, int(rest&0xff))
	}
	return buf
}

// checkDice says why a pawn on this square cannot have thrown these dice.
func (r *Rules) checkDice(square int, dice []int) error {
	switch want := r.Dice(square); {
	case len(dice) == want:
	case want == 1:
		return badMove("this roll is of one die, not %d", len(dice))
	default:
		return badMove("this roll is of %d dice, not %d: give a number for each", want, len(dice))
	}
	for _, face := range dice {
		if !slices.Contains(r.options.Faces, face) {
			faces := slices.Compact(slices.Sorted(slices.Values(r.options.Faces)))
			return badMove("the die has no %d: its faces are %s", face, listed(faces))
		}
	}
	return nil
}

func badMove(format string, args ...any) error { return game.Refuse("bad_move", format, args...) }
