package chouette

// throwerPoints is what the thrower gets from these dice whoever shouts.
func throwerPoints(made Combination, d Dice) int {
	switch {
	case made == Cul:
		return culPoints(d.pair())
	case made == Chouette:
		return chouettePoints(d.pair())
	case made.Has(Velute):
		return d.velutePoints()
	}
	return 0
}

// prospect is a try at a combination: the chance of making it, and the points
// that the final dice bring on average, made or not.
type prospect struct{ chance, points float64 }

// worth values a prospect when making it, rather than not, is worth swing points.
func (p prospect) worth(swing float64) float64 { return p.chance*swing + p.points }

// chanceOnly is a swing so large that points only break ties.
const chanceOnly = 1e6

// prospect is exact for one throw of the picked dice.
func (book *rulebook) prospect(d Dice, picked pick, target Combination) prospect {
	hits, points := 0, 0
	count := picked.outcomes(d, func(next Dice) {
		made := book.classify(next)
		if made.Has(target) {
			hits++
		}
		points += throwerPoints(made, next)
	})
	return prospect{float64(hits) / float64(count), float64(points) / float64(count)}
}

// bestPick is the dice to pick up for the next throw, and what they promise.
func (book *rulebook) bestPick(d Dice, target Combination, swing float64) (best pick, promise prospect) {
	for picked := pick(1); picked <= allDice; picked++ {
		if p := book.prospect(d, picked, target); best == 0 || p.worth(swing) > promise.worth(swing) {
			best, promise = picked, p
		}
	}
	return best, promise
}

// challengeProspect is exact for a challenged seat that picks up its dice well.
func (book *rulebook) challengeProspect(target Combination) prospect {
	var sum prospect
	count := allDice.outcomes(Dice{}, func(d Dice) {
		made := book.classify(d)
		p := prospect{1, float64(throwerPoints(made, d))}
		if !made.Has(target) {
			_, p = book.bestPick(d, target, chanceOnly)
		}
		sum.chance += p.chance
		sum.points += p.points
	})
	return prospect{sum.chance / float64(count), sum.points / float64(count)}
}

// challengeProspects has the odds of each combination that a seat can be challenged to make.
func (book *rulebook) challengeProspects() map[Combination]prospect {
	odds := map[Combination]prospect{}
	for c := Chouette; c <= ChouetteVelute; c <<= 1 {
		odds[c] = book.challengeProspect(c)
	}
	return odds
}
