package chouette

import (
	"fmt"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

var attrapeRule = rule{
	key:   "attrape",
	help:  "The first to shout on a banked pair may sirote it instead. Needs sirotage.",
	on:    func(o *Options) *bool { return &o.Attrape },
	needs: &sirotageRule,

	cries: []Cry{Attrape},
	hooks: map[moment]hook{banked: (*Game).openCatch},
	show:  (*Game).showCatch,
}

// catchRace follows a bank. Its prize is the sirotage, so it pays nothing itself.
var catchRace = raceKind{
	about:   "attrape",
	contest: func(*rulebook, Dice) contest { return contest{ofOthers: Attrape, worthwhile: bot.wantsCatch} },
	score:   func(*Game, *game.Env) {},
	then:    (*Game).catch,
}

// Caught says that Seat was first to shout on the chouette that From banked.
type Caught struct {
	Seat int `json:"seat"`
	From int `json:"from"`
}

func (Caught) kind() string { return "attrape" }

// Tell words the event in English.
func (e Caught) Tell(names []string) string {
	return fmt.Sprintf("%s catches %s's chouette", library.Name(names, e.Seat), library.Name(names, e.From))
}

func (g *Game) openCatch(*game.Env) bool {
	g.passedOn = true
	g.openRace(&catchRace, 0)
	return true
}

func (g *Game) catch(env *game.Env) {
	first, ok := g.race.nth(1)
	if !ok {
		g.finish(env)
		return
	}
	emit(env, Caught{Seat: first.Seat, From: g.thrower})
	g.thrower = first.Seat
	g.sirote(first.Seat, Move{}, env)
}

func (g *Game) showCatch(v *View) {
	if g.phase == PhaseRace && g.race.kind == &catchRace {
		v.Catching = true
		v.Sirotage = sirotageOf(g.dice.pair())
	}
}

// wantsCatch is true of low pairs, which cost little to lose, and of a last stand.
func (b bot) wantsCatch(s *sight, v *View) bool {
	wins := v.Players[s.Seat].Score+v.Sirotage.Cul >= v.Goal
	return b.siropWorth(v, v.Sirotage.Cul, -v.Sirotage.Points) > 0 || b.shrewd && wins && v.desperate(s.Seat)
}
