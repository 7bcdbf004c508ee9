package chouette

import (
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
)

// Call is one player's shout in [Score]. P is whatever stands for a player.
type Call[P any] struct {
	Player P
	Cry    Cry
}

// Result is what one player gets from a throw: points, or a grelotting.
type Result[P any] struct {
	Player P
	Points int
	// Grelotting says that the throw made nothing, so there are no points.
	Grelotting bool
	Why        Reason
}

// Score settles one throw of the kata. The calls come in the order in which
// they were heard, and may repeat. The throw's own result comes first, if it has
// one, and then each bévue in order.
//
// A die outside 1 to 6, or a cry other than [Caillou] and [Grelotte], is an
// error with the code bad_move.
func Score[P any](thrower P, dice Dice, calls []Call[P]) ([]Result[P], error) {
	for _, die := range dice {
		if err := checkDie(die); err != nil {
			return nil, err
		}
	}
	for _, call := range calls {
		if call.Cry != Caillou && call.Cry != Grelotte {
			return nil, game.Refuse("bad_move", "the kata's shouts are caillou and grelotte, not %v", call.Cry)
		}
	}
	var results []Result[P]
	if result, ok := kataResult(thrower, dice, calls); ok {
		results = append(results, result)
	}
	fitting := kataContest(classifyKata(dice)).ofOthers
	for _, call := range calls {
		if call.Cry != fitting {
			results = append(results, Result[P]{Player: call.Player, Points: -usualBevue, Why: ForBevue})
		}
	}
	return results, nil
}

// kataResult is a throw's own result. A race that nobody entered has none.
func kataResult[P any](thrower P, dice Dice, calls []Call[P]) (result Result[P], ok bool) {
	switch classifyKata(dice) {
	case Velute:
		for _, call := range calls {
			if call.Cry == Caillou {
				return Result[P]{Player: call.Player, Points: dice.velutePoints(), Why: ForCaillou}, true
			}
		}
	case Cul:
		return Result[P]{Player: thrower, Points: culPoints(dice.pair()), Why: ForCul}, true
	case Chouette:
		return Result[P]{Player: thrower, Points: chouettePoints(dice.pair()), Why: ForChouette}, true
	case Suite:
		for _, call := range slices.Backward(calls) {
			if call.Cry == Grelotte {
				return Result[P]{Player: call.Player, Points: -suiteCost, Why: ForSuite}, true
			}
		}
	default:
		return Result[P]{Player: thrower, Grelotting: true}, true
	}
	return result, false
}

func classifyKata(d Dice) Combination {
	low, middle, high := d.sorted()
	switch {
	case d[0]+d[1] == d[2]:
		return Velute
	case low == high:
		return Cul
	case low == middle || middle == high:
		return Chouette
	case high-low == 2:
		return Suite
	}
	return Neant
}

// kataRace follows every throw of the kata.
var kataRace = raceKind{
	contest: func(_ *rulebook, d Dice) contest { return kataContest(classifyKata(d)) },
	score:   (*Game).scoreKata,
	then:    (*Game).finish,
}

func kataContest(made Combination) contest {
	switch made {
	case Velute:
		return contest{ofThrower: Caillou, ofOthers: Caillou}
	case Suite:
		// Only a seat that shouts can be last, so any that is still silent could
		// yet lose, and a shrewd one stays so.
		return contest{
			ofThrower: Grelotte, ofOthers: Grelotte, decidedBy: everybody,
			worthwhile: func(b bot, _ *sight, _ *View) bool { return !b.shrewd },
		}
	}
	return contest{}
}

// scoreKata pays a throw's own result with the same function as Score.
func (g *Game) scoreKata(env *game.Env) {
	var calls [2 * maxSeats]Call[int] // each seat has two cries
	for i, shout := range g.race.shouts {
		calls[i] = Call[int]{shout.Seat, shout.Move.cry}
	}
	result, ok := kataResult(g.thrower, g.dice, calls[:len(g.race.shouts)])
	if result.Grelotting {
		emit(env, Noted{Seat: result.Player, What: NoteGrelotting})
	} else if ok {
		g.pay(result.Player, result.Points, result.Why, env)
	}
}
