package loteria

import (
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
)

// An abridged record holds no answer. It has the claims that everybody heard of,
// each where it was judged, and before a valid one the beans of its pattern.

// abridger takes the lines of an abridged record. It and the methods below are
// as the engine's match.Confider spells them, which is no part of package game.
type abridger = interface {
	Move(seat int, m Move)
	Race(shouts []game.Shout[Move])
}

// unaskedClue stands for a clue that was not given, which the next round may ask.
const unaskedClue = "…"

// Confides reports whether there are clues to answer.
func (g *state) Confides() bool { return g.clues }

// Confided reports whether any seat has answered a clue.
func (g *state) Confided() bool { return g.lesson.confided }

// Abridge has the game dictate its abridged record.
func (g *state) Abridge(w abridger) { g.lesson.abridger = w }

// ExpectAbridged lets beans be placed by hand where they were earned.
func (g *state) ExpectAbridged() { g.abridged = true }

// AbridgedOptions has the deck with only the clues that were given.
func (g *state) AbridgedOptions() map[string]any {
	deck := slices.Clone(g.deck)
	for i, history := range g.lesson.cards {
		clues := strings.Split(deck[i].Clue, ClueSeparator)
		for j, clue := range clues {
			if clue != history.clue {
				clues[j] = unaskedClue
			}
		}
		deck[i].Clue = strings.Join(clues, ClueSeparator)
	}
	return map[string]any{"deck": deck}
}

func (g *state) abridgeMove(seat int, m Move) {
	switch m.Action {
	// A bean placed by hand shows that the answer did not place it.
	case Answer, Mark, Claim:
	case Again:
		g.lesson.abridger.Move(seat, Move{Again, int(g.repeated(m))})
	default:
		g.lesson.abridger.Move(seat, m)
	}
}

func (g *state) abridgeClaims(shouts []game.Shout[Move]) {
	if g.beansRequired {
		for _, shout := range shouts {
			g.abridgeBeans(shout.Seat)
		}
	}
	g.lesson.abridger.Race(slices.Clone(shouts))
}

// abridgeBeans places the beans that make a seat's claim valid.
func (g *state) abridgeBeans(seat int) {
	for _, prize := range g.goodFor(seat).list() {
		w, _ := g.winning(seat, prize)
		cells := g.goals[prize].shapes[w.shape] &^ g.grid.freeCells()
		for _, cell := range cells.list() {
			g.lesson.abridger.Move(seat, Move{Mark, int(w.tabla.cards[cell])})
		}
	}
}
