// Package sim plays many games among bots, on every core, and sums them up.
//
// Each game's seed depends only on its number, and every total is a whole
// number, so a result does not depend on which worker played which game.
package sim

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// MaxGames keeps every total within 64 bits.
const MaxGames = 10_000_000_000

const (
	// A worker claims about this much play at a time: enough that workers seldom
	// touch shared memory, and little enough that they finish together.
	batchTime     = 5 * time.Millisecond
	progressEvery = 250 * time.Millisecond
)

// Plan says what to play.
type Plan struct {
	Config *match.Config
	// Bots has one level for each seat.
	Bots  []game.Level
	Games int64
	Seed  uint64
	// Rotate moves every bot one seat on after each game.
	Rotate bool
	// Workers is how many games run at once; 0 means one for each core.
	Workers int
	// Progress, if set, is told now and then how many games are done.
	Progress func(done int64)
}

// Run plays the plan. If ctx ends first, it reports the games finished by then.
func Run(ctx context.Context, plan Plan) (*Report, error) {
	if plan.Games < 1 || plan.Games > MaxGames {
		return nil, game.Refuse("bad_option", "the number of games is from 1 to %s, not %d", grouped(MaxGames), plan.Games)
	}
	newSimulator, err := plan.Config.Simulator(len(plan.Bots))
	if err != nil {
		return nil, err
	}
	r := &run{Plan: plan, lineup: newLineup(plan.Bots)}
	r.stop.Store(ctx.Err() != nil)
	defer context.AfterFunc(ctx, func() { r.stop.Store(true) })()

	workers := int(min(int64(cmp.Or(plan.Workers, runtime.GOMAXPROCS(0))), plan.Games))
	tallies, failures := make([]*tally, workers), make([]error, workers)
	began := time.Now()
	var group sync.WaitGroup
	for i := range workers {
		group.Go(func() { tallies[i], failures[i] = r.work(newSimulator()) })
	}
	r.wait(&group)
	if err := cmp.Or(failures...); err != nil {
		return nil, err
	}
	for _, other := range tallies[1:] {
		tallies[0].merge(other)
	}
	return r.report(tallies[0], time.Since(began)), nil
}

// cacheLine keeps what one core writes away from what another reads.
type cacheLine [128]byte

type run struct {
	Plan
	lineup        lineup
	stop          atomic.Bool
	_             cacheLine
	claimed, done atomic.Int64
}

func (r *run) wait(group *sync.WaitGroup) {
	finished := make(chan struct{})
	go func() {
		group.Wait()
		close(finished)
	}()
	ticker := time.NewTicker(progressEvery)
	defer ticker.Stop()
	for {
		select {
		case <-finished:
			return
		case <-ticker.C:
			if r.Progress != nil {
				r.Progress(r.done.Load())
			}
		}
	}
}

func (r *run) work(simulator match.Simulator) (t *tally, err error) {
	var number int64
	defer func() {
		if cause := recover(); cause != nil {
			r.stop.Store(true)
			err = game.Refuse("game_failed", "the rules of %s failed in game %d: %v", r.Config.Game.Name, number+1, cause)
		}
	}()
	seats := len(r.Bots)
	t = newTally(seats, len(r.lineup.levels))
	simulator.Seat(r.Bots)
	for batch := int64(1); ; {
		began, end := time.Now(), r.claimed.Add(batch)
		if end-batch >= r.Games {
			return t, nil
		}
		before := t.games
		for number = end - batch; number < min(end, r.Games); number++ {
			if r.stop.Load() {
				return t, nil
			}
			first := 0
			if r.Rotate {
				first = (seats - int(number%int64(seats))) % seats
				simulator.Seat(r.lineup.bots[first : first+seats])
			}
			t.add(simulator.Play(r.Seed+uint64(number)), r.lineup.kinds[first:])
		}
		r.done.Add(t.games - before)
		if time.Since(began) < batchTime {
			batch *= 2
		} else {
			batch = (batch + 1) / 2
		}
	}
}

// lineup is the bots twice over, so that every rotation is a slice of it.
type lineup struct {
	bots []game.Level
	// kinds gives each bot's place in levels, which has each level once.
	kinds  []int
	levels []game.Level
}

func newLineup(bots []game.Level) lineup {
	l := lineup{bots: slices.Concat(bots, bots)}
	for _, level := range l.bots {
		if !slices.Contains(l.levels, level) {
			l.levels = append(l.levels, level)
		}
		l.kinds = append(l.kinds, slices.Index(l.levels, level))
	}
	return l
}
