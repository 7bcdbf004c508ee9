package chouette

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Cry is what a player shouts.
type Cry uint8

// The cries. All but the first two belong to optional rules.
const (
	noCry         Cry = iota
	Caillou           // "Pas mou le caillou !"
	Grelotte          // "Grelotte ça picote !"
	Fruits            // "J'apprécie les fruits au sirop !"
	Raitournelle      // the thrower's cry on an artichette
	ArtichetteCry     // everybody else's
	Attrape           // on another's banked chouette
	Tichette          // on dice that add up to a prime
)

var cryNames = [...]string{"silence", "caillou", "grelotte", "fruits", "raitournelle", "artichette", "attrape", "tichette"}

func (c Cry) String() string {
	if int(c) >= len(cryNames) {
		return fmt.Sprintf("cry %d", c)
	}
	return cryNames[c]
}

// MarshalText writes the cry as its move.
func (c Cry) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

type verb uint8

const (
	doRoll verb = iota
	doReroll
	doChallenge
	doBank
	doSirote
	doBet
	doCivet
	doSoufflette
	doDecline
	doDouble
	doVerdier
	doTotal
	doBlunder
	doAdjust
	doShout

	verbCount
)

// usages spell out each verb's move; the first word is the verb.
var usages = [...]string{
	doRoll:       "roll",
	doReroll:     "reroll POSITION...",
	doChallenge:  "challenge SEAT COMBINATION STAKE",
	doBank:       "bank",
	doSirote:     "sirote",
	doBet:        "bet NUMBER",
	doCivet:      "civet COMBINATION STAKE",
	doSoufflette: "soufflette SEAT",
	doDecline:    "decline",
	doDouble:     "double",
	doVerdier:    "verdier",
	doTotal:      "total SUM",
	doBlunder:    "blunder SEAT",
	doAdjust:     "adjust SEAT POINTS",
}

func (v verb) String() string {
	word, _, _ := strings.Cut(usages[v], " ")
	return word
}

// Move is one move, as read by [ParseMove]. The zero value is "roll".
type Move struct {
	verb        verb
	cry         Cry
	combination Combination
	pick        pick
	// typed holds up to three real dice, and zeros after them.
	typed [3]uint8
	seat  int
	// number is a stake, a sum, the points of an adjust, or a bet with 0 for none.
	number int
}

func shout(cry Cry) Move { return Move{verb: doShout, cry: cry} }

// listing is the moves of a step that has these verbs, with no arguments.
func listing(verbs ...verb) func(*Game, []Move) []Move {
	return func(_ *Game, buf []Move) []Move {
		for _, v := range verbs {
			buf = append(buf, Move{verb: v})
		}
		return buf
	}
}

func (m Move) typedCount() int {
	switch {
	case m.typed[2] != 0:
		return 3
	case m.typed[1] != 0:
		return 2
	case m.typed[0] != 0:
		return 1
	}
	return 0
}

// String is the text that ParseMove reads back.
func (m Move) String() string {
	if m.verb == doShout {
		return m.cry.String()
	}
	words := []any{m.verb}
	switch m.verb {
	case doRoll:
		for _, die := range m.typed[:m.typedCount()] {
			words = append(words, die)
		}
	case doReroll:
		for position, picked := range m.pick.flags() {
			if picked {
				words = append(words, position+1)
			}
		}
	default:
		for slot := range strings.FieldsSeq(usages[m.verb]) {
			switch slot {
			case "SEAT":
				words = append(words, m.seat)
			case "COMBINATION":
				words = append(words, m.combination)
			case "NUMBER":
				words = append(words, betName(m.number))
			case "STAKE", "POINTS", "SUM":
				words = append(words, m.number)
			}
		}
	}
	return strings.TrimSuffix(fmt.Sprintln(words...), "\n")
}

func betName(number int) string {
	if number == 0 {
		return "none"
	}
	return strconv.Itoa(number)
}

// ParseMove reads a move such as "roll 2 2 4", "caillou" or "challenge 2 velute 10",
// in any letter case. Its errors have the code bad_move.
func ParseMove(text string) (Move, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) > 0 {
		if cry := slices.Index(cryNames[:], words[0]); cry > 0 {
			if len(words) > 1 {
				return Move{}, badMove("a shout is one word: %s", words[0])
			}
			return shout(Cry(cry)), nil
		}
		for v := range doShout {
			if v.String() == words[0] {
				return parseArguments(v, words[1:])
			}
		}
	}
	return Move{}, badMove("%.40q is no move; the moves are %s and the shouts %s",
		text, strings.Join(usages[:], ", "), strings.Join(cryNames[1:], ", "))
}

func parseArguments(v verb, words []string) (Move, error) {
	if v == doRoll || v == doReroll {
		return parseThrow(v, words)
	}
	slots := strings.Fields(usages[v])[1:]
	if len(words) != len(slots) {
		return Move{}, badMove("write it as: %s", usages[v])
	}
	m := Move{verb: v}
	for i, word := range words {
		var err error
		switch slots[i] {
		case "SEAT":
			m.seat, err = parseNumber(word)
		case "COMBINATION":
			m.combination, err = parseCombination(word)
		case "NUMBER":
			m.number, err = parseBet(word)
		default:
			m.number, err = parseNumber(word)
		}
		if err != nil {
			return Move{}, err
		}
	}
	return m, nil
}

func parseThrow(v verb, words []string) (Move, error) {
	numbers := make([]int, len(words))
	for i, word := range words {
		number, err := parseNumber(word)
		if err != nil {
			return Move{}, err
		}
		numbers[i] = number
	}
	if v == doRoll {
		return rollOf(numbers)
	}
	return rerollOf(numbers)
}

func rollOf(dice []int) (Move, error) {
	var m Move
	if len(dice) > len(m.typed) {
		return Move{}, wrongCount(len(dice))
	}
	for i, die := range dice {
		if err := checkDie(die); err != nil {
			return Move{}, err
		}
		m.typed[i] = uint8(die)
	}
	return m, nil
}

func rerollOf(positions []int) (Move, error) {
	m := Move{verb: doReroll}
	for _, position := range positions {
		if position < 1 || position > len(Dice{}) || m.pick.has(position-1) {
			return Move{}, badMove("the dice to pick up are at positions 1, 2 and 3, each named once")
		}
		m.pick |= 1 << (position - 1)
	}
	if m.pick == 0 {
		return Move{}, badMove("name at least one die to pick up, as in: reroll 1 3")
	}
	return m, nil
}

func parseNumber(word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil {
		return 0, badMove("%.20q is not a whole number that fits here", word)
	}
	return n, nil
}

func parseBet(word string) (int, error) {
	if word == "none" {
		return 0, nil
	}
	n, err := strconv.Atoi(word)
	if err != nil || checkDie(n) != nil {
		return 0, badMove("bet on 1 to 6, or none, not %.20q", word)
	}
	return n, nil
}

func parseCombination(word string) (Combination, error) {
	i := slices.Index(combinationNames[:], word)
	if i < 0 {
		return Neant, badMove("%.20q is no combination; they are %s", word, strings.Join(combinationNames[:], ", "))
	}
	return 1 << i, nil
}
