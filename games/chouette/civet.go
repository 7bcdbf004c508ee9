package chouette

import "github.com/sobremesa-games/sobremesa/game"

const maxCivet = 102

var civetRule = rule{
	key:   "civet",
	help:  "A failed sirotage of sixes earns a wager on a later throw. Needs sirotage.",
	on:    func(o *Options) *bool { return &o.Civet },
	needs: &sirotageRule,

	actions:   map[verb]action{doCivet: {(*Game).checkCivet, (*Game).spendCivet}},
	hooks:     map[moment]hook{siropFailed: (*Game).earnCivet, endingTurn: (*Game).settleCivet},
	turnMoves: (*Game).civetMoves,
	show:      (*Game).showCivets,
}

// Civet spends a seat's civet on its turn's throw making the combination.
func (g *Game) Civet(seat int, c Combination, stake int) error {
	return g.Apply(seat, Move{verb: doCivet, combination: c, number: stake})
}

func (g *Game) earnCivet(env *game.Env) bool {
	if g.sirotage.value == faces && !g.civets.has(g.thrower) {
		g.civets |= only(g.thrower)
		emit(env, Noted{Seat: g.thrower, What: NoteCivet})
	}
	return false
}

// canMake reports whether c is one combination that exists under these rules.
func (book *rulebook) canMake(c Combination) bool {
	switch c {
	case Neant:
		return false
	case Chouette, Velute, Cul, ChouetteVelute, Suite:
		return true
	}
	for _, r := range book.optional {
		if r.makes == c {
			return true
		}
	}
	return false
}

func (g *Game) checkCivet(seat int, m Move) error {
	if err := g.checkAwaited(seat, PhaseTurn); err != nil {
		return err
	}
	switch {
	case g.civet.stands():
		return badMove("a civet already rides on this throw")
	case !g.civets.has(seat):
		return badMove("you hold no civet: a failed sirotage of sixes earns one")
	case !g.rules.canMake(m.combination):
		return badMove("a civet cannot ride on a %v under these rules", m.combination)
	}
	return checkStake(m.number, maxCivet)
}

func (g *Game) civetMoves(buf []Move) []Move {
	if !g.civets.has(g.turn) || g.civet.stands() {
		return buf
	}
	for i := range combinationNames {
		if c := Combination(1 << i); g.rules.canMake(c) {
			buf = append(buf, Move{verb: doCivet, combination: c, number: maxCivet})
		}
	}
	return buf
}

func (g *Game) spendCivet(seat int, m Move, env *game.Env) {
	g.civets &^= only(seat)
	g.civet = Wager{From: seat, To: seat, Combination: m.combination, Stake: m.number}
	emit(env, g.civet)
	g.reach(civetSpent, env)
}

func (g *Game) settleCivet(env *game.Env) bool {
	if w := g.civet; w.stands() {
		g.pay(w.To, signed(w.Stake, g.judge(w)), ForCivet, env)
	}
	return false
}

func (g *Game) showCivets(v *View) {
	v.Civet = g.civet
	for seat := range g.civets.all {
		v.Players[seat].Civet = true
	}
}
