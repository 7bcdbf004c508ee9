package match

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
)

type goal struct {
	Goal int `json:"goal"`
}

func definition[O any](options ...game.Option) game.Game[O, int] {
	return game.Game[O, int]{
		Name: "mine", MinSeats: 1, MaxSeats: 2, Parse: strconv.Atoi, Options: options,
		Setup: func(O, int) (func(*game.Env) game.State[int], error) { return nil, nil },
	}
}

func fault[O any](g game.Game[O, int]) string {
	_, err := erase(g)
	return fmt.Sprint(err)
}

func TestAnUnsoundDefinitionSaysWhy(t *testing.T) {
	type mine = game.Game[goal, int]
	spoiled := func(spoil func(*mine)) string {
		g := definition[goal](game.Option{Key: "goal", Max: 9})
		spoil(&g)
		return fault(g)
	}
	for want, got := range map[string]string{
		"<nil>":             spoiled(func(*mine) {}),
		"lower-case word":   spoiled(func(g *mine) { g.Name = "My Game" }),
		"Parse and Setup":   spoiled(func(g *mine) { g.Parse = nil }),
		"MinSeats":          spoiled(func(g *mine) { g.MaxSeats = 0 }),
		"does not describe": spoiled(func(g *mine) { g.Options = nil }),
		"Min and Max":       spoiled(func(g *mine) { g.Options[0].Max = 0 }),
		"no field":          spoiled(func(g *mine) { g.Options[0].Key = "gaol" }),
		"twice":             spoiled(func(g *mine) { g.Options = append(g.Options, g.Options[0]) }),
		"goal cannot be 0":  spoiled(func(g *mine) { g.Options[0].Min = 1 }),
		"name of its own":   spoiled(func(g *mine) { g.Presets = []game.Preset[goal]{{Name: "a"}, {Name: "a"}} }),
		`level "expert"`:    spoiled(func(g *mine) { g.Bots = map[game.Level]game.Bot[int]{"expert": nil} }),
		"revisions below 1": spoiled(func(g *mine) { g.Earlier = map[int]game.Setup[goal, int]{1: g.Setup} }),
		"must be a struct":  fault(definition[int]()),
		"be an integer":     fault(definition[struct{ Odds float64 }](game.Option{Key: "Odds", Max: 1})),
		"only an integer":   fault(definition[struct{ Odds []int }](game.Option{Key: "Odds", Max: 1})),
		"the engine's":      fault(definition[struct{ Chance string }](game.Option{Key: "Chance"})),
		"tagged omitempty": fault(definition[struct {
			Wild bool `json:"wild,omitempty"`
		}](game.Option{Key: "wild"})),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMissingLevelPlaysAsAWeakerOne(t *testing.T) {
	medium := func(*game.Sight[int]) game.Decision[int] { return game.Decision[int]{Move: 2} }
	bots, offered, err := fillLevels(map[game.Level]game.Bot[int]{game.Medium: medium})
	if err != nil || fmt.Sprint(offered) != "[medium random]" {
		t.Fatalf("the levels are %v, %v", offered, err)
	}
	if bots[game.Easy] != nil || bots[game.Random] != nil || bots[game.Hard](nil).Move != 2 {
		t.Error("easy and random should play at random, and hard as medium")
	}
}

func TestAGameForTwoSaysSo(t *testing.T) {
	g := definition[struct{}]()
	g.MinSeats = 2
	config, err := Of(g).Configure(nil)
	if err == nil {
		_, err = config.Starter(3)
	}
	if fmt.Sprint(err) != "mine is a game for 2, not for 3" {
		t.Error(err)
	}
}
