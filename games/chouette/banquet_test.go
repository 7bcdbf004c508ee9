package chouette_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/chouette"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// allCivets leaves each seat with 0 points and a civet, and seat 0 to throw.
const allCivets = "0 roll 6 6 1; race; 0 sirote; timeout; 0 roll 2; race; host adjust 0 36;" +
	"1 roll 6 6 1; race; 1 sirote; timeout; 1 roll 2; race; host adjust 1 36;" +
	"2 roll 6 6 1; race; 2 sirote; timeout; 2 roll 2; race; host adjust 2 36;"

func classicWith(change func(*chouette.Options)) chouette.Options {
	o := chouette.Classic()
	change(&o)
	return o
}

func TestAttrape(t *testing.T) {
	const (
		banked = "0 roll 3 6 6; race; 0 bank;"
		caught = banked + "race 2 attrape 300;"
		all    = " grelottine0 grelottine1 grelottine2"
	)
	tell(t, chouette.Banquet(), []story{
		{"a race follows a bank", banked, []int{36, 0, 0}, "race"},
		{"nobody wants it", banked + "race", []int{36, 0, 0}, "turn 1"},
		{"the thrower cannot catch its own", banked + "race 0 attrape 5", []int{26, 0, 0}, "turn 1"},
		{"before the bank it is a bévue", "0 roll 3 6 6; race 1 attrape 5", []int{0, -10, 0}, "sirotage 0"},
		{"so is any other shout after it", "0 roll 2 2 3; race; 0 bank; race 1 tichette 5, 2 fruits 9", []int{4, -10, -10}, "turn 1"},
		{"the fastest catches it", banked + "race 1 attrape 301, 2 attrape 300; timeout", []int{36, 0, 0}, "sirop 2"},
		{"on a tie, the first in the line", banked + "race 2 attrape 300, 1 attrape 300; timeout", []int{36, 0, 0}, "sirop 2"},
		{"made, with the thrower betting", caught + "0 bet 6; 1 bet 1; 2 roll 6; race", []int{61, -5, 100}, "turn 1"},
		{"failed, with the civet the catcher's", caught + "timeout; 2 roll 1; race 0 fruits 9", []int{56, 0, -36}, "turn 1 civet2"},
		{"the catcher's fruits is a bévue", caught + "timeout; 2 roll 1; race 2 fruits 9", []int{36, 0, -46}, "turn 1 civet2"},
		{"a challenge is judged as banked", armed + "0 challenge 1 chouette 10; 1 roll 1 1 6; race; 1 bank; race 0 attrape 5; timeout; 0 roll 1; race", []int{140, 111, 100}, "turn 0 grelottine2"},
		{"a civet is judged as banked", withCivet + "0 civet cul 50; 0 roll 1 1 6; race; 0 bank; race 1 attrape 5; timeout; 1 roll 1; race", []int{51, 150, 100}, "turn 1" + all},
		{"the game goes on until it is settled", "host adjust 0 310;" + caught + "0 bet 2; timeout; 2 roll 1; race", []int{341, 0, -36}, "turn 1 civet2"},
	})
}

func TestDoubledCivet(t *testing.T) {
	const played = allCivets + "0 civet velute 10;"
	tell(t, chouette.Banquet(), []story{
		{"the other holders are asked", played + "2 double", []int{0, 0, 0}, "doubles civet1"},
		{"with no other holder, nobody is", withCivet + "0 civet cul 10", []int{100, 100, 100}, "turn 0 grelottine0 grelottine1 grelottine2"},
		{"nor is a holder that is out", allCivets + "host adjust 1 -343; 0 civet cul 10; 2 decline", []int{0, -343, 0}, "turn 0 civet1 out1 civet2"},
		{"twice doubled and won", played + "2 double; 1 double; 0 roll 1 3 4; race", []int{72, 0, 0}, "turn 1"},
		{"twice doubled and lost", played + "2 double; 1 double; 0 roll 1 1 2; race", []int{-40, 0, 0}, "turn 1"},
		{"a decline keeps the civet", played + "1 decline; 2 double; 0 roll 1 1 2; race", []int{-20, 0, 0}, "turn 1 civet1"},
		{"the timeout declines", played + "timeout; 0 roll 1 1 2; race", []int{-10, 0, 0}, "turn 1 civet1 civet2"},
		{"it may pass the highest stake", allCivets + "0 civet cul 102; 1 double; 2 double; 0 roll 1 1 2; race", []int{-408, 0, 0}, "turn 1 out0"},
	})
	tell(t, chouette.Tavern(), []story{{"not without the option", played, []int{0, 0, 0}, "turn 0 civet1 civet2"}})
}

func TestVerdier(t *testing.T) {
	const bets = "0 roll 2 6; 2 verdier; 1 decline; 0 verdier;"
	tell(t, chouette.Banquet(), []story{
		{"two different even dice open it", "0 roll 6 4", []int{0, 0, 0}, "verdier"},
		{"then the thrower rolls the cul", bets, []int{0, 0, 0}, "cul 0"},
		{"won", bets + "0 roll 4; race", []int{97, 0, 25}, "turn 1"},
		{"lost", bets + "0 roll 3; race", []int{-5, 0, -5}, "turn 1 grelottine0"},
		{"the timeout declines", "0 roll 4 2; 1 verdier; timeout; 0 roll 6; race", []int{72, 25, 0}, "turn 1"},
		{"a whole throw has no bets", "0 roll 2 6 4; race", []int{72, 0, 0}, "turn 1"},
		{"the throw is raced", "0 roll 2 4; 1 verdier; timeout; 0 roll 2; race 1 caillou 9", []int{0, 27, 0}, "turn 1"},
		{"it is paid once, though more throws follow", "0 roll 2 4; 1 verdier; timeout; 0 roll 1; race; 0 soufflette 2; 2 roll 2 4 6; 2 roll 2 4 6; 2 roll 2 4 6; race", []int{30, -5, 42}, "turn 1"},
		{"a civet rides on all three dice", withCivet + "0 civet velute 10;" + bets + "0 roll 4; race", []int{207, 100, 125}, "turn 1 grelottine0 grelottine1 grelottine2"},
		{"a seat that is out does not bet", "host adjust 1 -343; 0 roll 2 6; 0 decline; 2 decline", []int{0, -343, 0}, "cul 0 out1"},
	})
	alone := classicWith(func(o *chouette.Options) { o.Verdier = true })
	tell(t, alone, []story{{"by itself", bets + "0 roll 6; race", []int{31, 0, -5}, "turn 1"}})
}

// loaded is a source of dice that are known beforehand.
type loaded []int

func (l *loaded) IntN(int) int {
	die := (*l)[0]
	*l = (*l)[1:]
	return die - 1
}

func TestDrawnDiceStopOnlyForAVerdierOnATurn(t *testing.T) {
	for _, c := range []struct {
		script string
		dice   loaded
		want   chouette.Dice
		then   chouette.Phase
	}{
		{"0 roll", loaded{2, 6}, chouette.Dice{2, 6, 0}, chouette.PhaseVerdier},
		{"0 roll; timeout; 0 roll", loaded{2, 6, 5}, chouette.Dice{2, 6, 5}, chouette.PhaseRace},
		{"0 roll", loaded{2, 2, 6}, chouette.Dice{2, 2, 6}, chouette.PhaseRace},
		{"0 roll", loaded{1, 2, 6}, chouette.Dice{1, 2, 6}, chouette.PhaseRace},
		{armed + "0 challenge 1 velute 1; 1 roll", loaded{2, 6, 4}, chouette.Dice{2, 6, 4}, chouette.PhaseRace},
	} {
		g, err := chouette.New(chouette.Banquet(), &c.dice, "Ana", "Ben", "Eva")
		if err == nil {
			err = run(g, c.script)
		}
		if err != nil {
			t.Fatal(err)
		}
		if v := g.View(); v.Dice != c.want || v.Phase != c.then || len(c.dice) > 0 {
			t.Errorf("%q leaves %v in %v, with %v not drawn", c.script, v.Dice, v.Phase, c.dice)
		}
	}
}

func TestBleuRouge(t *testing.T) {
	const (
		sums  = "0 total 10; 1 total 7; 2 total 12;"
		named = "0 roll 3 4 3; race;" + sums
	)
	tell(t, chouette.Banquet(), []story{
		{"it scores 9 with no sirotage", "0 roll 4 3 3; race", []int{9, 0, 0}, "totals 0"},
		{"sums go round from the thrower", "0 roll 1 3 4; race; 1 roll 3 3 4; race; 1 total 3; 2 total 18", []int{32, 9, 0}, "totals 0"},
		{"a seat that is out names none", "host adjust 1 -343; 0 roll 3 4 3; race; 0 total 3; 2 total 4", []int{9, -343, 0}, "bleu_rouge 0 out1"},
		{"a sum that nobody named has no race", named + "0 roll 6 6 6", []int{9, 0, 0}, "turn 1"},
		{"7 and then 1 1 5", named + "0 roll 1 1 5; race; 1 bank; race", []int{9, 51, 0}, "turn 1"},
		{"the dice are raced", named + "0 roll 3 3 6; race 0 caillou 9", []int{81, 0, 60}, "turn 1"},
		{"a néant earns no grelottine", named + "0 roll 1 3 6; race", []int{65, 0, 0}, "turn 1"},
		{"though a later throw's néant does", named + "0 roll 4 2 1; race; 1 soufflette 2; 2 roll 1 3 6; 2 roll 1 3 6; 2 roll 1 3 6; race", []int{9, 80, -30}, "turn 1 grelottine2"},
		{"another 3 4 3 is the namer's", "0 roll 3 4 3; race; 0 total 3; 1 total 4; 2 total 10; 0 roll 3 4 3; race; 2 total 4; 0 total 10; 1 total 3", []int{9, 0, 65}, "bleu_rouge 2"},
		{"a sirotage's 3 3 4 is none", "0 roll 3 3 1; race; 0 sirote; timeout; 0 roll 4; race", []int{-9, 0, 0}, "turn 1"},
		{"a missed soufflette may be one", "0 roll 4 2 1; race; 0 soufflette 1; 1 roll 3 4 3; 1 roll 3 4 3; 1 roll 3 4 3; race; 1 total 7; 2 total 3; 0 total 4; 1 roll 4 2 1; race", []int{30, 29, 0}, "soufflette 1"},
		{"it is a wager's chouette, whatever follows", armed + "1 challenge 0 chouette 10;" + named + "0 roll 4 4 4; race", []int{119, 90, 240}, "turn 0 grelottine2"},
	})
	alone := classicWith(func(o *chouette.Options) { o.BleuRouge = true })
	tell(t, alone, []story{{"by itself", named + "0 roll 1 1 5; race", []int{9, 51, 0}, "turn 1"}})
}

func TestTichette(t *testing.T) {
	const ranked = "host adjust 0 10; host adjust 1 20; host adjust 2 20;"
	tell(t, classicWith(func(o *chouette.Options) { o.Tichette = true }), []story{
		{"2 2 3 is worth 11", "0 roll 2 2 3; race 1 tichette 900", []int{4, 11, 0}, "turn 1"},
		{"the thrower may shout", "0 roll 2 5 6; race 0 tichette 900", []int{13, 0, 0}, "turn 1 grelottine0"},
		{"1 1 1 is worth 53", "0 roll 1 1 1; race 2 tichette 900", []int{50, 0, 53}, "turn 1"},
		{"nobody shouts", "0 roll 6 6 5; race", []int{36, 0, 0}, "turn 1"},
		{"the higher of two loses double", ranked + "0 roll 1 4 6; race 0 tichette 5, 1 tichette 2000", []int{10, -2, 20}, "turn 1 grelottine0"},
		{"all who are highest lose", ranked + "0 roll 1 4 6; race 0 tichette 5, 1 tichette 9, 2 tichette 90", []int{10, -13, -13}, "turn 1 grelottine0"},
		{"the throw's own points do not count", ranked + "0 roll 6 6 1; race 0 tichette 5, 1 tichette 9", []int{46, -78, 20}, "turn 1"},
		{"on any other sum it is a bévue", "0 roll 1 3 5; race 1 tichette 5", []int{0, -10, 0}, "turn 1 grelottine0"},
		{"a bévue is no rival", "0 roll 2 2 3; race 1 tichette 5, 2 caillou 9", []int{4, 11, -10}, "turn 1"},
		{"4 3 4 with no artichette", "0 roll 4 3 4; race 1 tichette 5", []int{16, 27, 0}, "turn 1"},
	})
	tell(t, chouette.Banquet(), []story{
		{"not on an artichette", "0 roll 4 3 4; race 0 raitournelle 9, 1 tichette 5", []int{16, -10, 0}, "turn 1"},
		{"on a soufflette", "0 roll 4 2 1; race 1 tichette 5", []int{0, 7, 0}, "soufflette 0"},
		{"not on a sirotage's die", "0 roll 2 2 5; race; 0 sirote; timeout; 0 roll 3; race 1 tichette 5", []int{-4, -10, 0}, "turn 1"},
		{"after a verdier", "0 roll 2 6; timeout; 0 roll 5; race 1 tichette 5", []int{0, 13, 0}, "turn 1 grelottine0"},
		{"a bleu-rouge's prize came with the throw", "0 roll 3 4 3; race; 0 total 3; 1 total 11; 2 total 4; 0 roll 1 4 6; race 0 tichette 5, 1 tichette 9", []int{-13, 58, 0}, "turn 1"},
	})
}

func TestThePriceOfABevue(t *testing.T) {
	const wrong = "0 roll 6 6 6; race 1 caillou 5; host blunder 2"
	dear := chouette.Banquet()
	dear.Bevue = 25
	kata := chouette.Kata()
	kata.Bevue = 1
	unset := chouette.Classic()
	unset.Bevue = 0
	tell(t, dear, []story{
		{"in a race and from the scorekeeper", wrong, []int{100, -25, -25}, "turn 1"},
		{"a suite still costs 10", "0 roll 4 5 6; race 0 grelotte 5, 1 grelotte 9", []int{0, 0, -10}, "turn 1"},
	})
	tell(t, kata, []story{{"in the kata", wrong, []int{100, -1, -1}, "turn 1"}})
	tell(t, unset, []story{{"options that do not set it", wrong, []int{100, -10, -10}, "turn 1"}})
}

func TestOptionsThatNeedAnother(t *testing.T) {
	setUp := func(options string) error {
		var given match.Options
		decode(t, options, &given)
		config, err := match.Of(chouette.Definition).Configure(given)
		if err == nil {
			_, err = config.Simulator(2)
		}
		return err
	}
	for options, saying := range map[string]string{
		`{"attrape":true}`:                                    "attrape needs sirotage",
		`{"sirotage":true,"civet_double":true}`:               "civet_double needs civet",
		`{"rules":"banquet","sirotage":false,"attrape":true}`: "attrape needs sirotage",
		`{"rules":"kata","tichette":true}`:                    "tichette is for",
		`{"bevue":0}`:                                         "bevue",
		`{"bevue":101}`:                                       "bevue",
	} {
		if err := setUp(options); !errors.Is(err, game.ErrBadOption) || !strings.Contains(err.Error(), saying) {
			t.Errorf("%s gives %v, want %q", options, err, saying)
		}
	}
	o := chouette.Banquet()
	o.Sirotage = false
	chouette.Definition.Adjust(&o, func(key string) bool { return key == "sirotage" })
	if o.Civet || o.CivetDouble || o.Attrape || !o.Verdier {
		t.Errorf("a banquet with no sirotage is %+v", o)
	}
}
