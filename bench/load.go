package main

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/games/snakes"
)

const (
	loadTables = 200
	loadSeats  = 4
	pacedRate  = 1000
	// openAtOnce is how many tables or phones are being set up at one time.
	openAtOnce = 32
)

// endlessBoard is the classic board's first half and then twelve walls of five
// snakes. It can be won, in some ten billion rolls, so no game needs replacing.
var endlessBoard = func() string {
	const firstWall, lastWall, foot = 53, 124, 2
	board := snakes.Plain().Board
	board.Size = 130
	board.Jumps = slices.DeleteFunc(board.Jumps, func(j snakes.Jump) bool { return max(j.From, j.To) >= firstWall })
	for square := firstWall; square <= lastWall; square++ {
		if (square-firstWall)%6 != 5 {
			board.Jumps = append(board.Jumps, snakes.Jump{From: square, To: foot})
		}
	}
	return boardJSON(board)
}()

func boardJSON(board snakes.Board) string {
	text, _ := json.Marshal(board) // a board always marshals
	return string(text)
}

// server is one side, running.
type server struct {
	pids []int
	stop func()
	// open starts a game of Snakes and Ladders with a client on each seat. Each
	// client ticks heard once when it has the game, and then once for each roll.
	open func(c *crowd, seats int, heard *countdown) ([]roller, error)
}

// roller sends a seat's roll, given how many its table has had.
type roller func(made int) error

func (s *server) cpuSeconds() (sum float64) {
	for _, pid := range s.pids {
		sum += cpuSeconds(pid)
	}
	return sum
}

// table has one move under way at a time.
type table struct {
	seats []roller
	heard *countdown
	made  int
}

// move returns when the last client has heard of it.
func (t *table) move(ctx context.Context) (time.Time, error) {
	t.heard.expect(len(t.seats))
	if err := t.seats[t.made%len(t.seats)](t.made); err != nil {
		return time.Time{}, err
	}
	t.made++
	return t.heard.wait(ctx)
}

// load is tables in play on a server.
type load struct {
	*crowd
	server *server
	tables []*table
}

func openLoad(ctx context.Context, s *server, tables, seats int) (*load, error) {
	l := &load{crowd: newCrowd(ctx), server: s, tables: make([]*table, tables)}
	err := each(tables, openAtOnce, func(i int) (err error) {
		t := &table{heard: newCountdown(seats)}
		l.tables[i] = t
		t.seats, err = s.open(l.crowd, seats, t.heard)
		if err == nil {
			_, err = t.heard.wait(l.ctx)
		}
		return err
	})
	if err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

// result is one stretch of play.
type result struct {
	moves, seconds, cpuSeconds, bytes float64
	// waits are the milliseconds from each move to its last client.
	waits []float64
}

func (r result) microsPerMove() float64 { return r.cpuSeconds * 1e6 / r.moves }
func (r result) rate() float64          { return r.moves / r.seconds }
func (r result) p99() float64           { return percentile(r.waits, 0.99) }

// schedule says when a table's nth move is due, or that it has played enough.
// A move with no due time follows the one before at once.
type schedule func(table, n int) (due time.Time, ok bool)

func (l *load) saturate(d time.Duration) (result, error) {
	end := time.Now().Add(d)
	return l.play(func(_, n int) (time.Time, bool) { return time.Time{}, n == 0 || time.Now().Before(end) })
}

func (l *load) advance(moves int) (result, error) {
	return l.play(func(_, n int) (time.Time, bool) { return time.Time{}, n < moves })
}

// pace has the tables move at even intervals, each from a random moment.
func (l *load) pace(d time.Duration, perSecond int) (result, error) {
	interval := time.Duration(len(l.tables)) * time.Second / time.Duration(perSecond)
	offsets, random := make([]time.Duration, len(l.tables)), rand.New(rand.NewPCG(1, 2))
	for i := 1; i < len(offsets); i++ {
		offsets[i] = time.Duration(random.Int64N(int64(interval)))
	}
	start := time.Now()
	return l.play(func(table, n int) (time.Time, bool) {
		offset := offsets[table] + time.Duration(n)*interval
		return start.Add(offset), offset < d
	})
}

func (l *load) play(next schedule) (result, error) {
	waits := make([][]float64, len(l.tables))
	start := time.Now()
	cpu := l.server.cpuSeconds()
	received := l.received.Load()
	err := each(len(l.tables), len(l.tables), func(i int) (err error) {
		var heard time.Time
		for n := 0; ; n++ {
			due, ok := next(i, n)
			if !ok {
				return nil
			}
			// A move that a slow server kept from being sent has waited since it was due.
			from := due
			if due.IsZero() || due.After(heard) {
				if err := l.sleepUntil(due); err != nil {
					return err
				}
				from = time.Now()
			}
			heard, err = l.tables[i].move(l.ctx)
			if err != nil {
				return err
			}
			waits[i] = append(waits[i], milliseconds(heard.Sub(from)))
		}
	})
	r := result{seconds: time.Since(start).Seconds(), cpuSeconds: l.server.cpuSeconds() - cpu, bytes: float64(l.received.Load() - received)}
	r.waits = slices.Concat(waits...)
	r.moves = float64(len(r.waits))
	return r, err
}

func (l *load) sleepUntil(due time.Time) error {
	if due.IsZero() {
		return nil
	}
	return sleep(l.ctx, time.Until(due))
}
