package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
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
	const oneCore = "Rolls a second, one core"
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
		into.add(oneCore, rollsPerSecond(players[i](), b.window/4))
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
	b.atLeast("Simulated rolls ÷ bare loop", ours.over(bare, oneCore), 1./4)
	if err := b.secondCore(ctx); err != nil {
		return err
	}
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

// rollsPerSecond holds the runtime to one core, its garbage collector included.
func rollsPerSecond(play batch, d time.Duration) float64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	rolls := 0
	start := time.Now()
	for seed := uint64(1); rolls == 0 || time.Since(start) < d; seed++ {
		rolls += play(seed)
	}
	return float64(rolls) / time.Since(start).Seconds()
}

const threadRate = "Rolls a second, two cores"

// secondCore runs the real command on two threads, and then as two processes that share nothing.
func (b *bench) secondCore(ctx context.Context) error {
	games := max(2, int(b.window.Seconds()*1e6))
	columns, err := b.compare([]string{"two threads", "two processes"}, func(i int, into *column) error {
		processes := i + 1
		runs := make([]struct{ Moves, Seconds float64 }, processes)
		err := each(processes, processes, func(p int) error {
			command := exec.CommandContext(ctx, b.binary, "simulate", "snakes", "--rules", "plain", "--json",
				"--seats", fmt.Sprint(loadSeats), "--games", fmt.Sprint(games/processes))
			command.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", 2/processes))
			out, err := command.Output()
			if err != nil {
				return err
			}
			return json.Unmarshal(out, &runs[p])
		})
		rate := 0.0
		for _, run := range runs {
			rate += run.Moves / run.Seconds
		}
		into.add(threadRate, rate)
		return err
	})
	if err != nil {
		return err
	}
	b.table(columns, columns[1])
	b.atLeast("Simulating on two threads ÷ two processes", columns[0].over(columns[1], threadRate), 0.95)
	return nil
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
