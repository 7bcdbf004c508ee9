package odds

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"
)

const (
	// done is the share of unfinished games at which the list is complete.
	done = 1e-15
	// maxListed bounds the turns that are listed one by one.
	maxListed = 100_000
	// minListed turns are listed even if the tail is steady sooner.
	minListed = 2000
)

// Length is the distribution of the turn on which one pawn finishes.
type Length struct {
	// Chances lists the chance of finishing on turn 1, 2 and so on.
	Chances []float64
	// Rest is the chance that the game is longer than the list.
	Rest float64
	// Rate, if above 0, is the steady chance that such a game ends on each
	// further turn. The distribution is then known in full.
	Rate float64
}

// CutOff reports whether more than rounding is unknown about the longest games.
func (l Length) CutOff() bool { return l.Rate == 0 && l.Rest > done }

// Beyond is the chance that a game takes more than so many turns. Past the end
// of a list that was cut off, it is an upper bound.
func (l Length) Beyond(turns float64) float64 {
	if listed := float64(len(l.Chances)); turns > listed {
		return l.Rest * l.lasts(turns-listed)
	}
	return l.Rest + floats.Sum(l.Chances[int(turns):])
}

// lasts is the chance that a game in the steady tail outlasts so many more turns.
func (l Length) lasts(turns float64) float64 {
	if turns == 0 {
		return 1
	}
	return math.Exp(turns * math.Log1p(-l.Rate))
}

// Quantile is the first turn by which this share of games has ended. It reports
// false if that lies in the part that was cut off.
func (l Length) Quantile(share float64) (turn float64, ok bool) {
	ended := 0.0
	for i, chance := range l.Chances {
		ended += chance
		if ended >= share-1e-13 {
			return float64(i + 1), true
		}
	}
	if l.Rate == 0 {
		return 0, false
	}
	return float64(len(l.Chances)) + math.Ceil(math.Log((1-share)/l.Rest)/math.Log1p(-l.Rate)), true
}

// Mode is the likeliest of the listed turns, the first of equals. It reports
// false if most games lie in the part that was cut off.
func (l Length) Mode() (turn int, ok bool) {
	top := floats.Max(l.Chances)
	for l.Chances[turn] < top*(1-1e-12) {
		turn++
	}
	return turn + 1, l.Rate > 0 || l.Rest < 0.5
}

// Wins is each seat's chance to finish first. Games in which every pawn outlasts
// a list that was cut off are shared equally, and unsure is their chance.
func (l Length) Wins(seats int) (wins []float64, unsure float64) {
	wins = make([]float64, seats)
	after := l.Rest
	for i := len(l.Chances) - 1; i >= 0; i-- {
		// Earlier seats have had this turn and not finished; later ones have not had it.
		before := after + l.Chances[i]
		for seat := range wins {
			wins[seat] += l.Chances[i] * math.Pow(after, float64(seat)) * math.Pow(before, float64(seats-1-seat))
		}
		after = before
	}
	shares := make([]float64, seats)
	for seat := range shares {
		shares[seat] = l.lasts(float64(seat))
	}
	allOutlast := math.Pow(l.Rest, float64(seats))
	floats.AddScaled(wins, allOutlast/floats.Sum(shares), shares)
	if l.CutOff() && seats > 1 {
		unsure = allOutlast
	}
	return wins, unsure
}

// length plays turn after turn on the pawn's whole distribution, until it is
// used up, the rate of finishing is steady, or the budget runs out.
func (s *solution) length(ctx context.Context, budget int) (Length, error) {
	l := Length{Rest: 1}
	w := newWalk(s)
	for steady := 0; l.Rest > done && w.work < budget && len(l.Chances) < maxListed; {
		if err := ctx.Err(); err != nil {
			return l, err
		}
		finished, rest := w.turn()
		l.Chances = append(l.Chances, finished)
		rate := finished / l.Rest
		l.Rest = rest
		if len(l.Chances) < minListed || len(l.Chances)%17 != 0 {
			continue
		}
		// The rate is steady once it explains the exact mean of the turns that are left.
		steady++
		if math.Abs(rate*w.turnsLeft()/l.Rest-1) > 1e-9 {
			steady = 0
		} else if steady == 3 {
			l.Rate = l.Rest / w.turnsLeft()
			break
		}
	}
	return l, nil
}
