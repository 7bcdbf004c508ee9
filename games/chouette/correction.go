package chouette

import "github.com/sobremesa-games/sobremesa/game"

const (
	maxAdjust = 1_000_000
	// listedAdjust stands for any number of points in the listed moves.
	listedAdjust = 10
)

// corrects reports whether the verb is one of the scorekeeper's.
func (v verb) corrects() bool { return v == doBlunder || v == doAdjust }

func (g *Game) checkCorrection(seat int, m Move) error {
	switch {
	case seat != game.Host:
		return notNow("only the scorekeeper may %v", m.verb)
	case m.seat < 0 || m.seat >= g.seats:
		return badMove("the seats are 0 to %d, not %d", g.seats-1, m.seat)
	case m.number < -maxAdjust || m.number > maxAdjust:
		return badMove("adjust by %d points at most, either way", maxAdjust)
	case g.phase != PhaseTurn:
		return g.waitsFor()
	case !g.in.has(m.seat):
		return notNow("seat %d is out", m.seat)
	}
	return nil
}

func (g *Game) corrections(buf []Move) []Move {
	if g.typed && g.phase == PhaseTurn {
		for seat := range g.in.all {
			buf = append(buf, Move{verb: doBlunder, seat: seat}, Move{verb: doAdjust, seat: seat, number: listedAdjust})
		}
	}
	return buf
}

func (g *Game) blunder(_ int, m Move, env *game.Env) {
	g.payBevue(m.seat, env)
	g.rest(false, env)
}

func (g *Game) adjust(_ int, m Move, env *game.Env) {
	g.pay(m.seat, m.number, ForAdjust, env)
	g.rest(false, env)
}

// Blunder charges a seat for a bévue seen at the table, between throws.
func (g *Game) Blunder(seat int) error { return g.Apply(game.Host, Move{verb: doBlunder, seat: seat}) }

// Adjust adds points, which may be negative, to a seat's score between throws.
func (g *Game) Adjust(seat, points int) error {
	return g.Apply(game.Host, Move{verb: doAdjust, seat: seat, number: points})
}
