package yardstick

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/climb"
)

const (
	// hardPlayouts is the hard bot's budget for a move. Counting playouts, not
	// time, lets a seed repeat.
	hardPlayouts = 4000
	// Swaps that the guesser tries before the first deal, and between deals.
	firstSwaps, nextSwaps = 200, 2
)

type candidate struct {
	move  Move
	worth int
}

// searcher tries each move on guessed deals and plays the hand out. After each
// round it drops the worse half, so the budget goes to the close decisions.
func searcher(playouts int) game.Bot[climb.Move] {
	return func(s *game.Sight[climb.Move]) game.Decision[climb.Move] {
		if len(s.Moves) == 1 {
			return game.Decision[climb.Move]{Move: s.Moves[0]}
		}
		v, known := seen(s)
		if known.beaten == 0 && known.canGoOut() {
			return game.Decision[climb.Move]{Move: Move{Play, known.hands[s.Seat]}.public()}
		}
		guesses := newGuesser(v, known, s.Rand)
		guesses.wander(firstSwaps)
		candidates := make([]candidate, len(s.Moves))
		for i, m := range s.Moves {
			candidates[i].move = moveOf(m)
		}
		rounds := bits.Len(uint(len(candidates) - 1))
		var trial layout
		for range rounds {
			for range max(playouts/rounds/len(candidates), 1) {
				guesses.wander(nextSwaps)
				deal, habits := guesses.guess()
				habits[s.Seat] = keenRules
				for i, c := range candidates {
					trial = deal
					trial.apply(c.move)
					for !trial.finished {
						trial.apply(habits[trial.turn](&trial))
					}
					candidates[i].worth += outcome(v, &trial, s.Seat)
				}
			}
			slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
			candidates = candidates[:(len(candidates)+1)/2]
		}
		return game.Decision[climb.Move]{Move: candidates[0].move.public()}
	}
}

// outcome values a finished hand as a seat's chance of winning the game, on a
// scale from 0 to the constant certain.
func outcome(v *climb.View, l *layout, seat int) int {
	const certain, cardCost = 6000, 60
	var totals [maxSeats]int
	for i, other := range v.Seats {
		totals[i] = other.Score + l.hands[i].Len()
	}
	least, most := slices.Min(totals[:l.seats]), slices.Max(totals[:l.seats])
	// Each point behind the leader shrinks a seat's odds, and the more so the
	// nearer the goal is. At the goal, only the leaders have any.
	keeps := 0.0
	if left := float64(v.Goal - most); left > 0 {
		keeps = (left + 3) / (left + 6)
	}
	var mine, all float64
	for i, total := range totals[:l.seats] {
		odds := 1.0
		for range total - least {
			odds = float64(odds * keeps)
		}
		all += odds
		if i == seat {
			mine = odds
		}
	}
	// A small cost for each card held ranks a narrow loss above a heavy one, which
	// makes a small sample less noisy.
	return int(certain*mine/all) - cardCost*l.hands[seat].Len()
}
