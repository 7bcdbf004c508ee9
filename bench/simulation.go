package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// batch plays for a moment, and says how many rolls that was.
type batch func(seed uint64) (rolls int)

func (b *bench) simulation(ctx context.Context) error {
	const oneCore, gain = "Rolls a second, one core", "Gain on two cores"
	newSimulator, err := simulators(match.Of(snakes.Definition), match.Options{"rules": json.RawMessage(`"plain"`)})
	if err != nil {
		return err
	}
	players := []func() batch{func() batch { return realGames(newSimulator()) }, bareLoop}
	names := []string{"Sobremesa", "bare loop"}
	if !b.oursOnly {
		names = append(names, "boardgame.io")
	}
	columns, err := b.compare(names, func(i int, into *column) error {
		if i == len(players) {
			rate, err := b.reducerRate(ctx)
			into.add(oneCore, rate)
			return err
		}
		one := rollsPerSecond(players[i], 1, b.window/4)
		into.add(oneCore, one)
		into.add(gain, rollsPerSecond(players[i], 2, b.window/4)/one)
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	b.note("Snakes and Ladders: the classic board, plain rules, %d seats.", loadSeats)
	b.table(columns, columns[1:]...)
	ours, bare := columns[0], columns[1]
	for _, peer := range columns[2:] {
		b.atLeast("Simulated rolls ÷ "+peer.name, ours.over(peer, oneCore), 3000)
	}
	b.atLeast("Simulated rolls ÷ bare loop", ours.over(bare, oneCore), 1./8)
	b.atLeast("Simulated rolls ÷ bare loop (stretch)", ours.over(bare, oneCore), 1./4)
	b.atLeast("Gain on two cores ÷ that of two bare loops", ours.over(bare, gain), 0.9)
	return b.allocations()
}

func simulators(g *match.Game, options match.Options) (func() match.Simulator, error) {
	config, err := g.Configure(options)
	if err != nil {
		return nil, err
	}
	return config.Simulator(loadSeats)
}

func realGames(simulator match.Simulator) batch {
	const games = 1000
	return func(seed uint64) (rolls int) {
		for i := range uint64(games) {
			rolls += simulator.Play(seed*games + i).Moves
		}
		return rolls
	}
}

// bareWins keeps the compiler from dropping the bare loop.
var bareWins atomic.Int64

func bareLoop() batch {
	const last, rolls = 100, 500_000
	board := snakes.Plain().Board
	var leadsTo [last + 1]int
	for square := range leadsTo {
		leadsTo[square] = board.LeadsTo(square)
	}
	return func(seed uint64) int {
		chance, wins := game.Rand(seed), int64(0)
		var pawns [loadSeats]int
		for roll := range uint(rolls) {
			if to := pawns[roll%loadSeats] + 1 + chance.IntN(6); to <= last {
				pawns[roll%loadSeats] = leadsTo[to]
				if leadsTo[to] == last {
					pawns, wins = [loadSeats]int{}, wins+1
				}
			}
		}
		bareWins.Add(wins)
		return rolls
	}
}

// rollsPerSecond holds the runtime to that many cores, its garbage collector included.
func rollsPerSecond(newPlayer func() batch, cores int, d time.Duration) float64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	var rolls atomic.Int64
	var seeds atomic.Uint64
	var players sync.WaitGroup
	start := time.Now()
	for range cores {
		players.Go(func() {
			for play, more := newPlayer(), true; more; more = time.Since(start) < d {
				rolls.Add(int64(play(seeds.Add(1))))
			}
		})
	}
	players.Wait()
	return float64(rolls.Load()) / time.Since(start).Seconds()
}

func (b *bench) reducerRate(ctx context.Context) (float64, error) {
	out, err := b.node(ctx, "boardgame-simulate.js", boardJSON(snakes.Plain().Board), fmt.Sprint(loadSeats), fmt.Sprint(b.window.Milliseconds())).Output()
	if err != nil {
		return 0, err
	}
	return strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
}

// allocations plays short games and as many long ones. Starting them costs the
// same, so whatever more the long ones allocate is for their moves.
func (b *bench) allocations() error {
	const games, perGame, perMove = 200, "Allocations per game", "Allocations per move"
	var columns []*column
	for _, g := range builtin.Games() {
		newSimulator, err := simulators(g, nil)
		if err != nil {
			return err
		}
		simulator := newSimulator()
		seeds := make([]uint64, games)
		lengths := make([]int, games)
		for i := range seeds {
			seeds[i], lengths[i] = uint64(i), simulator.Play(uint64(i)).Moves
		}
		slices.SortFunc(seeds, func(a, b uint64) int { return cmp.Compare(lengths[a], lengths[b]) })
		short, shortMoves := countAllocations(simulator, seeds[:games/2])
		long, longMoves := countAllocations(simulator, seeds[games/2:])
		c := newColumn(g.Title)
		c.add(perGame, (short+long)/games)
		c.add(perMove, (long-short)/(longMoves-shortMoves))
		b.atMost(perMove+", "+g.Title, c.median(perMove), 0)
		columns = append(columns, c)
	}
	b.table(columns)
	return nil
}

// countAllocations takes the least of some tries, since the runtime allocates now and then too.
func countAllocations(simulator match.Simulator, seeds []uint64) (allocations, moves float64) {
	allocations = math.Inf(1)
	for range 3 {
		var before, after runtime.MemStats
		moves = 0
		runtime.ReadMemStats(&before)
		for _, seed := range seeds {
			moves += float64(simulator.Play(seed).Moves)
		}
		runtime.ReadMemStats(&after)
		allocations = min(allocations, float64(after.Mallocs-before.Mallocs))
	}
	return allocations, moves
}
