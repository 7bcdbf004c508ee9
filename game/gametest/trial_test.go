package gametest

import (
	"strconv"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// flawed is a game of ten moves in which seat 1 has a secret, with one flaw built in.
type flawed struct {
	flaw          string
	moves, secret int
	starts        *int
}

func (f *flawed) Turn() int {
	if f.moves >= 10 && f.flaw != "endless" {
		return game.Over
	}
	return f.moves % 2
}

func (f *flawed) Moves(seat int, buf []int) []int {
	if f.flaw == "no host" {
		_ = make([]int, 2)[seat]
	}
	if seat != f.Turn() || f.flaw == "stuck" {
		return buf
	}
	return append(buf, 1, 2)
}

func (f *flawed) Check(seat, m int) error {
	if seat == f.Turn() && (m == 1 || m == 2 && f.flaw != "refuses its own") {
		return nil
	}
	if f.flaw == "refusal changes" {
		f.secret++
	}
	return game.ErrNotYourTurn
}

func (f *flawed) Apply(seat, _ int, env *game.Env) {
	if f.flaw == "impure later" {
		*f.starts++
		f.secret = *f.starts
	}
	if f.moves++; f.flaw == "not private" {
		env.OnlySeat(seat)
	}
}

type numbered struct {
	Seq int `json:"seq"`
}

func (numbered) Tell([]string) string { return "" }

func (f *flawed) Deadline() game.Deadline { return game.Deadline{ID: f.moves, MS: 1000} }

func (f *flawed) Timeout(env *game.Env) {
	if f.flaw == "bad event when late" {
		env.Emit("late", numbered{})
	}
}

func (f *flawed) Score(seat int) (int, int) {
	if f.flaw == "ranks" {
		return 0, seat
	}
	return 0, 1
}

func (f *flawed) View(seat int) any {
	if f.flaw == "blank" {
		return f
	}
	if seat == 1 || f.flaw == "leaks" {
		return f.secret
	}
	return f.moves
}

func TestEachFlawIsFound(t *testing.T) {
	for flaw, want := range map[string]string{
		"": "", "endless": "does not end", "stuck": "has no move", "refuses its own": "is refused", "refusal changes": "changed the state",
		"not private": "OnlySeat", "ranks": "ranks", "leaks": "cannot know", "impure": "starts another game", "bad event when late": `the key "seq"`,
		"impure later": "another state",
		"no host":      "game.Host", "blank": "no exported field", "bad bot": `hard bot's move "9"`,
	} {
		starts := 0
		config, err := match.Of(game.Game[struct{}, int]{
			Bots: map[game.Level]game.Bot[int]{game.Hard: func(*game.Sight[int]) game.Decision[int] { return game.Decision[int]{Move: 9} }},
			Name: "flawed", MinSeats: 2, MaxSeats: 2, Parse: strconv.Atoi,
			Setup: func(struct{}, int) (func(*game.Env) game.State[int], error) {
				return func(env *game.Env) game.State[int] {
					secret := env.IntN(100)
					if flaw == "impure" {
						starts++
						secret += starts
					}
					return &flawed{flaw: flaw, secret: secret, starts: &starts}
				}, nil
			},
		}).Configure(nil)
		if err != nil {
			t.Fatal(err)
		}
		trial := trial[int]{config: config, seats: 2, seed: 1, maxLines: 100, redeal: func(s game.State[int], seat int, _ *game.Rand) game.State[int] {
			other := *s.(*flawed)
			other.secret += 1 - seat
			return &other
		}}
		if flaw == "bad bot" {
			trial.level = game.Hard
		}
		if err := trial.run(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("the flaw %q gives %v, want %q", flaw, err, want)
		}
	}
}
