package chouette

import (
	"fmt"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

const (
	minTotal = 3
	maxTotal = 3 * faces
)

var bleuRougeRule = rule{
	key:  "bleu_rouge",
	help: "On 3 4 3, everybody names a sum for one more throw, and whoever is right takes it.",
	on:   func(o *Options) *bool { return &o.BleuRouge },

	actions: map[verb]action{doTotal: {(*Game).checkTotal, (*Game).nameTotal}},
	steps: map[Phase]step{
		PhaseTotals: {
			awaits: "name a sum, as in: total 10",
			turn:   func(g *Game) int { return g.bleuRouge.naming },
			moves:  (*Game).totalMoves, choose: bot.bestTotal,
		},
		PhaseBleuRouge: {awaits: "roll", dice: 3, roll: (*Game).rollBleuRouge},
	},
	hooks: map[moment]hook{scoringThrow: (*Game).scoreBleuRouge, afterRace: (*Game).openTotals},
	show:  (*Game).showTotals,
}

// bleuRouge is the sums named after a 3 4 3, and the throw that they are about.
type bleuRouge struct {
	naming int
	totals [maxSeats]uint8
	// throw is that throw's number among all throws, once it is made.
	throw int
}

// TotalNamed is the sum that a seat names in a bleu-rouge.
type TotalNamed struct {
	Seat  int `json:"seat"`
	Total int `json:"total"`
}

func (TotalNamed) kind() string { return "total" }

// Tell words the event in English.
func (e TotalNamed) Tell(names []string) string {
	return fmt.Sprintf("%s names a sum of %d", library.Name(names, e.Seat), e.Total)
}

// TotalMissed ends a bleu-rouge whose dice made a sum that nobody named.
type TotalMissed struct {
	Total int `json:"total"`
}

func (TotalMissed) kind() string { return "total_missed" }

// Tell words the event in English.
func (e TotalMissed) Tell([]string) string { return fmt.Sprintf("Nobody named %d", e.Total) }

// Total names the sum, 3 to 18, that a seat expects of a bleu-rouge's throw.
func (g *Game) Total(seat, sum int) error { return g.Apply(seat, Move{verb: doTotal, number: sum}) }

func isBleuRouge(d Dice) bool   { return d.ascending() == Dice{3, 3, 4} }
func totalPoints(total int) int { return 36 + 2*total }

// namer is the seat that named a sum, or -1.
func (b *bleuRouge) namer(total int) int { return slices.Index(b.totals[:], uint8(total)) }

// scoreBleuRouge pays 3 4 3 at once, and lets a néant on the throw that follows earn nothing.
func (g *Game) scoreBleuRouge(env *game.Env) bool {
	if isBleuRouge(g.dice) {
		g.pay(g.thrower, chouettePoints(g.dice.pair()), ForChouette, env)
		return true
	}
	return g.made == Neant && g.bleuRouge.throw == g.tally.throws
}

func (g *Game) openTotals(env *game.Env) bool {
	if !isBleuRouge(g.dice) {
		return false
	}
	g.phase = PhaseTotals
	g.bleuRouge = bleuRouge{naming: g.thrower}
	g.passedOn = true
	emit(env, Noted{Seat: g.thrower, What: NoteBleuRouge})
	return true
}

func (g *Game) totalMoves(buf []Move) []Move {
	for total := minTotal; total <= maxTotal; total++ {
		if g.bleuRouge.namer(total) < 0 {
			buf = append(buf, Move{verb: doTotal, number: total})
		}
	}
	return buf
}

func (g *Game) checkTotal(seat int, m Move) error {
	if m.number < minTotal || m.number > maxTotal {
		return badMove("three dice add up to between %d and %d, not %d", minTotal, maxTotal, m.number)
	}
	if err := g.checkAwaited(seat, PhaseTotals); err != nil {
		return err
	}
	if namer := g.bleuRouge.namer(m.number); namer >= 0 {
		refusal := badMove("seat %d has already named %d: name another sum", namer, m.number)
		return &explained{refusal, reason{Reason: "total_taken", Total: m.number}}
	}
	return nil
}

func (g *Game) nameTotal(seat int, m Move, env *game.Env) {
	g.bleuRouge.totals[seat] = uint8(m.number)
	emit(env, TotalNamed{Seat: seat, Total: m.number})
	g.bleuRouge.naming = g.in.after(seat)
	if g.bleuRouge.naming == g.thrower {
		g.phase = PhaseBleuRouge
	}
}

func (g *Game) rollBleuRouge(m Move, env *game.Env) {
	g.throwDice(allDice, m, env)
	total := g.dice.sum()
	namer := g.bleuRouge.namer(total)
	if namer < 0 {
		emit(env, TotalMissed{Total: total})
		g.finish(env)
		return
	}
	g.pay(namer, totalPoints(total), ForBleuRouge, env)
	g.thrower = namer
	g.bleuRouge = bleuRouge{throw: g.tally.throws}
	g.raceThrow()
}

func (g *Game) showTotals(v *View) {
	for seat := range v.Players {
		v.Players[seat].Total = int(g.bleuRouge.totals[seat])
	}
}

// bestTotal names the free sum that brings most on average, with the points of its dice.
func (bot) bestTotal(s *sight, v *View) decision {
	var worth [maxTotal + 1]int
	allDice.outcomes(Dice{}, func(d Dice) {
		worth[d.sum()] += totalPoints(d.sum()) + throwerPoints(v.rules.classify(d), d)
	})
	return decision{Move: slices.MaxFunc(s.Moves, func(a, b Move) int { return worth[a.number] - worth[b.number] })}
}
