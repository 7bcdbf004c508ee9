package odds

import (
	"gonum.org/v1/gonum/floats"

	"github.com/sobremesa-games/sobremesa/games/snakes"
)

// tiny is a chance that is dropped before it becomes a slow subnormal number.
const tiny = 1e-290

// walk is where the pawn may stand between turns. Its slices are by square.
//
// On most squares a total only shifts the pawn, before any jump, so a roll from
// all of them at once is a few vector operations.
type walk struct {
	*solution
	standing, next, rolling, rolled, spare []float64

	// Squares below closed throw the same dice and cannot overshoot.
	// Of those, only the start may have a rule of its own.
	closed int
	usual  []snakes.Odds
	// leaps lead from the square that such a roll lands on to the end of its jumps.
	leaps   []snakes.Jump
	leaping []float64
	// cancelled is, by square, the chance that a turn which begins there is cancelled.
	cancelled []float64
	work      int
}

func newWalk(s *solution) *walk {
	w := &walk{solution: s, usual: s.totalsFrom(0)}
	for _, squares := range []*[]float64{&w.standing, &w.next, &w.rolling, &w.rolled, &w.spare, &w.cancelled} {
		*squares = make([]float64, s.size+1)
	}
	w.standing[s.options.Start] = 1
	w.closed = max(0, s.size-w.usual[len(w.usual)-1].Total)
	leapt := make([]bool, s.size)
	for square := range s.size {
		w.cancelled[square] = s.cancelChance(square)
		for _, odds := range w.usual {
			if count := square + odds.Total; square < w.closed && square != s.options.Start && !leapt[count] {
				if to := s.rules.Land(square, odds.Total); to != count {
					leapt[count], w.leaps = true, append(w.leaps, snakes.Jump{From: count, To: to})
				}
			}
		}
	}
	w.leaping = make([]float64, len(w.leaps))
	return w
}

func (s *solution) cancelChance(square int) float64 {
	chance := 1.0
	for range s.levels {
		if square == s.size {
			return 0
		}
		square, chance = s.bonus[square].to, chance*s.bonus[square].chance
	}
	return chance
}

// turn plays one turn, and returns the chances of finishing on it and of not having.
func (w *walk) turn() (finished, rest float64) {
	copy(w.rolled, w.standing)
	switch w.options.Sixes {
	case snakes.SixesCancel:
		w.roll(w.rolling, w.standing, true)
		w.roll(w.spare, w.rolling, true)
		floats.Add(w.rolled, w.rolling)
		floats.Add(w.rolled, w.spare)
	case snakes.SixesAgain:
		w.spreadSixes()
	case snakes.SixesNone:
	}
	w.roll(w.next, w.rolled, false)
	finished, w.next[w.size] = w.next[w.size]+w.rolled[w.size], 0
	next := w.next[:len(w.standing)]
	for square, chance := range w.standing {
		if w.levels > 1 {
			next[square] += chance * w.cancelled[square]
		}
		if next[square] < tiny {
			next[square] = 0
		}
	}
	w.work += 8 * w.size
	w.standing, w.next = next, w.standing
	return finished, floats.Sum(next)
}

// roll moves the pawn by one roll, either by the sixes that earn another or by all other totals.
func (w *walk) roll(to, from []float64, sixes bool) {
	clear(to)
	start := w.options.Start
	atStart := from[start]
	from[start] = 0
	for _, odds := range w.usual {
		if w.closed > 0 && w.earnsRoll(odds.Total) == sixes {
			floats.AddScaled(to[odds.Total:][:w.closed], odds.Chance, from[:w.closed])
			w.work += w.closed
		}
	}
	from[start] = atStart
	for i, leap := range w.leaps {
		w.leaping[i], to[leap.From] = to[leap.From], 0
	}
	for i, leap := range w.leaps {
		to[leap.To] += w.leaping[i]
	}
	w.work += 8 * (len(w.leaps) + (w.size-w.closed)*len(w.usual))

	rollFrom := func(square int) {
		if sixes {
			to[w.bonus[square].to] += from[square] * w.bonus[square].chance
			return
		}
		for r := range w.ending(square) {
			to[r.to] += from[square] * r.chance
		}
	}
	if start < w.closed {
		rollFrom(start)
	}
	for square := w.closed; square < w.size; square++ {
		rollFrom(square)
	}
}

// spreadSixes adds up in rolled the squares that a turn of any number of sixes
// rolls from. One sweep follows all that lead forward. Each that leads back is
// followed alone, until nothing is left of it.
func (w *walk) spreadSixes() {
	clear(w.spare)
	for square, bonus := range w.bonus {
		chance := w.rolled[square] * bonus.chance
		switch {
		case chance < tiny:
		case bonus.to > square:
			w.rolled[bonus.to] += chance
		default:
			for at, least := bonus.to, max(tiny, chance*1e-17); chance > least; w.work += 8 {
				w.spare[at] += chance
				if at == w.size {
					break
				}
				at, chance = w.bonus[at].to, chance*w.bonus[at].chance
			}
		}
	}
	floats.Add(w.rolled, w.spare)
	w.work += 6 * w.size
}

func (w *walk) turnsLeft() (turns float64) {
	for square, chance := range w.standing {
		if chance > 0 {
			turns += chance * w.left(square)
		}
	}
	return turns
}
