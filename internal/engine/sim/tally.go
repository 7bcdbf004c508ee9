package sim

import "github.com/sobremesa-games/sobremesa/internal/engine/match"

// wholeWin is one win in the units that are summed. Up to 16 winners split it
// exactly, and a thousand to within two parts in a million.
const wholeWin = 720720 << 10

// tally is one worker's totals.
type tally struct {
	_                               cacheLine
	games, moves, abandoned, shared int64
	bySeat, byLevel                 []int64
	figures                         []*distribution
	_                               cacheLine
}

func newTally(seats, levels int) *tally {
	const margin = len(cacheLine{}) / 8
	wins := make([]int64, margin+seats+levels+margin)[margin:]
	return &tally{bySeat: wins[:seats], byLevel: wins[seats : seats+levels]}
}

// add counts a game in which each seat held a bot of the level kinds[seat].
func (t *tally) add(o *match.Outcome, kinds []int) {
	t.games++
	t.moves += int64(o.Moves)
	if o.Abandoned {
		t.abandoned++
		return
	}
	share := int64(wholeWin)
	if len(o.Winners) > 1 {
		t.shared++
		share /= int64(len(o.Winners))
	}
	for _, seat := range o.Winners {
		t.bySeat[seat] += share
		t.byLevel[kinds[seat]] += share
	}
	if len(o.Measures) == 0 {
		t.figure(0, "moves").add(o.Moves)
	}
	for i, m := range o.Measures {
		t.figure(i, m.Name).add(m.Value)
	}
}

func (t *tally) figure(i int, name string) *distribution {
	if i == len(t.figures) {
		t.figures = append(t.figures, newDistribution(name))
	}
	return t.figures[i]
}

func (t *tally) merge(other *tally) {
	t.games += other.games
	t.moves += other.moves
	t.abandoned += other.abandoned
	t.shared += other.shared
	for seat, wins := range other.bySeat {
		t.bySeat[seat] += wins
	}
	for kind, wins := range other.byLevel {
		t.byLevel[kind] += wins
	}
	for i, d := range other.figures {
		t.figure(i, d.name).merge(d)
	}
}
