package sim_test

import (
	"context"
	"encoding/csv"
	"errors"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/sim"
)

// highCard has each seat name 0 or 1, and the highest share the win. The easy
// bot names 0 and the hard one 1. Its length is one draw of chance.
type highCard struct {
	named        []int
	seats, drawn int
	endless      bool
}

func (h *highCard) Turn() int {
	if len(h.named) == h.seats {
		return game.Over
	}
	return len(h.named)
}

func (*highCard) Moves(_ int, buf []int) []int { return append(buf, 0, 1) }
func (*highCard) Check(int, int) error         { return nil }
func (*highCard) View(int) any                 { return nil }

func (h *highCard) Apply(_, move int, _ *game.Env) {
	if !h.endless {
		h.named = append(h.named, move)
	}
}

func (h *highCard) Score(seat int) (points, rank int) {
	return h.named[seat], 1 + slices.Max(h.named) - h.named[seat]
}

func (h *highCard) Measure(report func(string, int)) {
	report("pips", h.drawn)
	report("=even", 1-h.drawn&1)
}

func die(h *highCard, env *game.Env) { h.drawn = 1 + env.IntN(6) }

func plan(t *testing.T, begin func(*highCard, *game.Env), games int64, bots ...game.Level) sim.Plan {
	t.Helper()
	always := func(move int) game.Bot[int] {
		return func(*game.Sight[int]) game.Decision[int] { return game.Decision[int]{Move: move} }
	}
	config, err := match.Of(game.Game[struct{}, int]{
		Name: "high", MinSeats: 1, MaxSeats: 20, Parse: strconv.Atoi,
		Bots: map[game.Level]game.Bot[int]{game.Easy: always(0), game.Hard: always(1)},
		Setup: func(_ struct{}, seats int) (func(*game.Env) game.State[int], error) {
			return func(env *game.Env) game.State[int] {
				h := &highCard{seats: seats}
				begin(h, env)
				return h
			}, nil
		},
	}).Configure(nil)
	if err != nil {
		t.Fatal(err)
	}
	return sim.Plan{Config: config, Games: games, Bots: bots, Seed: 1}
}

func run(t *testing.T, p sim.Plan) *sim.Report {
	t.Helper()
	r, err := sim.Run(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	r.Seconds = 0
	return r
}

func TestASeedGivesOneResultOnAnyNumberOfCores(t *testing.T) {
	wide := func(h *highCard, env *game.Env) { h.drawn = env.IntN(100_000) - 500 }
	p := plan(t, wide, 5003, game.Random, game.Easy, game.Random)
	p.Rotate, p.Workers = true, 1
	want := run(t, p)
	for _, p.Workers = range []int{2, 7} {
		if got := run(t, p); !reflect.DeepEqual(got, want) {
			t.Errorf("%d workers give %+v, and one gives %+v", p.Workers, got, want)
		}
	}
	if p.Seed = 1 << 40; reflect.DeepEqual(run(t, p), want) {
		t.Error("another seed gives the same result")
	}
}

func TestSharedWinsAreSplit(t *testing.T) {
	r := run(t, plan(t, die, 100, game.Hard, game.Easy, game.Hard))
	if !slices.Equal(r.Wins, []float64{0.5, 0, 0.5}) || r.Shared != 1 || r.Games != 100 || r.Moves != 300 {
		t.Errorf("%+v", r)
	}
	// Wilson's intervals for 50 and for 0 in 100.
	for seat, want := range []sim.Interval{{0.4038, 0.5962}, {0, 0.0370}} {
		if got := r.Intervals[seat]; math.Abs(got[0]-want[0])+math.Abs(got[1]-want[1]) > 1e-4 {
			t.Errorf("seat %d's interval is %v, want %v", seat, got, want)
		}
	}
}

func TestRotationFollowsTheBots(t *testing.T) {
	p := plan(t, die, 400, game.Easy, game.Hard, game.Easy, game.Easy)
	p.Rotate = true
	r := run(t, p)
	easy, hard := r.ByBot[0], r.ByBot[1]
	if !slices.Equal(r.Wins, []float64{0.25, 0.25, 0.25, 0.25}) || easy.Seats != 3 || easy.Wins != 0 || hard.Bot != game.Hard || hard.Wins != 1 {
		t.Errorf("%+v", r)
	}
}

func TestFigures(t *testing.T) {
	var next atomic.Int64
	counting := func(h *highCard, _ *game.Env) {
		if h.drawn = int(next.Add(1)); h.drawn == 100 {
			h.drawn = 1_000_001
		}
	}
	f := run(t, plan(t, counting, 100, game.Easy)).Figures[0]
	if f.Mean != 10049.51 || f.Min != 1 || f.P10 != 10 || f.Median != 50 || f.P90 != 90 || f.P99 != 99 || f.Max != 1_000_001 || math.Abs(f.Stddev/99995-1) > 1e-3 {
		t.Errorf("%+v", f)
	}
	bars := f.Histogram
	if len(bars) != 11 || bars[0] != (sim.Bar{From: 0, To: 9, Games: 9}) || bars[10] != (sim.Bar{From: 100, To: 1_000_001, Games: 1}) {
		t.Errorf("%+v", bars)
	}
}

func TestAnEndlessGameIsAbandoned(t *testing.T) {
	r := run(t, plan(t, func(h *highCard, _ *game.Env) { h.endless = true }, 1, game.Random))
	if r.Abandoned != 1 || r.Moves != match.MaxMoves || r.Wins[0] != 0 || len(r.Figures) != 0 {
		t.Errorf("%+v", r)
	}
	contains(t, text(t, r), "Abandoned at 1,000,000 moves: 1 game")
}

func TestAnInterruptedRunReportsWhatItHas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var started atomic.Int64
	p := plan(t, func(*highCard, *game.Env) {
		if started.Add(1) == 50 {
			cancel()
		}
	}, sim.MaxGames, game.Hard, game.Easy)
	r, err := sim.Run(ctx, p)
	if err != nil || !r.Interrupted || r.Games != started.Load() || r.Wins[0] != 1 {
		t.Fatalf("%+v, %v", r, err)
	}
	if r, err = sim.Run(ctx, p); err != nil || r.Games != 0 || r.Wins[0] != 0 {
		t.Fatalf("before any game: %+v, %v", r, err)
	}
	contains(t, text(t, r), "Interrupted")
}

func TestRefusals(t *testing.T) {
	_, err := sim.Run(t.Context(), plan(t, func(*highCard, *game.Env) { panic("no cards") }, 1000, game.Easy))
	if game.Code(err) != "game_failed" || !strings.Contains(err.Error(), "no cards") {
		t.Errorf("rules that panic: %v", err)
	}
	if _, err = sim.Run(t.Context(), plan(t, die, 1)); !errors.Is(err, game.ErrBadPlayers) {
		t.Errorf("no bots: %v", err)
	}
	if _, err = sim.Run(t.Context(), plan(t, die, 0, game.Easy)); !errors.Is(err, game.ErrBadOption) {
		t.Errorf("no games: %v", err)
	}
}

func text(t *testing.T, r *sim.Report) string {
	t.Helper()
	var out strings.Builder
	if err := r.WriteText(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func contains(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func TestText(t *testing.T) {
	four := func(h *highCard, _ *game.Env) { h.drawn = 4 }
	contains(t, text(t, run(t, plan(t, four, 1000, game.Easy, game.Hard))),
		"1,000 games, 2 seats, 2,000 moves", "1 hard 100.00% 99.62% to 100.00%", "pips 4.00", "Length in pips 4 100.00% ████")
	contains(t, text(t, run(t, plan(t, die, 50, slices.Repeat([]game.Level{game.Easy}, 20)...))),
		"Each seat won from 5.00% to 5.00%", "shared the win in 100.00%", "=even: in ")
	contains(t, sim.ProgressLine(2500, 10_000, 10*time.Second), "2,500 of 10,000 games (25%), about 31s left")
}

func TestCSVKeepsTextAsText(t *testing.T) {
	r := run(t, plan(t, die, 10, game.Hard, game.Easy))
	for seed, want := range map[string]string{"=1+1": "'=1+1", "007": "'007", " @x": "' @x", "a;-2": "a;'-2", `Ana, "b"`: `Ana, "b"`} {
		var out strings.Builder
		r.Seed = seed
		if err := r.WriteCSV(&out); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
		if err != nil || rows[2][3] != want {
			t.Fatalf("the seed %q: %v in\n%s", seed, err, &out)
		}
		contains(t, out.String(), "seat,0,hard,1,0.72", "figure,'=even,mean,", "histogram,pips,games,")
	}
}
