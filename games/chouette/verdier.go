package chouette

import (
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

const (
	verdierPrize = 25
	verdierCost  = 5
	// theCul is the last of the three dice, and theChouettes the first two.
	theCul       pick = 1 << 2
	theChouettes      = allDice &^ theCul
)

var verdierRule = rule{
	key:  "verdier",
	help: "When the first two dice are different even numbers, everybody may bet on 2 4 6.",
	on:   func(o *Options) *bool { return &o.Verdier },

	actions: map[verb]action{
		doRoll:    {(*Game).checkChouettesFirst, (*Game).rollChouettesFirst},
		doVerdier: {answerIn(PhaseVerdier), (*Game).betVerdier},
		doDecline: declining,
	},
	steps: map[Phase]step{
		PhaseVerdier: {
			awaits: "the bets on the verdier are not all in yet",
			poll:   true, unanswered: Move{verb: doDecline}, decline: (*Game).declineVerdier,
			moves: listing(doVerdier, doDecline), choose: bot.verdierOrDecline,
		},
		PhaseCul: {awaits: "roll the cul", dice: 1, roll: (*Game).rollCul},
	},
	hooks: map[moment]hook{throwScored: (*Game).payVerdiers},
	show:  (*Game).showVerdiers,
}

// VerdierBet is a seat's answer to a verdier.
type VerdierBet struct {
	Seat int  `json:"seat"`
	Bets bool `json:"bets"`
}

func (VerdierBet) kind() string { return "verdier" }

// Tell words the event in English.
func (e VerdierBet) Tell(names []string) string {
	if !e.Bets {
		return library.Name(names, e.Seat) + " does not bet on the verdier"
	}
	return library.Name(names, e.Seat) + " bets on the verdier"
}

// Verdier bets that the cul will make the dice 2, 4 and 6.
func (g *Game) Verdier(seat int) error { return g.Apply(seat, Move{verb: doVerdier}) }

func opensVerdier(first, second uint8) bool { return first != second && first%2 == 0 && second%2 == 0 }

// checkChouettesFirst also lets a turn's throw be typed as the two dice that open a verdier.
func (g *Game) checkChouettesFirst(seat int, m Move) error {
	if g.phase != PhaseTurn || m.typedCount() != 2 {
		return g.checkRoll(seat, m)
	}
	if !opensVerdier(m.typed[0], m.typed[1]) {
		return badMove("only two different even dice open a verdier: type all three, as in: roll 2 2 4")
	}
	return g.checkAwaited(seat, PhaseTurn)
}

// rollChouettesFirst stops a turn's throw after two dice that open a verdier.
func (g *Game) rollChouettesFirst(seat int, m Move, env *game.Env) {
	if g.phase != PhaseTurn || m.typedCount() == len(g.dice) {
		g.roll(seat, m, env)
		return
	}
	m.typed[0] = uint8(m.die(0, env))
	m.typed[1] = uint8(m.die(1, env))
	if !opensVerdier(m.typed[0], m.typed[1]) {
		g.roll(seat, m, env) // it takes these two as given, and draws the cul
		return
	}
	g.thrower = seat
	g.dice = Dice{int(m.typed[0]), int(m.typed[1])}
	g.showThrow(theChouettes, env)
	g.openPoll(PhaseVerdier, g.in)
}

func (g *Game) betVerdier(seat int, _ Move, env *game.Env) {
	g.verdiers |= only(seat)
	emit(env, VerdierBet{Seat: seat, Bets: true})
	g.answered(seat, PhaseCul)
}

func (g *Game) declineVerdier(seat int, env *game.Env) {
	emit(env, VerdierBet{Seat: seat})
	g.answered(seat, PhaseCul)
}

func (g *Game) rollCul(m Move, env *game.Env) {
	m.typed = [3]uint8{2: m.typed[0]}
	g.throwDice(theCul, m, env)
	g.raceThrow()
}

func (g *Game) payVerdiers(env *game.Env) bool {
	points := -verdierCost
	if g.dice.ascending() == (Dice{2, 4, 6}) {
		points = verdierPrize
	}
	for seat := range g.verdiers.all {
		g.pay(seat, points, ForVerdier, env)
	}
	g.verdiers = 0
	return false
}

func (g *Game) showVerdiers(v *View) {
	for seat := range g.verdiers.all {
		v.Players[seat].Verdier = true
	}
	if g.typed && g.phase == PhaseTurn {
		theChouettes.outcomes(Dice{}, func(d Dice) {
			if opensVerdier(uint8(d[0]), uint8(d[1])) {
				v.Keeper.Verdiers = append(v.Keeper.Verdiers, [2]int{d[0], d[1]})
			}
		})
	}
}

func (b bot) verdierOrDecline(s *sight, v *View) decision {
	if b.takesFairBet(s, v) {
		return decision{Move: Move{verb: doVerdier}}
	}
	return decision{Move: Move{verb: doDecline}}
}
