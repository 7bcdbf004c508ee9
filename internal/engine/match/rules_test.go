package match_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

func configure(name, options string) (*match.Config, error) {
	g, err := builtin.Games().Find(name)
	if err != nil {
		return nil, err
	}
	var given match.Options
	if err := json.Unmarshal([]byte(options), &given); err != nil {
		return nil, err
	}
	return g.Configure(given)
}

func TestARefusalNamesWhatIsAllowed(t *testing.T) {
	for _, c := range []struct{ game, options, code, says string }{
		{"snaks", `{}`, "unknown_game", `did you mean "snakes"`},
		{"snakes", `{"finsh":"over"}`, "bad_option", `did you mean "finish"`},
		{"snakes", `{"Finish":"over"}`, "bad_option", "its options are rules, chance, board"},
		{"snakes", `{"finish":"near"}`, "bad_option", "exact, over, bounce"},
		{"snakes", `{"rules":null}`, "bad_option", "standard, plain, classroom"},
		{"snakes", `{"chance":"fair"}`, "bad_option", "seeded, typed"},
		{"snakes", `{"dice":1.5}`, "bad_option", "from 1 to 3"},
		{"snakes", `{"dice":1e99}`, "bad_option", "from 1 to 3"},
		{"snakes", `{"capture":"yes"}`, "bad_option", "true or false"},
	} {
		if _, err := configure(c.game, c.options); game.Code(err) != c.code || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s %s: %v", c.game, c.options, err)
		}
	}
}

func TestOptionsNeverChangeAPreset(t *testing.T) {
	snakes := builtin.Games()[0]
	spelled := func(given match.Options) string {
		config, err := snakes.Configure(given)
		if err != nil {
			t.Fatal(err)
		}
		return fmt.Sprintf("%s", config.Spelled)
	}
	before := spelled(nil)
	spelled(match.Options{"faces": []byte("[9,9]"), "board": []byte(`{"size":20,"jumps":[[2,3]]}`)})
	if after := spelled(nil); after != before {
		t.Errorf("the preset was\n%s\nand is\n%s", before, after)
	}
}

func TestARefusedOptionIsNamed(t *testing.T) {
	for _, c := range []struct{ game, options, details string }{
		{"snakes", `{"dice":9}`, `{"max":3,"min":1,"option":"dice"}`},
		{"snakes", `{"finish":"near"}`, `{"option":"finish"}`},
		{"snakes", `{"faces":"six"}`, `{"option":"faces"}`},
		{"snakes", `{"board":{"size":1}}`, `{"option":"board"}`},
		{"snakes", `{"board":"round"}`, `{"option":"board"}`},
		{"snakes", `{"start":100}`, `{"option":"start"}`},
		{"loteria", `{"clues":true,"pace":3}`, `{"option":"clues"}`},
		{"loteria", `{"side":3,"patterns":["center"]}`, `{"option":"patterns"}`},
		{"loteria", `{"paper":"x"}`, `{"option":"paper"}`},
		{"chouette", `{"civet":true}`, `{"option":"civet"}`},
		{"climb", `{"gaol":1}`, `{"option":"gaol"}`},
	} {
		config, err := configure(c.game, c.options)
		if err == nil {
			err = config.Validate()
		}
		var detailed interface{ Details() any }
		if !errors.Is(err, game.ErrBadOption) || !errors.As(err, &detailed) {
			t.Fatalf("%s %s: %v", c.game, c.options, err)
		}
		if got, _ := json.Marshal(detailed.Details()); string(got) != c.details {
			t.Errorf("%s %s: the details are %s", c.game, c.options, got)
		}
	}
}

// The race detector is this test's judge, with the games' own results.
func TestTablesMayShareAConfig(t *testing.T) {
	for _, g := range builtin.Games() {
		config, err := g.Configure(nil)
		if err != nil {
			t.Fatal(err)
		}
		var moves [3]int
		var playing sync.WaitGroup
		for i := range moves {
			playing.Go(func() {
				if newSimulator, err := config.Simulator(3); err == nil {
					moves[i] = newSimulator().Play(1).Moves
				}
			})
		}
		if playing.Wait(); moves[0] == 0 || moves != [3]int{moves[0], moves[0], moves[0]} {
			t.Errorf("one seed of %s gives games of %v moves", g.Name, moves)
		}
	}
}

func TestWhichShoutsAreInTime(t *testing.T) {
	// The race is decided 25 ms after its first shout, or else at 1,000.
	decided := func(shouts []game.Shout[int]) int {
		if len(shouts) == 0 {
			return 1000
		}
		return shouts[0].MS + 25
	}
	for _, c := range []struct {
		limit int
		times []int
		want  int
	}{{2000, nil, 0}, {2000, []int{1001}, 0}, {2000, []int{400, 425, 426}, 2}, {410, []int{400, 420}, 1}, {0, []int{5000, 5025, 5026}, 2}} {
		var shouts []game.Shout[int]
		for _, ms := range c.times {
			shouts = append(shouts, game.Shout[int]{MS: ms})
		}
		if got := match.InTime(game.Race{ID: 1, LimitMS: c.limit}, shouts, decided); got != c.want {
			t.Errorf("%+v: %d are in time", c, got)
		}
	}
}
