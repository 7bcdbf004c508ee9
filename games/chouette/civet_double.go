package chouette

import (
	"fmt"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

var civetDoubleRule = rule{
	key:   "civet_double",
	help:  "Others who hold a civet may spend it to double the stake of one that is played. Needs civet.",
	on:    func(o *Options) *bool { return &o.CivetDouble },
	needs: &civetRule,

	actions: map[verb]action{
		doDouble:  {answerIn(PhaseDoubles), (*Game).double},
		doDecline: declining,
	},
	steps: map[Phase]step{
		PhaseDoubles: {
			awaits: "the other holders of a civet have not all said whether they double it",
			poll:   true, unanswered: Move{verb: doDecline}, decline: (*Game).declineDouble,
			moves: listing(doDouble, doDecline), choose: bot.doubleOrDecline,
		},
	},
	hooks: map[moment]hook{civetSpent: (*Game).offerDoubles},
}

// Doubled is a seat's answer to another's civet, which leaves it at Stake.
type Doubled struct {
	Seat    int  `json:"seat"`
	Doubles bool `json:"doubles"`
	Stake   int  `json:"stake"`
}

func (Doubled) kind() string { return "double" }

// Tell words the event in English.
func (e Doubled) Tell(names []string) string {
	if !e.Doubles {
		return library.Name(names, e.Seat) + " does not double the civet"
	}
	return fmt.Sprintf("%s spends a civet to double the stake to %d", library.Name(names, e.Seat), e.Stake)
}

// Double spends a seat's civet to double the stake of the one that has just been played.
func (g *Game) Double(seat int) error { return g.Apply(seat, Move{verb: doDouble}) }

func (g *Game) offerDoubles(*game.Env) bool {
	holders := g.civets & g.in
	if holders != 0 {
		g.openPoll(PhaseDoubles, holders)
	}
	return holders != 0
}

func (g *Game) double(seat int, _ Move, env *game.Env) {
	g.civets &^= only(seat)
	g.civet.Stake *= 2
	emit(env, Doubled{Seat: seat, Doubles: true, Stake: g.civet.Stake})
	g.answered(seat, PhaseTurn)
}

func (g *Game) declineDouble(seat int, env *game.Env) {
	emit(env, Doubled{Seat: seat, Stake: g.civet.Stake})
	g.answered(seat, PhaseTurn)
}

// doubleOrDecline doubles, since a civet loses on average. A shrewd bot does not
// if only the doubled stake would take its owner to the goal.
func (b bot) doubleOrDecline(_ *sight, v *View) decision {
	needed := v.Goal - v.Players[v.Civet.From].Score
	if b.shrewd && v.Civet.Stake < needed && needed <= 2*v.Civet.Stake {
		return decision{Move: Move{verb: doDecline}}
	}
	return decision{Move: Move{verb: doDouble}}
}
