package chouette_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/chouette"
)

func randomMix(r *rand.Rand) chouette.Options {
	often := func() bool { return r.IntN(3) > 0 }
	o := chouette.Classic()
	o.Goal = 100 + r.IntN(400)
	o.Bevue = 1 + r.IntN(100)
	o.Sirotage = often()
	o.Civet = o.Sirotage && often()
	o.CivetDouble = o.Civet && often()
	o.Attrape = o.Sirotage && often()
	o.Soufflette = often()
	o.Artichette = often()
	o.Verdier = often()
	o.BleuRouge = often()
	o.Tichette = often()
	return o
}

// playAtRandom makes one listed move, settles the race or closes the bets.
func playAtRandom(g *chouette.Game, r *rand.Rand) error {
	seats := r.Perm(len(g.Players()))
	if g.Phase() == chouette.PhaseRace {
		fitting := fittingShout(g.View())
		var heard []chouette.Shout
		for _, seat := range seats {
			for _, m := range g.Moves(seat) {
				if r.IntN(40) == 0 || r.IntN(2) == 0 && m.String() == fitting {
					s := shouts("0 " + m.String() + " 0")[0]
					heard = append(heard, chouette.Shout{Seat: seat, Cry: s.Cry, MS: r.IntN(200)})
				}
			}
		}
		return g.Settle(heard...)
	}
	if g.Turn() == game.Nobody && r.IntN(8) == 0 {
		return g.CloseBets()
	}
	for _, seat := range seats {
		if moves := g.Moves(seat); len(moves) > 0 {
			return g.Apply(seat, moves[r.IntN(len(moves))])
		}
	}
	return game.Refuse("stuck", "nobody has a move in %v", g.Phase())
}

func fittingShout(v chouette.View) string {
	for cry, throws := range v.Keeper.Questions {
		if slices.Contains(throws, v.Dice) {
			return cry.String()
		}
	}
	return ""
}

// ledger keeps a game's scores from its events alone, and works out from the
// earlier events what each change must be.
type ledger struct {
	options chouette.Options
	scores  []int
	dice    chouette.Dice
	// pair is the value of the chouette being siroted, and tichettes counts the last race's.
	pair, tichettes        int
	challenge, civet, duel int
	totals                 map[int]int
}

func (l *ledger) note(e chouette.Event) {
	switch e := e.(type) {
	case chouette.Thrown:
		l.dice = e.Dice
	case chouette.Noted:
		if e.What == chouette.NoteSirote {
			l.pair = slices.Sorted(slices.Values(l.dice[:]))[1]
		}
	case chouette.Raced:
		l.tichettes = 0
		for _, s := range e.Shouts {
			if s.Fits && s.Cry == chouette.Tichette {
				l.tichettes++
			}
		}
	case chouette.Wager:
		if e.From == e.To {
			l.civet = e.Stake
		} else {
			l.challenge = e.Stake
		}
	case chouette.Doubled:
		if e.Doubles {
			l.civet *= 2
		}
	case chouette.Duel:
		l.duel = e.Stake
	case chouette.TotalNamed:
		l.totals[e.Seat] = e.Total
	}
}

// possible lists the changes that a reason can give a seat now. It is empty for a rule that is off.
func (l *ledger) possible(seat int, why chouette.Reason) []int {
	d := slices.Sorted(slices.Values(l.dice[:]))
	v, m := d[1], d[2]
	sum := d[0] + v + m
	tichette := sum
	if d[0] == m {
		tichette += 40 + 10*v
	} else if d[0] == v || v == m {
		tichette += v * v
	}
	if l.tichettes > 1 {
		tichette *= -l.tichettes
	}
	verdier := -5
	if slices.Equal(d, []int{2, 4, 6}) {
		verdier = 25
	}
	when := func(on bool, points ...int) []int {
		if on {
			return points
		}
		return nil
	}
	o := l.options
	return map[chouette.Reason][]int{
		chouette.ForChouette:   {v * v},
		chouette.ForVelute:     {2 * m * m},
		chouette.ForCul:        {40 + 10*v},
		chouette.ForCaillou:    {2 * m * m},
		chouette.ForTie:        {-2 * m * m},
		chouette.ForSuite:      {-10},
		chouette.ForDuel:       {-l.duel},
		chouette.ForBevue:      {-o.Bevue},
		chouette.ForChallenge:  {l.challenge, -l.challenge},
		chouette.ForSirotage:   when(o.Sirotage, -l.pair*l.pair),
		chouette.ForFruits:     when(o.Sirotage, 8+2*l.pair),
		chouette.ForBet:        when(o.Sirotage, 25, -5),
		chouette.ForCivet:      when(o.Civet, l.civet, -l.civet),
		chouette.ForSoufflette: when(o.Soufflette, 50, 40, 30, -30, -40, -50),
		chouette.ForArtichette: when(o.Artichette, 16, -16),
		chouette.ForVerdier:    when(o.Verdier, verdier),
		chouette.ForBleuRouge:  when(o.BleuRouge && l.totals[seat] == sum, 36+2*sum),
		chouette.ForTichette:   when(o.Tichette && l.tichettes > 0, tichette),
	}[why]
}

func TestRandomMixesEndWithEveryChangeExplained(t *testing.T) {
	const (
		games     = 400
		mostSteps = 20_000
		reasons   = 18
	)
	seenReasons, seenPhases := map[chouette.Reason]bool{}, map[chouette.Phase]bool{}
	for seed := range uint64(games) {
		r := rand.New(rand.NewPCG(seed, 23))
		names := []string{"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"}[:2+r.IntN(1+r.IntN(15))]
		l := ledger{options: randomMix(r), scores: make([]int, len(names)), totals: map[int]int{}}
		g, err := chouette.New(l.options, r, names...)
		if err != nil {
			t.Fatal(err)
		}
		g.Listen(func(e chouette.Event) {
			l.note(e)
			if s, ok := e.(chouette.Scored); ok {
				seenReasons[s.Why] = true
				l.scores[s.Seat] += s.Points
				if want := l.possible(s.Seat, s.Why); !slices.Contains(want, s.Points) || s.Score != l.scores[s.Seat] {
					t.Fatalf("game %d: %+v on %v, want one of %v and a score of %d", seed, s, l.dice, want, l.scores[s.Seat])
				}
			}
		})
		for step := 0; !g.Over(); step++ {
			if err := playAtRandom(g, r); err != nil || step == mostSteps {
				t.Fatalf("game %d stops at step %d: %v", seed, step, err)
			}
			if !slices.Equal(g.Scores(), l.scores) {
				t.Fatalf("game %d: the scores are %v, and the events give %v", seed, g.Scores(), l.scores)
			}
			seenPhases[g.Phase()] = true
		}
	}
	if len(seenReasons) != reasons || len(seenPhases) != int(chouette.PhaseBleuRouge)+1 {
		t.Errorf("the games reached only %v and %v", seenReasons, seenPhases)
	}
}
