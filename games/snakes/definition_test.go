package snakes_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/game/gametest"
	"github.com/sobremesa-games/sobremesa/games/snakes"
)

func TestContract(t *testing.T) {
	gametest.Run(t, snakes.Definition, gametest.Config[snakes.Move]{Games: 2}, gametest.Config[snakes.Move]{
		Options: []string{
			`{"rules":"classroom","until":"last","enter":"six","sixes":"again"}`,
			`{"rules":"classroom","dice":3,"finish":"bounce","capture":true,"start":3}`,
			`{"board":{"size":12},"dice":2,"faces":[1,2,4],"chance":"typed"}`,
		},
		Seats: []int{2, 16}, Games: 1,
	})
}

func TestCases(t *testing.T) { gametest.Cases(t, snakes.Definition, "testdata/cases.jsonl") }

func TestPlaythrough(t *testing.T) {
	gametest.Playthrough(t, snakes.Definition, "testdata/playthrough.txt", `{"capture":true}`, 3)
}

func begin(t testing.TB, o snakes.Options, seats int, env *game.Env) game.State[snakes.Move] {
	t.Helper()
	start, err := snakes.Definition.Setup(o, seats)
	if err != nil {
		t.Fatal(err)
	}
	return start(env)
}

func parse(t *testing.T, text string) snakes.Move {
	t.Helper()
	m, err := snakes.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func asJSON(t testing.TB, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

type heard []game.Event

func (h *heard) Event(_ string, e game.Event) { *h = append(*h, e) }
func (*heard) OnlySeat(int)                   {}

// small is the standard game on 20 squares, with a ladder that ends on a snake.
func small(change func(*snakes.Options)) snakes.Options {
	o := snakes.Standard()
	o.Board = snakes.Board{Size: 20, Columns: 5, First: 1, Jumps: []snakes.Jump{{3, 17}, {17, 9}, {19, 2}}}
	if change != nil {
		change(&o)
	}
	return o
}

func TestLastRollAndView(t *testing.T) {
	for name, c := range map[string]struct {
		change            func(*snakes.Options)
		rolls             string
		event, view, told string
	}{
		"a plain roll holds no more than it must": {
			rolls: "2", event: `{"seat":0,"dice":[2],"from":0,"to":2}`, view: `{"dice":1}`,
			told: "Ana rolled a 2 and moved from 0 to 2",
		},
		"a chain": {
			rolls: "3", event: `{"seat":0,"dice":[3],"from":0,"to":9,"via":[3,17]}`, view: `{"dice":1}`,
			told: "Ana rolled a 3 and moved from 0 to 9",
		},
		"a second six": {
			rolls: "6,6", event: `{"seat":0,"dice":[6],"from":6,"to":12,"again":true}`, view: `{"dice":1,"sixes":2}`,
			told: "Ana rolled a 6 and moved from 6 to 12",
		},
		"a third six": {
			rolls: "2,1,6,6,6", event: `{"seat":0,"dice":[6],"from":14,"to":2,"cancelled":true}`, view: `{"dice":1}`,
			told: "Ana rolled a third 6 and went back to 2",
		},
		"an overshoot from a snake's head stays there": {
			change: func(o *snakes.Options) { o.Start = 19 }, rolls: "4",
			event: `{"seat":0,"dice":[4],"from":19,"to":19,"stayed":"finish"}`, view: `{"dice":1}`,
			told: "Ana rolled a 4 and moved from 19 to 19",
		},
		"a bounce back to the same head slides": {
			change: func(o *snakes.Options) { o.Start, o.Finish = 19, snakes.FinishBounce }, rolls: "2",
			event: `{"seat":0,"dice":[2],"from":19,"to":2,"via":[19],"bounced":true}`, view: `{"dice":1}`,
			told: "Ana rolled a 2 and moved from 19 to 2",
		},
		"a bounce stops at 0": {
			change: func(o *snakes.Options) { o.Finish, o.Faces = snakes.FinishBounce, []int{20, 99} }, rolls: "99",
			event: `{"seat":0,"dice":[99],"from":0,"to":0,"bounced":true}`, view: `{"dice":1}`,
			told: "Ana rolled a 99 and moved from 0 to 0",
		},
		"no six to enter": {
			change: func(o *snakes.Options) { o.Enter = snakes.EnterSix }, rolls: "3",
			event: `{"seat":0,"dice":[3],"from":0,"to":0,"stayed":"enter"}`, view: `{"dice":1}`,
			told: "Ana rolled a 3 and moved from 0 to 0",
		},
		"a capture": {
			change: func(o *snakes.Options) { o.Capture = true }, rolls: "3,3",
			event: `{"seat":1,"dice":[3],"from":0,"to":9,"via":[3,17],"captured":[0]}`, view: `{"dice":1}`,
			told: "Ben rolled a 3 and moved from 0 to 9",
		},
		"two dice make a six, and leave one to throw": {
			change: func(o *snakes.Options) { o.Dice, o.Start, o.Board.Jumps = 2, 13, nil }, rolls: "2 4",
			event: `{"seat":0,"dice":[2,4],"from":13,"to":19,"again":true}`, view: `{"dice":1,"sixes":1}`,
			told: "Ana rolled a 6 and moved from 13 to 19",
		},
		"a finishing six earns nothing": {
			change: func(o *snakes.Options) { o.Start = 14 }, rolls: "6",
			event: `{"seat":0,"dice":[6],"from":14,"to":20}`, view: `{"dice":0,"finished":[0]}`,
			told: "Ana rolled a 6 and moved from 14 to 20; Ana wins the game",
		},
	} {
		t.Run(name, func(t *testing.T) {
			var events heard
			env := &game.Env{Typed: true, Listener: &events}
			s := begin(t, small(c.change), 2, env)
			for dice := range strings.SplitSeq(c.rolls, ",") {
				events = nil
				m := parse(t, "roll "+dice)
				if err := s.Check(s.Turn(), m); err != nil {
					t.Fatal(err)
				}
				s.Apply(s.Turn(), m, env)
			}
			var told []string
			for _, e := range events {
				told = append(told, e.Tell([]string{"Ana", "Ben"}))
			}
			got := [3]string{asJSON(t, events[0]), asJSON(t, s.View(game.Public)), strings.Join(told, "; ")}
			if want := [3]string{c.event, c.view, c.told}; got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

func TestRefusedMoves(t *testing.T) {
	for _, text := range []string{"", "throw", "roll x", "roll 0", "roll -1", "roll 101", "roll 260", "roll 1 2 3 4", "roll 1.5"} {
		if _, err := snakes.ParseMove(text); !errors.Is(err, game.ErrBadMove) {
			t.Errorf("ParseMove(%q) gives %v", text, err)
		}
	}
	if got := parse(t, " ROLL  3 100 ").String(); got != "roll 3 100" {
		t.Errorf("the move is written as %q", got)
	}

	twoDice := small(func(o *snakes.Options) { o.Dice = 2 })
	for _, c := range []struct {
		typed               bool
		seat                int
		move, code, message string
	}{
		{false, 0, "roll 1 2", "bad_move", "throws its own dice"},
		{true, 0, "roll 4", "bad_move", "of 2 dice, not 1"},
		{true, 0, "roll 4 7", "bad_move", "no 7: its faces are 1, 2, 3, 4, 5 and 6"},
		{true, 1, "roll", "not_your_turn", "not your turn"},
		{true, game.Host, "roll", "not_your_turn", "not your turn"},
	} {
		err := begin(t, twoDice, 2, &game.Env{Typed: c.typed}).Check(c.seat, parse(t, c.move))
		if game.Code(err) != c.code || !strings.Contains(err.Error(), c.message) {
			t.Errorf("%+v gives %v", c, err)
		}
	}
}

// The means are exact, from a Markov chain, and 20,000 games have a standard
// error of about 0.2.
func TestMeanLengthOfTheClassicBoard(t *testing.T) {
	for mean, o := range map[float64]snakes.Options{39.2251223082: snakes.Plain(), 33.4439974782: snakes.Standard()} {
		start, err := snakes.Definition.Setup(o, 1)
		if err != nil {
			t.Fatal(err)
		}
		const games = 20_000
		env, sums := &game.Env{Fast: 1}, map[string]int{}
		for range games {
			s := start(env)
			for s.Turn() != game.Over {
				s.Apply(0, snakes.Move{}, env)
			}
			s.(game.Measurer).Measure(func(name string, value int) { sums[name] += value })
		}
		if got := float64(sums["rounds"]) / games; got < mean-0.6 || got > mean+0.6 || sums["turns"] != sums["rounds"] {
			t.Errorf("the mean is %.2f, want %.2f; the sums are %v", got, mean, sums)
		}
	}
}

func TestARollAllocatesNothing(t *testing.T) {
	for dice := 1; dice <= 3; dice++ {
		o := snakes.Standard()
		o.Board.Size = snakes.MaxSize
		o.Dice = dice
		o.Capture = true
		env := &game.Env{}
		s, buf := begin(t, o, 4, env), make([]snakes.Move, 0, 1)
		if n := testing.AllocsPerRun(500, func() { s.Apply(s.Turn(), s.Moves(s.Turn(), buf)[0], env) }); n != 0 {
			t.Errorf("a roll of %d dice allocates %v times", dice, n)
		}
	}
}

func BenchmarkRandomPlay(b *testing.B) {
	for _, options := range []string{`{"rules":"plain"}`, `{"rules":"standard"}`, `{"dice":2,"capture":true}`} {
		b.Run(options, func(b *testing.B) { gametest.Benchmark(b, snakes.Definition, options, 4) })
	}
}

// BenchmarkBareLoop is the yardstick: the plain rules for four, with no engine.
func BenchmarkBareLoop(b *testing.B) {
	board := snakes.Plain().Board
	var leadsTo [101]int
	for square := range leadsTo {
		leadsTo[square] = board.LeadsTo(square)
	}
	var chance game.Rand
	var squares [4]int
	games := 0
	for roll := range b.N {
		to := squares[roll%4] + 1 + chance.IntN(6)
		if to > 100 {
			continue
		}
		squares[roll%4] = leadsTo[to]
		if leadsTo[to] == 100 {
			squares = [4]int{}
			games++
		}
	}
	b.ReportMetric(float64(b.N)/float64(max(games, 1)), "rolls/game")
}

func BenchmarkLargestRules(b *testing.B) {
	o := snakes.Standard()
	o.Board.Size = snakes.MaxSize
	o.Dice = 3
	o.Faces = nil
	for face := range 100 {
		o.Faces = append(o.Faces, face+1)
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := snakes.NewRules(o); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheSimulatorsRollsAreThoseOfApply(t *testing.T) {
	twoDice, capture := snakes.Plain(), snakes.Standard()
	twoDice.Dice, capture.Capture = 2, true
	capture.Until = snakes.UntilLast
	for _, options := range []snakes.Options{snakes.Standard(), snakes.Plain(), snakes.Classroom(), twoDice, capture} {
		begin, err := snakes.Definition.Setup(options, 3)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range game.Rand(100) {
			slowEnv, quickEnv := &game.Env{Fast: seed}, &game.Env{Fast: seed}
			slow, quick := begin(slowEnv), begin(quickEnv)
			most, made := 10*int(seed), 0
			for ; made < most && slow.Turn() != game.Over; made++ {
				slow.Apply(slow.Turn(), snakes.Move{}, slowEnv)
			}
			forced := quick.(interface{ ApplyForced(*game.Env, int) int }).ApplyForced(quickEnv, most)
			if forced != made || !reflect.DeepEqual(quick, slow) {
				t.Fatalf("seed %d: %d rolls led to %+v, and %d one by one to %+v", seed, forced, quick, made, slow)
			}
			quick.(interface{ Restart() }).Restart()
			if opening := begin(slowEnv); !reflect.DeepEqual(quick, opening) {
				t.Fatalf("seed %d: a restart gave %+v, and the opening is %+v", seed, quick, opening)
			}
		}
	}
}
