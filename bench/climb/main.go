// Command climb plays a bot of today against the first release's hard bot, and
// prints its share of the hands and both bots' time for a move.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sobremesa-games/sobremesa/bench/climb/internal/yardstick"
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/climb"
)

// contestant is a bot, and the time that it has taken.
type contestant struct {
	bot          game.Bot[climb.Move]
	moves, spent atomic.Int64
}

func (c *contestant) choose(s game.State[climb.Move], seats int, r *game.Rand) climb.Move {
	seat := s.Turn()
	began := time.Now()
	d := c.bot(&game.Sight[climb.Move]{
		Seat: seat, Seats: seats, Moves: s.Moves(seat, nil), Awaited: true, Rand: r,
		Public: func() any { return s.View(game.Public) }, Private: func() any { return s.View(seat) },
	})
	c.spent.Add(int64(time.Since(began)))
	c.moves.Add(1)
	return d.Move
}

func (c *contestant) msPerMove() float64 {
	return float64(c.spent.Load()) / 1e6 / float64(c.moves.Load())
}

type contest struct {
	seats              int
	seed               uint64
	start              func(*game.Env) game.State[climb.Move]
	challenger, frozen contestant
}

// wins plays a hand. Each deal is played once with the challenger in every seat.
func (c *contest) wins(hand int) bool {
	seeds := game.Rand(c.seed<<32 + uint64(hand/c.seats))
	env := &game.Env{Fast: game.Rand(seeds.Uint64())}
	r := game.Rand(seeds.Uint64())
	seat := hand % c.seats
	s := c.start(env)
	for s.Turn() != game.Over {
		player := &c.frozen
		if s.Turn() == seat {
			player = &c.challenger
		}
		s.Apply(s.Turn(), player.choose(s, c.seats, &r), env)
	}
	left, _ := s.Score(seat)
	return left == 0
}

func main() {
	seats := flag.Int("seats", 4, "seats at the table: the challenger's, and the yardstick in the rest")
	hands := flag.Int("hands", 2000, "hands to play")
	seed := flag.Uint64("seed", 1, "the seed of the deals")
	level := flag.String("bot", "hard", "the challenger: easy, medium or hard")
	flag.Parse()

	start, err := climb.Definition.Setup(climb.Options{GoingOut: climb.GoingOutAny}, *seats)
	if err != nil {
		log.Fatal(err)
	}
	c := &contest{seats: *seats, seed: *seed, start: start}
	c.frozen.bot = yardstick.Hard
	c.challenger.bot = climb.Definition.Bots[game.Level(*level)]
	if c.challenger.bot == nil {
		log.Fatalf("there is no bot %q", *level)
	}
	var next, won atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for hand := int(next.Add(1)); hand <= *hands; hand = int(next.Add(1)) {
				if c.wins(hand - 1) {
					won.Add(1)
				}
			}
		})
	}
	workers.Wait()

	share := float64(won.Load()) / float64(*hands)
	margin := 1.96 * math.Sqrt(share*(1-share)/float64(*hands))
	fmt.Printf("%s wins %.1f%% of %d hands at %d seats (95%% interval %.1f%% to %.1f%%; par %.1f%%)\n",
		*level, 100*share, *hands, *seats, 100*(share-margin), 100*(share+margin), 100/float64(*seats))
	fmt.Printf("a move takes it %.2f ms, and the yardstick %.2f ms: %.2f times as long\n",
		c.challenger.msPerMove(), c.frozen.msPerMove(), c.challenger.msPerMove()/c.frozen.msPerMove())
}
