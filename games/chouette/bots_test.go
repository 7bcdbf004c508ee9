package chouette

import (
	"math"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

func simulator(t *testing.T, preset string, levels ...game.Level) match.Simulator {
	t.Helper()
	config, err := match.Of(Definition).Configure(match.Options{"rules": []byte(`"` + preset + `"`)})
	if err != nil {
		t.Fatal(err)
	}
	build, err := config.Simulator(len(levels))
	if err != nil {
		t.Fatal(err)
	}
	sim := build()
	sim.Seat(levels)
	return sim
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	const games = 400
	levels := []game.Level{game.Random, game.Easy, game.Medium, game.Hard}
	for _, preset := range Definition.Presets {
		for i, better := range levels[1:] {
			// The better bot sits second, so that throwing first does not flatter it.
			sim, wins := simulator(t, preset.Name, levels[i], better), 0
			for seed := range uint64(games) {
				outcome := sim.Play(seed)
				if outcome.Abandoned {
					t.Fatalf("%s: game %d does not end", preset.Name, seed)
				}
				wins += outcome.Winners[0]
			}
			if wins < games*55/100 {
				t.Errorf("%s: %s wins %d of %d against %s", preset.Name, better, wins, games, levels[i])
			}
		}
	}
}

func TestRandomPlayAllocatesOnlyTheGame(t *testing.T) {
	for _, preset := range Definition.Presets {
		sim, seed := simulator(t, preset.Name, game.Random, game.Random, game.Random, game.Random), uint64(0)
		if allocations := testing.AllocsPerRun(50, func() { seed++; sim.Play(seed) }); allocations > 1 {
			t.Errorf("%s: a game makes %v allocations", preset.Name, allocations)
		}
	}
}

func TestOdds(t *testing.T) {
	// A cul comes at once, from a pair with one die, or else 1 time in 36.
	want := (6 + 90.0/6 + 120.0/36) / 216
	if got := newRulebook(Classic()).challengeOdds()[Cul].chance; math.Abs(got-want) > 1e-12 {
		t.Errorf("a challenged seat makes a cul with chance %v, want %v", got, want)
	}
}

func TestHardChoices(t *testing.T) {
	challenged := func(c Combination, dice Dice) func(*Game) {
		return func(g *Game) {
			g.phase, g.dice = PhaseReroll, dice
			g.challenge = Wager{From: 1, Combination: c, Stake: 20}
			g.attempt.target = c
		}
	}
	chouette := func(v, score int) func(*Game) {
		return func(g *Game) {
			g.phase, g.dice = PhaseSirotage, Dice{v, v, 5}
			g.scores[0] = score
		}
	}
	holding := func(scores ...int) func(*Game) {
		return func(g *Game) { g.grelottines, g.civets = g.in, g.in; copy(g.scores[:], scores) }
	}
	for _, c := range []struct {
		name    string
		arrange func(*Game)
		want    string
	}{
		{"keeps a pair for a cul", challenged(Cul, Dice{5, 2, 5}), "reroll 2"},
		{"keeps 4 and 1 for a soufflette", func(g *Game) {
			g.openSoufflette(1, Move{seat: 0}, &game.Env{})
			g.phase, g.dice = PhaseReroll, Dice{6, 1, 4}
		}, "reroll 1"},
		{"banks sixes", chouette(6, 0), "bank"},
		{"sips ones", chouette(1, 0), "sirote"},
		{"banks ones that win", chouette(1, 342), "bank"},
		{"sips for a wager on a cul", func(g *Game) {
			chouette(4, 0)(g)
			g.civet = Wager{Combination: Cul, Stake: 102}
		}, "sirote"},
		{"dares the leader", func(g *Game) { g.phase, g.scores[2] = PhaseSoufflette, 50 }, "soufflette 2"},
		{"challenges when the stake is worth it", holding(240, 10, 240), "challenge 2 cul 30"},
		{"gives no free throw for a small stake", holding(10, 10, 10), "roll"},
		{"spends a civet as a last stand", holding(0, 0, 330), "civet chouette 102"},
	} {
		g := newGame(newRulebook(Tavern()), 3, false)
		c.arrange(g)
		d := hard.decide(&sight{Moves: g.moves(0, nil), Awaited: true, Rand: new(game.Rand), Public: func() any { return g.view() }})
		if d.Wait || d.Move.String() != c.want {
			t.Errorf("%s: it decides %+v, want %s", c.name, d, c.want)
		}
	}
}

func TestHardChoicesAtABanquet(t *testing.T) {
	scoring := func(scores ...int) func(*Game) { return func(g *Game) { copy(g.scores[:], scores) } }
	prime := func(g *Game) {
		g.dice = Dice{2, 2, 3}
		g.raceThrow()
	}
	bankedBy1 := func(v int) func(*Game) {
		return func(g *Game) {
			g.thrower, g.dice = 1, Dice{v, v, 5}
			g.openCatch(nil)
		}
	}
	civetOf1 := func(g *Game) {
		g.civet = Wager{From: 1, To: 1, Combination: Chouette, Stake: 50}
		g.openPoll(PhaseDoubles, only(0))
	}
	verdier := func(g *Game) { g.openPoll(PhaseVerdier, g.in) }
	totals := func(g *Game) { g.phase, g.bleuRouge.totals = PhaseTotals, [maxSeats]uint8{1: 12} }
	for _, c := range []struct {
		name            string
		scores, arrange func(*Game)
		want            string
	}{
		{"shouts tichette from last place", scoring(0, 5, 9), prime, "tichette"},
		{"but not from the lead", scoring(9, 5, 0), prime, "wait"},
		{"catches ones", scoring(), bankedBy1(1), "attrape"},
		{"leaves sixes", scoring(), bankedBy1(6), "wait"},
		{"catches sixes as a last stand", scoring(250, 340), bankedBy1(6), "attrape"},
		{"doubles a rival's civet", scoring(), civetOf1, "double"},
		{"but not to the goal", scoring(0, 250), civetOf1, "decline"},
		{"bets on a verdier from behind", scoring(0, 9), verdier, "verdier"},
		{"but not from the lead", scoring(9), verdier, "decline"},
		{"names the best sum left", scoring(), totals, "total 10"},
	} {
		g := newGame(newRulebook(Banquet()), 3, false)
		c.scores(g)
		c.arrange(g)
		d := hard.decide(&sight{Moves: g.moves(0, nil), Awaited: g.awaits(0), Rand: new(game.Rand), Public: func() any { return g.view() }})
		got := d.Move.String()
		if d.Wait {
			got = "wait"
		}
		if got != c.want {
			t.Errorf("%s: it decides to %s, want %s", c.name, got, c.want)
		}
	}
}

func TestWeakerBotsAreSlowerAndErr(t *testing.T) {
	const races = 2000
	g := newGame(newRulebook(Classic()), 2, false)
	g.dice = Dice{2, 2, 4}
	g.raceThrow()
	s := &sight{Moves: g.moves(0, nil), Rand: new(game.Rand), Public: func() any { return g.view() }}
	lastMean, lastErrors := 0, -1
	for _, b := range []bot{hard, medium, easy} {
		total, errors := 0, 0
		for range races {
			if d := b.decide(s); d.Wait || d.Move != shout(Caillou) {
				errors++
			} else {
				total += d.MS
			}
		}
		mean := total / (races - errors)
		if mean <= max(lastMean, 400) || errors <= lastErrors {
			t.Errorf("%+v takes %d ms and errs %d times, after %d and %d", b, mean, errors, lastMean, lastErrors)
		}
		lastMean, lastErrors = mean, errors
	}
}
