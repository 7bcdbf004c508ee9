package snakes_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/snakes"
)

// anyOptions have a board that is valid by itself, but perhaps not playable.
func anyOptions(t *rapid.T) snakes.Options {
	b := snakes.Board{Size: rapid.IntRange(2, 30).Draw(t, "size"), Columns: 5, First: rapid.IntRange(0, 1).Draw(t, "first")}
	for from := b.First; from < b.Size; from++ {
		if to := rapid.IntRange(b.First, b.Size).Draw(t, "to"); to != from && rapid.IntRange(0, 4).Draw(t, "jump") == 3 {
			b.Jumps = append(b.Jumps, snakes.Jump{From: from, To: to})
		}
	}
	return snakes.Options{
		Board:   b,
		Finish:  rapid.SampledFrom([]snakes.Finish{"exact", "over", "bounce"}).Draw(t, "finish"),
		Sixes:   rapid.SampledFrom([]snakes.Sixes{"cancel", "none", "again"}).Draw(t, "sixes"),
		Chains:  rapid.SampledFrom([]snakes.Chains{"follow", "once"}).Draw(t, "chains"),
		Until:   rapid.SampledFrom([]snakes.Until{"first", "last"}).Draw(t, "until"),
		Enter:   rapid.SampledFrom([]snakes.Enter{"any", "any", "six"}).Draw(t, "enter"),
		Faces:   rapid.SampledFrom([][]int{{1, 2, 3, 4, 5, 6}, {1, 6}, {2, 3}, {3}, {6}, {1, 1, 40}}).Draw(t, "faces"),
		Dice:    rapid.IntRange(1, 3).Draw(t, "dice"),
		Capture: rapid.Bool().Draw(t, "capture"),
		Start:   rapid.IntRange(0, b.Size-1).Draw(t, "start"),
	}
}

// naive follows the written rules step by step, with no tables.
type naive struct{ snakes.Options }

func (n naive) totals(square int) []int {
	dice, totals := n.Dice, []int{0}
	if n.Finish == "exact" && n.Board.Size-square < dice*slices.Min(n.Faces) {
		dice = 1
	}
	for range dice {
		var next []int
		for _, total := range totals {
			for _, face := range n.Faces {
				next = append(next, total+face)
			}
		}
		totals = next
	}
	return totals
}

func (n naive) land(square, total int) int {
	to, size := square+total, n.Board.Size
	switch {
	case n.Enter == "six" && square == n.Start && total != 6, to > size && n.Finish == "exact":
		return square
	case to > size && n.Finish == "over":
		to = size
	case to > size:
		to = max(0, 2*size-to)
	}
	for to = n.Board.LeadsTo(to); n.Chains == "follow" && n.Board.Delta(to) != 0; {
		to = n.Board.LeadsTo(to)
	}
	return to
}

func (n naive) loops() bool {
	return n.Chains == "follow" && slices.ContainsFunc(n.Board.Jumps, func(j snakes.Jump) bool {
		for range n.Board.Size {
			j.To = n.Board.LeadsTo(j.To)
		}
		return n.Board.Delta(j.To) != 0
	})
}

// reach marks the squares on which a later turn can begin, or the pawn finish.
func (n naive) reach(square, sixes int, found map[int]bool) map[int]bool {
	if sixes == 0 && found[square] {
		return found
	}
	if sixes == 0 || square == n.Board.Size {
		found[square] = true
	}
	if square == n.Board.Size {
		return found
	}
	for _, total := range slices.Compact(slices.Sorted(slices.Values(n.totals(square)))) {
		if total != 6 || n.Sixes != "cancel" {
			n.reach(n.land(square, total), 0, found)
		} else if sixes < 2 {
			n.reach(n.land(square, total), sixes+1, found)
		}
	}
	return found
}

func (n naive) fault() string {
	if n.loops() {
		return "jump_loop"
	}
	for square := range n.reach(n.Start, 0, map[int]bool{}) {
		if !n.reach(square, 0, map[int]bool{})[n.Board.Size] {
			return "unwinnable"
		}
	}
	return ""
}

func TestTablesAgreeWithTheWrittenRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := naive{anyOptions(t)}
		rules, err := snakes.NewRules(n.Options)
		if game.Code(err) != n.fault() {
			t.Fatalf("got %v, want the fault %q", err, n.fault())
		}
		for square := 0; err == nil && square < n.Board.Size; square++ {
			chances, throws := map[int]float64{}, n.totals(square)
			for _, total := range throws {
				chances[total] += 1 / float64(len(throws))
			}
			for _, odds := range rules.Totals(square) {
				if got, want := rules.Land(square, odds.Total), n.land(square, odds.Total); got != want {
					t.Fatalf("%d from %d lands on %d, want %d", odds.Total, square, got, want)
				}
				chances[odds.Total] -= odds.Chance
			}
			for total, gap := range chances {
				if math.Abs(gap) > 1e-12 {
					t.Fatalf("the chance of %d from %d is off by %v", total, square, gap)
				}
			}
		}
	})
}

// The simulator takes a shorter path than a table, and a page knows only events.
func TestSilentPlayAndEventsTellTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o, seats := anyOptions(t), rapid.IntRange(1, snakes.Definition.MaxSeats).Draw(t, "seats")
		start, err := snakes.Definition.Setup(o, seats)
		if err != nil {
			return
		}
		var events heard
		seed := game.Rand(rapid.Uint64().Draw(t, "seed"))
		silence, table := &game.Env{Fast: seed}, &game.Env{Source: &seed, Listener: &events}
		simulated, served := start(silence), start(table)
		drawn := slices.Repeat([]int{o.Start}, seats)
		for rolls := 0; rolls < 200 && served.Turn() != game.Over; rolls++ {
			events = nil
			simulated.Apply(simulated.Turn(), snakes.Move{}, silence)
			served.Apply(served.Turn(), snakes.Move{}, table)

			roll := events[0].(snakes.Roll)
			if drawn[roll.Seat] != roll.From || roll.From == o.Board.Size || roll.Again && served.Turn() != roll.Seat {
				t.Fatalf("%+v cannot follow %v", roll, drawn)
			}
			for i, from := range roll.Via {
				if o.Board.LeadsTo(from) != append(roll.Via, roll.To)[i+1] {
					t.Fatalf("%+v takes a jump that the board lacks", roll)
				}
			}
			drawn[roll.Seat] = roll.To
			for _, seat := range roll.Captured {
				drawn[seat] = o.Start
			}
			for seat, want := range drawn {
				if got, _ := simulated.Score(seat); got != want || simulated.Turn() != served.Turn() {
					t.Fatalf("after %+v, seat %d is on %d, and events put it on %d", roll, seat, got, want)
				}
			}
		}
	})
}
