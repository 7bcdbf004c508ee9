package snakes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
)

// Move is a roll. The zero value leaves the dice to chance; one from
// [ParseMove] may hold what real dice showed.
type Move struct {
	// typed packs the dice, a byte each from the lowest, so that a Move fits in a register.
	typed uint32
}

// ParseMove reads "roll", or "roll 3 5" with a number for each die.
func ParseMove(text string) (Move, error) {
	words := strings.Fields(text)
	if len(words) == 0 || !strings.EqualFold(words[0], "roll") {
		return Move{}, badMove(`the only move is "roll", or "roll 4" with typed dice`)
	}
	if len(words) > 1+maxDice {
		return Move{}, badMove("a roll has at most %d dice", maxDice)
	}
	var m Move
	for i, word := range words[1:] {
		face, err := strconv.ParseUint(word, 10, 8)
		if err != nil || face < 1 || face > maxFace {
			return Move{}, badMove("a die cannot show %.20q", word)
		}
		m.typed |= uint32(face) << (8 * i)
	}
	return m, nil
}

func (m Move) String() string {
	var text strings.Builder
	text.WriteString("roll")
	for _, face := range m.dice(nil) {
		text.WriteString(" " + strconv.Itoa(face))
	}
	return text.String()
}

func (m Move) dice(buf []int) []int {
	for rest := m.typed; rest != 0; rest >>= 8 {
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
