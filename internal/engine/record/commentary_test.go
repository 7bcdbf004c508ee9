package record_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// silent takes any move and announces nothing.
type silent struct {
	turn int
	hand any
}

func (s silent) Turn() int                  { return s.turn }
func (silent) Moves(_ int, buf []int) []int { return buf }
func (silent) Check(int, int) error         { return nil }
func (silent) Apply(int, int, *game.Env)    {}
func (silent) Score(int) (points, rank int) { return 0, 1 }
func (s silent) View(int) any               { return s.hand }

func TestAMoveThatMayBeSecretIsToldOnlyAfterwards(t *testing.T) {
	for _, c := range []struct {
		state     silent
		hindsight bool
		want      string
	}{
		{silent{}, false, "[Ana: 7]"},
		{silent{turn: game.Nobody}, false, "[Ana moved]"},
		{silent{hand: "cards"}, false, "[Ana moved]"},
		{silent{turn: game.Nobody}, true, "[Ana: 7]"},
	} {
		config, err := match.Of(game.Game[struct{}, int]{
			Name: "bids", MinSeats: 1, MaxSeats: 1, Parse: strconv.Atoi,
			Setup: func(struct{}, int) (func(*game.Env) game.State[int], error) {
				return func(*game.Env) game.State[int] { return c.state }, nil
			},
		}).Configure(nil)
		if err != nil {
			t.Fatal(err)
		}
		commentary := &record.Commentary{Hindsight: c.hindsight}
		g, err := record.Start(config, []string{"Ana"}, record.Seed{}, nil, commentary)
		if err != nil {
			t.Fatal(err)
		}
		line, err := g.Apply(record.MoveLine(0, "7"))
		if told := fmt.Sprint(commentary.After(g, line)); err != nil || told != c.want {
			t.Errorf("%+v is told as %s, %v", c, told, err)
		}
	}
}
