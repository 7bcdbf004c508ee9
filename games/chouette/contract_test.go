package chouette_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/game/gametest"
	"github.com/sobremesa-games/sobremesa/games/chouette"
)

func TestContract(t *testing.T) {
	gametest.Run(t, chouette.Definition,
		gametest.Config[chouette.Move]{Seats: []int{2, 4}},
		gametest.Config[chouette.Move]{Seats: []int{16}, Games: 2, Options: []string{`{"rules":"tavern","goal":100}`, `{"rules":"banquet","goal":100}`}},
		gametest.Config[chouette.Move]{Seats: []int{3}, Games: 2, Options: []string{
			`{"rules":"tavern","chance":"typed"}`, `{"rules":"tavern","sirotage":false}`, `{"sirotage":true}`,
			`{"rules":"banquet","chance":"typed"}`, `{"rules":"banquet","sirotage":false}`,
		}})
}

func TestCases(t *testing.T) { gametest.Cases(t, chouette.Definition, "testdata/cases.jsonl") }

func TestPlaythroughs(t *testing.T) {
	for _, rules := range []string{"kata", "classic", "tavern", "banquet"} {
		gametest.Playthrough(t, chouette.Definition, "testdata/playthrough-"+rules+".txt", fmt.Sprintf(`{"rules":%q,"goal":150}`, rules), 3)
	}
}

func BenchmarkRandomPlay(b *testing.B) {
	for _, rules := range []string{"kata", "classic", "tavern", "banquet"} {
		b.Run(rules, func(b *testing.B) { gametest.Benchmark(b, chouette.Definition, fmt.Sprintf(`{"rules":%q}`, rules), 4) })
	}
}

type state interface {
	game.State[chouette.Move]
	game.Racer[chouette.Move]
	game.Waiter
	game.Timed
}

func begin(t *testing.T, o chouette.Options, env *game.Env) state {
	t.Helper()
	start, err := chouette.Definition.Setup(o, 3)
	if err != nil {
		t.Fatal(err)
	}
	return start(env).(state)
}

func move(t *testing.T, text string) chouette.Move {
	t.Helper()
	m, err := chouette.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestWhenARaceCloses(t *testing.T) {
	classic, hasty := chouette.Classic(), chouette.Classic()
	kata, tavern := chouette.Kata(), chouette.Tavern()
	hasty.RaceMS = 500
	for _, c := range []struct {
		options      chouette.Options
		dice, shouts string
		want         int
	}{
		{classic, "1 3 6", "", 1200},
		{classic, "2 3 5", "0 caillou 300", 1200},
		{hasty, "1 3 6", "", 500},
		{classic, "2 2 4", "", 2500},
		{classic, "2 2 4", "0 grelotte 300", 2500},
		{classic, "2 2 4", "0 caillou 300", 1200},
		{classic, "2 2 4", "0 caillou 1500, 1 caillou 1510", 1525},
		{classic, "2 2 4", "0 caillou 2490", 2500},
		{classic, "4 5 6", "0 grelotte 300", 2500},
		{classic, "4 5 6", "0 grelotte 300, 1 grelotte 1400", 1425},
		{classic, "4 5 6", "0 grelotte 300, 1 grelotte 400, 2 grelotte 500", 1200},
		{kata, "2 3 5", "0 caillou 1500", 1500},
		{kata, "4 5 6", "0 grelotte 300, 1 grelotte 1400", 2500},
		{kata, "4 5 6", "0 grelotte 300, 1 grelotte 400, 2 grelotte 1500", 1500},
		{tavern, "4 3 4", "0 artichette 300", 2500},
		{tavern, "4 3 4", "1 artichette 1300", 1325},
		{chouette.Banquet(), "1 3 6", "", 1200},
		{chouette.Banquet(), "2 2 3", "0 tichette 300, 1 tichette 400", 2500},
		{chouette.Banquet(), "2 2 3", "0 tichette 300, 1 tichette 400, 2 tichette 500", 1200},
	} {
		env := &game.Env{Typed: true}
		s := begin(t, c.options, env)
		s.Apply(0, move(t, "roll "+c.dice), env)
		var made []game.Shout[chouette.Move]
		for _, shout := range shouts(c.shouts) {
			made = append(made, game.Shout[chouette.Move]{Seat: shout.Seat, Move: move(t, shout.Cry.String()), MS: shout.MS})
		}
		if got := s.Decided(made); got != c.want || s.Race().LimitMS != c.options.RaceMS {
			t.Errorf("%s, %s, %q: closes at %d of %d, want %d", c.options.Rules, c.dice, c.shouts, got, s.Race().LimitMS, c.want)
		}
	}
}

func TestBetsHaveADeadline(t *testing.T) {
	env := &game.Env{Typed: true}
	s := begin(t, chouette.Tavern(), env)
	s.Apply(0, move(t, "roll 5 5 1"), env)
	s.Settle(nil, env)
	s.Apply(0, move(t, "sirote"), env)
	opened := s.Deadline()
	s.Apply(1, move(t, "bet 3"), env)
	if opened.MS != 8000 || s.Deadline() != opened || !slices.Equal(s.Waiting(nil), []int{2}) {
		t.Fatalf("the deadline was %v and is %v, waiting for %v", opened, s.Deadline(), s.Waiting(nil))
	}
	s.Timeout(env)
	if s.Deadline() != (game.Deadline{}) || !slices.Equal(s.Waiting(nil), []int{0}) {
		t.Errorf("after the timeout the deadline is %v, waiting for %v", s.Deadline(), s.Waiting(nil))
	}
}

func TestSeededTablesRefuseTypedMoves(t *testing.T) {
	s := begin(t, chouette.Classic(), &game.Env{})
	for seat, text := range map[int]string{0: "roll 1 2 3", game.Host: "blunder 0"} {
		if err := s.Check(seat, move(t, text)); !errors.Is(err, game.ErrBadMove) {
			t.Errorf("%s gives %v", text, err)
		}
	}
	if moves := s.Moves(game.Host, nil); len(moves) > 0 {
		t.Errorf("the host may %v", moves)
	}
}

func TestARaceGivesNoHint(t *testing.T) {
	// shown is all that a player is sent about the last step, with the dice blanked.
	shown := func(o chouette.Options, script, step string) string {
		g := played(t, o, script)
		var events []chouette.Event
		g.Listen(func(e chouette.Event) {
			if thrown, ok := e.(chouette.Thrown); ok {
				thrown.Dice = chouette.Dice{}
				e = thrown
			}
			events = append(events, e)
		})
		if err := runStep(g, step); err != nil {
			t.Fatal(err)
		}
		v := g.View()
		v.Dice = chouette.Dice{}
		return encode(t, []any{v, events, fmt.Sprint(g.Moves(0), g.Moves(1), g.Moves(game.Host))})
	}
	for _, o := range []chouette.Options{chouette.Kata(), chouette.Tavern(), chouette.Banquet()} {
		want := shown(o, "", "0 roll 1 3 6")
		for dice := range everyThrow {
			if got := shown(o, "", "0 roll "+dice.String()); got != want {
				t.Fatalf("%s: %v shows %s, and a néant %s", o.Rules, dice, got, want)
			}
		}
	}
	const sirotage = "0 roll 5 5 1; race; 0 sirote; timeout"
	if made, failed := shown(chouette.Tavern(), sirotage, "0 roll 5"), shown(chouette.Tavern(), sirotage, "0 roll 2"); made != failed {
		t.Errorf("a sirotage shows %s when made, and %s when not", made, failed)
	}
}

func TestListedWagersCarryTheHighestStake(t *testing.T) {
	g := played(t, chouette.Tavern(), withCivet+"host adjust 1 -67; host adjust 2 -100")
	const want = "[roll civet chouette 102 civet velute 102 civet cul 102 civet chouette-velute 102 civet suite 102 " +
		"civet soufflette 102 civet artichette 102 " +
		"challenge 1 chouette 11 challenge 1 velute 9 challenge 1 cul 5 challenge 1 chouette-velute 3]"
	if got := fmt.Sprint(g.Moves(0)); got != want {
		t.Errorf("seat 0 may %s", got)
	}
}

func TestKeeperCountsTheLinesOfTheLatestThrow(t *testing.T) {
	for script, want := range map[string]int{
		"":                                   0,
		"0 roll 1 3 6":                       1,
		"0 roll 1 3 6; race":                 2,
		"0 roll 1 3 6; race; host blunder 2": 1,
		"0 roll 5 5 1; race; 0 sirote; 1 bet 2; timeout; 0 roll 5; race": 7,
		armed + "0 challenge 1 cul 1; 1 roll 1 3 6; 1 roll 1 3 6; race":  4,
	} {
		if got := played(t, chouette.Tavern(), script).View().Keeper.Lines; got != want {
			t.Errorf("%q takes %d lines, want %d", script, got, want)
		}
	}
}
