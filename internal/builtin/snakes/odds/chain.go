package odds

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/markov"
)

const six = 6

// roll is where a total leads, and its chance.
type roll struct {
	to     int
	chance float64
}

// solution is a game as a chain. A state is a square. Where a third six cancels
// the turn, a square has two: a turn begins there, or its last roll is made there.
type solution struct {
	options snakes.Options
	rules   *snakes.Rules
	size    int
	// levels is how many rolls a turn may have under that rule, and otherwise 1.
	// stride is the number of states for each square.
	levels, stride int
	// totals holds what may be thrown, by the number of dice.
	totals map[int][]snakes.Odds
	// bonus is, by square, the six that earns another roll unless it finishes. Its chance may be 0.
	bonus []roll

	chain markov.Chain
	// turns is, by state, the mean number still to play.
	turns []float64
}

func solve(ctx context.Context, o snakes.Options, effort Effort) (*solution, error) {
	rules, err := snakes.NewRules(o)
	switch {
	case err != nil:
		return nil, err
	case o.Capture:
		return nil, ErrCapture
	case o.Board.Size*len(rules.Totals(0)) > effort.rolls:
		return nil, game.Refuse("too_large", "squares times dice totals is over the limit of %d here; `sobremesa snakes analyze` has no such limit", effort.rolls)
	}
	o.Board.Jumps = slices.SortedFunc(slices.Values(o.Board.Jumps), func(a, b snakes.Jump) int { return cmp.Compare(a.From, b.From) })
	s := &solution{options: o, rules: rules, size: o.Board.Size, levels: 1, stride: 1}
	if o.Sixes == snakes.SixesCancel {
		s.levels, s.stride = 3, 2
	}
	s.tabulate()
	s.link()
	if err := s.chain.Factor(ctx, effort.hubs); errors.Is(err, markov.ErrTooManyHubs) {
		return nil, game.Refuse("too_large", "under these rules an exact answer is limited to about %d snakes; `sobremesa simulate snakes` measures any board", effort.hubs/s.levels)
	} else if err != nil {
		return nil, err
	}
	s.turns = s.chain.Costs(s.perTurn(func(int) float64 { return 1 }))
	if s.mean() < 1e300 {
		return s, nil
	}
	return nil, ErrTooLong
}

func (s *solution) tabulate() {
	s.totals, s.bonus = map[int][]snakes.Odds{}, make([]roll, s.size)
	for square := range s.size {
		if dice := s.rules.Dice(square); s.totals[dice] == nil {
			s.totals[dice] = s.rules.Totals(square)
		}
		for _, odds := range s.totalsFrom(square) {
			if s.earnsRoll(odds.Total) {
				s.bonus[square] = roll{s.rules.Land(square, odds.Total), odds.Chance}
			}
		}
	}
}

func (s *solution) totalsFrom(square int) []snakes.Odds { return s.totals[s.rules.Dice(square)] }

// ending yields the rolls from a square that end a turn.
func (s *solution) ending(square int) iter.Seq[roll] {
	return func(yield func(roll) bool) {
		for _, odds := range s.totalsFrom(square) {
			if !s.earnsRoll(odds.Total) && !yield(roll{s.rules.Land(square, odds.Total), odds.Chance}) {
				return
			}
		}
	}
}

func (s *solution) earnsRoll(total int) bool {
	return total == six && s.options.Sixes != snakes.SixesNone
}

// cancels reports whether one more six would cancel the turn.
func (s *solution) cancels(sixes int) bool { return s.levels > 1 && sixes == s.levels-1 }

// state is where a turn begins on a square.
func (s *solution) state(square int) int {
	if square == s.size {
		return markov.End
	}
	return square * s.stride
}

// link builds the chain.
func (s *solution) link() {
	s.chain.Grow(s.size * (len(s.totalsFrom(0)) + s.levels))
	for square := range s.size {
		s.chain.AddState()
		if s.levels > 1 {
			s.linkSixes(square)
			s.chain.AddState()
		} else {
			s.chain.AddStep(s.state(s.bonus[square].to), s.bonus[square].chance)
		}
		for r := range s.ending(square) {
			s.chain.AddStep(s.state(r.to), r.chance)
		}
	}
}

// linkSixes leads from a turn's beginning to its last roll, after up to two sixes.
// A cancelled turn leads from a square to itself, which the chain leaves out.
func (s *solution) linkSixes(origin int) {
	square, reach := origin, 1.0
	for sixes := 0; sixes < s.levels && reach > 0; sixes++ {
		if square == s.size {
			s.chain.AddStep(markov.End, reach)
			return
		}
		bonus := s.bonus[square]
		s.chain.AddStep(s.state(square)+1, reach*(1-bonus.chance))
		square, reach = bonus.to, reach*bonus.chance
	}
}

// perTurn gives each state the mean cost of its step, when a turn costs what
// the square that it ends on says.
func (s *solution) perTurn(cost func(end int) float64) []float64 {
	costs, lastRoll := make([]float64, s.size*s.stride), make([]float64, s.size)
	for square := range s.size {
		for r := range s.ending(square) {
			lastRoll[square] += r.chance * cost(r.to)
		}
	}
	for origin := range s.size {
		square := origin
		reach := 1.0
		sum := 0.0
		for sixes := 0; sixes < s.levels && reach > 0; sixes++ {
			sum += reach * lastRoll[square]
			square, reach = s.bonus[square].to, reach*s.bonus[square].chance
			if reach > 0 && s.cancels(sixes) {
				sum += reach * cost(origin)
			} else if square == s.size {
				sum, reach = sum+reach*cost(square), 0
			}
		}
		costs[s.state(origin)] = sum
	}
	return costs
}

// left is the mean number of turns still to play from a square.
func (s *solution) left(square int) float64 {
	if square == s.size {
		return 0
	}
	return s.turns[s.state(square)]
}

func (s *solution) mean() float64 { return s.left(s.options.Start) }

// stdDev uses (1+T)² = 1 + 2T + T², in units of the mean so as not to overflow.
func (s *solution) stdDev() float64 {
	mean := s.mean()
	squares := s.chain.Costs(s.perTurn(func(end int) float64 { return (1 + 2*s.left(end)) / mean / mean }))
	return mean * math.Sqrt(max(0, squares[s.state(s.options.Start)]-1))
}
