package chouette

import (
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
)

func (g *Game) check(seat int, m Move) error {
	if g.phase == PhaseOver {
		return game.ErrGameOver
	}
	if err := g.checkInRules(m); err != nil {
		return err
	}
	switch {
	case m.verb.corrects():
	case seat == game.Host:
		return notNow("that is a player's move, not the host's")
	case m.verb != doChallenge && !g.in.has(seat):
		// A challenge has a refusal of its own for this.
		return notNow("seat %d is not in the game", seat)
	}
	return g.rules.actions[m.verb].check(g, seat, m)
}

// checkInRules refuses what can never be played at this table.
func (g *Game) checkInRules(m Move) error {
	switch {
	case g.rules.actions[m.verb].check == nil:
		return badMove("that move needs the %s option", optionsWith(m.verb))
	case m.verb == doShout && !g.rules.allows(m.cry):
		return badMove("%v is no shout under these rules", m.cry)
	case g.typed:
		return nil
	case m.typedCount() > 0:
		return badMove("this table throws its own dice: move roll, with no numbers")
	case m.verb.corrects():
		return badMove("%v is for the scorekeeper of a table with typed dice", m.verb)
	}
	return nil
}

// optionsWith names the options that bring a verb into the game.
func optionsWith(v verb) string {
	var keys []string
	for _, r := range optionalRules {
		if _, ok := r.actions[v]; ok {
			keys = append(keys, r.key)
		}
	}
	return strings.Join(keys, " or ")
}

// waitsFor refuses a move by saying what the game waits for instead.
func (g *Game) waitsFor() error {
	switch {
	case g.phase == PhaseRace:
		return notNow("the last throw's race is not settled yet")
	case g.step().poll:
		return notNow("%s", g.step().awaits)
	}
	return notNow("the game waits for seat %d to %s", g.Turn(), g.step().awaits)
}

// awaits reports whether the game cannot go on without a seat.
func (g *Game) awaits(seat int) bool { return g.polled.has(seat) || seat == g.Turn() }

func (g *Game) checkAwaited(seat int, phase Phase) error {
	if g.phase != phase || !g.awaits(seat) {
		return g.waitsFor()
	}
	return nil
}

// awaitedIn is the check of a move that any seat awaited in a phase may make.
func awaitedIn(phase Phase) func(*Game, int, Move) error {
	return func(g *Game, seat int, _ Move) error { return g.checkAwaited(seat, phase) }
}

// declining is the action of every rule that has a step with a decline.
var declining = action{
	check: func(g *Game, seat int, _ Move) error {
		switch {
		case g.step().decline == nil:
			return g.waitsFor()
		case g.step().poll:
			return g.checkAnswer(seat, g.phase)
		}
		return g.checkAwaited(seat, g.phase)
	},
	apply: func(g *Game, seat int, _ Move, env *game.Env) { g.step().decline(g, seat, env) },
}

// moves lists each challenge and civet once, with its highest stake.
func (g *Game) moves(seat int, buf []Move) []Move {
	switch {
	case seat == game.Host:
		return g.corrections(buf)
	case !g.in.has(seat):
		return buf
	case g.phase == PhaseRace:
		return append(buf, g.rules.shouts...)
	case !g.awaits(seat):
	case g.step().moves == nil:
		buf = append(buf, Move{})
	default:
		buf = g.step().moves(g, buf)
	}
	if g.phase == PhaseTurn {
		buf = g.challenges(seat, buf)
	}
	return buf
}
