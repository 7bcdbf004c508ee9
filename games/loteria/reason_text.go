package loteria

import (
	"fmt"
	"strings"
)

// excuse is a Reason with the facts that commentary needs to word it.
type excuse struct {
	reason   Reason
	patterns []Pattern
	// holders have the prizes, under PrizeGone.
	holders []int
}

func (g *state) excuse(reason Reason, prizes prizeMask) excuse {
	e := excuse{reason: reason}
	for _, i := range prizes.list() {
		e.patterns = append(e.patterns, g.goals[i].patterns...)
		for _, w := range g.prizes[i].shownWins() {
			e.holders = appendNew(e.holders, w.seat)
		}
	}
	return e
}

func (e excuse) tell(names []string) string {
	switch {
	case e.reason == NoBeans:
		return "the pattern needs all its beans"
	case e.reason == NotLatest:
		return "the pattern must hold the card last called"
	case e.reason == PrizeGone && len(e.holders) > 0:
		return tellSeats(e.holders, names, "has", "have") + " already won with " + tellPatterns(e.patterns)
	case e.reason == PrizeGone:
		return "that prize has been won"
	case len(e.patterns) == 0:
		return "no pattern yet"
	default:
		return "the called cards do not yet make " + tellPatterns(e.patterns)
	}
}

func tellPatterns(patterns []Pattern) string {
	phrases := make([]string, len(patterns))
	for i, pattern := range patterns {
		phrases[i] = pattern.phrase()
	}
	last := len(phrases) - 1
	if last < 1 {
		return strings.Join(phrases, "")
	}
	return strings.Join(phrases[:last], ", ") + " or " + phrases[last]
}

func (n *Nearest) tell() string {
	cards := "cards"
	if len(n.Missing) == 1 {
		cards = "card"
	}
	return fmt.Sprintf("%d %s short of %s", len(n.Missing), cards, n.Pattern.phrase())
}
