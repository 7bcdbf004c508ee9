package chouette

import "github.com/sobremesa-games/sobremesa/game"

// basicRule is the game with no option switched on.
var basicRule = rule{
	cries: []Cry{Caillou, Grelotte},
	actions: map[verb]action{
		doRoll:      {(*Game).checkRoll, (*Game).roll},
		doReroll:    {awaitedIn(PhaseReroll), (*Game).roll},
		doChallenge: {(*Game).checkChallenge, (*Game).openChallenge},
		doBlunder:   {(*Game).checkCorrection, (*Game).blunder},
		doAdjust:    {(*Game).checkCorrection, (*Game).adjust},
		doShout:     {check: (*Game).checkShout},
	},
	steps: map[Phase]step{
		PhaseTurn: {
			awaits: "roll", dice: 3, roll: (*Game).rollTurn,
			turn:  func(g *Game) int { return g.turn },
			moves: (*Game).turnMoves, choose: bot.beforeThrow,
		},
		PhaseAttempt: {awaits: "roll", dice: 3, roll: (*Game).rollAttempt},
		PhaseReroll: {
			awaits: "pick up dice, as in: reroll 1 3", dice: 3, roll: (*Game).rollAttempt,
			moves: (*Game).rerollMoves, choose: bot.reroll,
		},
		PhaseRace: {turn: func(*Game) int { return game.Nobody }},
		PhaseDuel: {
			awaits: "roll", dice: 1, roll: (*Game).rollDuel,
			turn: func(g *Game) int { return g.duel.waiting.first() },
		},
		PhaseOver: {turn: func(*Game) int { return game.Over }},
	},
}

const suiteCost = 10

// throwRace is the race that follows a throw of three dice.
var throwRace = raceKind{
	contest: (*rulebook).throwContest,
	score:   (*Game).scoreThrow,
	then:    (*Game).followThrow,
}

func (book *rulebook) throwContest(d Dice) contest {
	made := book.classify(d)
	for _, r := range book.optional {
		if r.contest == nil {
			continue
		}
		if c := r.contest(made, d); c.exists() {
			return c
		}
	}
	switch {
	case made == ChouetteVelute:
		return contest{ofThrower: Caillou, ofOthers: Caillou}
	case made.Has(Suite):
		// The one seat left is last whether it shouts or not, unless it ties.
		return contest{ofThrower: Grelotte, ofOthers: Grelotte, decidedBy: allButOne}
	}
	return contest{}
}

// scoreThrow pays a throw's own result.
func (g *Game) scoreThrow(env *game.Env) {
	if !g.reach(scoringThrow, env) {
		g.scoreCombination(env)
	}
	g.reach(throwScored, env)
}

func (g *Game) scoreCombination(env *game.Env) {
	switch g.made {
	case Cul:
		g.pay(g.thrower, culPoints(g.dice.pair()), ForCul, env)
	case Chouette:
		g.pay(g.thrower, chouettePoints(g.dice.pair()), ForChouette, env)
	case Velute, Velute | Suite:
		g.pay(g.thrower, g.dice.velutePoints(), ForVelute, env)
	case ChouetteVelute:
		g.scoreCaillou(env)
	case Neant:
		if !g.grelottines.has(g.thrower) {
			g.grelottines |= only(g.thrower)
			emit(env, Noted{Seat: g.thrower, What: NoteGrelottine})
		}
	}
	if last := g.lastOnSuite(); last.count() == 1 {
		g.pay(last.first(), -suiteCost, ForSuite, env)
	}
}

func (g *Game) scoreCaillou(env *game.Env) {
	fastest := g.race.fastest(g.rules.TieMS)
	points, why := g.dice.velutePoints(), ForCaillou
	if fastest.count() > 1 {
		points, why = -points, ForTie
	}
	for seat := range fastest.all {
		g.pay(seat, points, why, env)
	}
}

func (g *Game) lastOnSuite() seatSet {
	if !g.made.Has(Suite) {
		return 0
	}
	return g.race.last(g.in, g.rules.TieMS)
}

// followThrow opens the duel or follow-up that a throw leads to, or ends the throw.
func (g *Game) followThrow(env *game.Env) {
	if last := g.lastOnSuite(); last.count() > 1 {
		g.tally.duels++
		g.openDuel(last, suiteCost, env)
		return
	}
	if !g.reach(afterRace, env) {
		g.finish(env)
	}
}
