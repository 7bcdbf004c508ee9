package chouette

import "github.com/sobremesa-games/sobremesa/game"

const artichettePoints = 16

var artichetteRule = rule{
	key:  "artichette",
	help: "4 3 4 is a race between the thrower and everybody else.",
	on:   func(o *Options) *bool { return &o.Artichette },

	throw:   Dice{3, 4, 4},
	makes:   Artichette,
	cries:   []Cry{Raitournelle, ArtichetteCry},
	contest: artichetteContest,
	hooks:   map[moment]hook{scoringThrow: (*Game).scoreArtichette},
}

func artichetteContest(made Combination, _ Dice) contest {
	if made != Artichette {
		return contest{}
	}
	return contest{ofThrower: Raitournelle, ofOthers: ArtichetteCry}
}

func (g *Game) scoreArtichette(env *game.Env) bool {
	if g.made != Artichette {
		return false
	}
	first := g.race.fastest(g.rules.TieMS).has(g.thrower)
	g.pay(g.thrower, signed(artichettePoints, first), ForArtichette, env)
	return true
}
