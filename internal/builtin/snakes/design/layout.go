package design

import (
	"context"
	"math"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/snakes"
)

const (
	// candidates is how many places are compared for each jump.
	candidates = 40
	// Haste is how much a jump's effect on the game's length counts against its looks. At maxHaste looks no longer count.
	maxHaste = 20
	// neighbours bounds how many other jumps a place is compared with.
	neighbours = 600
)

// layout is a board in the making.
type layout struct {
	board snakes.Board
	// usable are the squares that a jump may touch, and free those that none does.
	usable, free []int
	centres      []point
	random       game.Rand
}

// point is in squares, from the bottom left.
type point struct{ x, y float64 }

func freeSquares(b snakes.Board, start int) (squares []int) {
	for square := b.First + 1; square < b.Size; square++ {
		if square != start {
			squares = append(squares, square)
		}
	}
	return squares
}

func newLayout(b snakes.Board, start int, random game.Rand) *layout {
	l := &layout{board: b, usable: freeSquares(b, start), centres: make([]point, b.Size+1), random: random}
	for square := range l.centres {
		row, column, _ := b.Position(square)
		l.centres[square] = point{float64(column), float64(row)}
	}
	return l
}

func (l *layout) restore(jumps []snakes.Jump) {
	used := make([]bool, l.board.Size+1)
	for _, j := range jumps {
		used[j.From], used[j.To] = true, true
	}
	l.board.Jumps = jumps
	l.free = slices.DeleteFunc(slices.Clone(l.usable), func(square int) bool { return used[square] })
}

// scatter lays all the jumps afresh, the two kinds by turns so that neither
// gets the best places.
func (l *layout) scatter(ctx context.Context, snakeCount, ladderCount int) error {
	l.restore([]snakes.Jump{})
	for down, up := 0, 0; down+up < snakeCount+ladderCount && ctx.Err() == nil; {
		if up == ladderCount || down < snakeCount && down*ladderCount <= up*snakeCount {
			l.place(false, 0)
			down++
		} else {
			l.place(true, 0)
			up++
		}
	}
	return ctx.Err()
}

// move takes a jump up and lays it elsewhere.
func (l *layout) move(index int, haste float64) {
	j := l.board.Jumps[index]
	l.board.Jumps = slices.Delete(l.board.Jumps, index, index+1)
	for _, square := range []int{j.From, j.To} {
		if at, _ := slices.BinarySearch(l.free, square); square < l.board.Size {
			l.free = slices.Insert(l.free, at, square)
		}
	}
	if math.Abs(haste) < maxHaste/2 || l.random.IntN(3) == 0 {
		l.place(j.To > j.From, haste)
	} else {
		l.lay(l.stretched(j))
	}
}

// stretched moves one end at random, since an extreme target needs jumps that no
// rule of thumb would pick. Only here may ladders lead to the last square.
func (l *layout) stretched(j snakes.Jump) snakes.Jump {
	moved, square := j, l.free[l.random.IntN(len(l.free))]
	switch choice := l.random.IntN(8); {
	case choice == 0:
		moved.To = l.board.Size
	case choice < 4:
		moved.To = square
	default:
		moved.From = square
	}
	if (moved.To-moved.From)*(j.To-j.From) <= 0 {
		return j
	}
	return moved
}

func (l *layout) lay(j snakes.Jump) {
	l.board.Jumps = append(l.board.Jumps, j)
	for _, square := range []int{j.From, j.To} {
		if at, free := slices.BinarySearch(l.free, square); free {
			l.free = slices.Delete(l.free, at, at+1)
		}
	}
}

func (l *layout) moveWork() int { return 8 * candidates * min(len(l.board.Jumps), neighbours) }

// place lays the best of a few random jumps. Haste above 0 favours those that
// shorten the game, and below 0 those that lengthen it.
func (l *layout) place(ladder bool, haste float64) {
	// Jumps should differ in length, so each is given a height to aim for.
	rows := 1 + float64(min(l.board.Rows(), 16))*0.5*math.Pow(l.share(), 1.5)
	reach := int((rows + 1) * (1 + math.Abs(haste)) * float64(l.board.Columns))
	care := 1 - math.Abs(haste)/maxHaste
	var best snakes.Jump
	least := math.Inf(1)
	for range candidates {
		j := l.candidate(reach)
		if !ladder {
			j.From, j.To = j.To, j.From
		}
		rise := float64(j.To-j.From) / float64(l.board.Columns)
		if cost := care*l.ugliness(j, rows) - haste*rise; cost < least {
			best, least = j, cost
		}
	}
	l.lay(best)
}

func (l *layout) share() float64 { return float64(l.random.Uint64()>>11) / (1 << 53) }

// candidate is a ladder between two free squares at most reach free squares apart.
func (l *layout) candidate(reach int) snakes.Jump {
	gap := 1 + l.random.IntN(min(reach, len(l.free)-1))
	low := l.random.IntN(len(l.free) - gap)
	return snakes.Jump{From: l.free[low], To: l.free[low+gap]}
}

// ugliness is high for a jump that lies flat, misses its height, or crosses or
// crowds another.
func (l *layout) ugliness(j snakes.Jump, rows float64) float64 {
	a, b := l.centres[j.From], l.centres[j.To]
	wide, high := math.Abs(a.x-b.x), math.Abs(a.y-b.y)
	cost := 0.7*math.Abs(high-rows) + 2*max(0, wide-high)
	if high == 0 {
		cost += 10
	}
	if wide == 0 {
		cost += 0.5
	}
	const near = 1.6
	for _, other := range l.board.Jumps[max(0, len(l.board.Jumps)-neighbours):] {
		c, d := l.centres[other.From], l.centres[other.To]
		if min(c.y, d.y) > max(a.y, b.y)+near || max(c.y, d.y) < min(a.y, b.y)-near {
			continue
		}
		if side(a, b, c)*side(a, b, d) < 0 && side(c, d, a)*side(c, d, b) < 0 {
			cost += 3
		}
		for _, gap := range [...]float64{distance(a, c, d), distance(b, c, d), distance(c, a, b), distance(d, a, b)} {
			cost += 1.5 * max(0, near-gap) * max(0, near-gap)
		}
	}
	return cost
}

// side is above 0 if p lies left of the line from a to b.
func side(a, b, p point) float64 { return (b.x-a.x)*(p.y-a.y) - (b.y-a.y)*(p.x-a.x) }

// distance is from p to the segment between a and b.
func distance(p, a, b point) float64 {
	dx, dy := b.x-a.x, b.y-a.y
	along := min(1, max(0, ((p.x-a.x)*dx+(p.y-a.y)*dy)/(dx*dx+dy*dy)))
	x, y := a.x+along*dx-p.x, a.y+along*dy-p.y
	return math.Sqrt(x*x + y*y)
}
