package chouette_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/chouette"
)

func TestRefusalsNameTheCauseAndChangeNothing(t *testing.T) {
	classic, kata := chouette.Classic(), chouette.Kata()
	tavern, banquet := chouette.Tavern(), chouette.Banquet()
	const totals = "0 roll 3 4 3; race; 0 total 10"
	const bets = "0 roll 3 5 3; race; 0 sirote; 1 bet 2"
	for _, c := range []struct {
		options                    chouette.Options
		script, step, code, saying string
	}{
		{classic, "", "0 dance", "bad_move", "the moves are"},
		{classic, "", "0 roll 1 2", "bad_move", "not 2"},
		{classic, "", "0 roll 1 2 7", "bad_move", "not 7"},
		{classic, "", "0 roll 4", "bad_move", "three dice"},
		{classic, "", "0 roll x", "bad_move", "whole number"},
		{classic, "", "0 caillou now", "bad_move", "one word"},
		{classic, "", "0 reroll", "bad_move", "at least one"},
		{classic, "", "0 reroll 1 1", "bad_move", "once"},
		{classic, "", "0 reroll 1", "not_your_turn", "to roll"},
		{classic, "", "1 roll", "not_your_turn", "seat 0"},
		{classic, "", "99 roll", "not_your_turn", "seat 99"},
		{classic, "", "host roll", "not_your_turn", "host"},
		{classic, "", "race", "no_race", "no race"},
		{classic, "", "timeout", "bad_move", "no bets"},
		{classic, "", "0 blunder 1", "not_your_turn", "scorekeeper"},
		{classic, "", "host blunder 3", "bad_move", "0 to 2"},
		{classic, "", "host adjust 1", "bad_move", "adjust SEAT POINTS"},
		{classic, "", "host adjust 1 2000000", "bad_move", "at most"},
		{classic, "0 roll 1 1 1", "host blunder 1", "not_your_turn", "race"},
		{classic, "0 roll 1 1 1", "1 fruits", "bad_move", "no shout"},
		{classic, "0 roll 1 1 1", "race 1 caillou 5, 1 caillou 9", "already_shouted", "already"},
		{classic, "0 roll 1 1 1", "race 1 caillou -5", "bad_move", "before"},
		{classic, "0 roll 4 5 6; race 0 grelotte 5", "1 roll 1 2 3", "bad_move", "one die"},
		{classic, "0 roll 4 5 6; race 0 grelotte 5", "2 roll 1", "not_your_turn", "seat 1"},
		{classic, "host adjust 1 -343; 0 roll 2 2 4", "1 caillou", "not_your_turn", "not in the game"},
		{classic, "host adjust 1 -343", "host adjust 1 50", "not_your_turn", "out"},
		{classic, "host adjust 1 343", "0 roll", "game_over", "over"},
		{classic, "", "0 bank", "bad_move", "sirotage"},
		{classic, armed, "0 challenge 0 cul 1", "cannot_challenge", "yourself"},
		{classic, armed, "0 challenge 7 cul 1", "cannot_challenge", "seat 7"},
		{classic, armed, "0 challenge 1 suite 1", "bad_move", "not a suite"},
		{classic, armed, "0 challenge 1 owl 1", "bad_move", "no combination"},
		{classic, armed, "0 challenge 1 cul 0", "bad_stake", "1 to 13"},
		{classic, armed, "0 challenge 1 chouette 35", "bad_stake", "1 to 34"},
		{classic, armed, "0 challenge 1 chouette-velute 8", "bad_stake", "1 to 7"},
		{classic, armed + "host adjust 1 -100", "0 challenge 1 cul 1", "cannot_challenge", "above 0"},
		{classic, armed + "0 challenge 1 cul 1", "2 challenge 0 cul 1", "not_your_turn", "seat 1"},
		{kata, armed, "0 challenge 1 cul 1", "cannot_challenge", "kata"},
		{tavern, bets, "1 bet 3", "not_your_turn", "already"},
		{tavern, bets, "0 bet 3", "not_your_turn", "thrower"},
		{tavern, bets, "2 bet 0", "bad_move", "1 to 6"},
		{tavern, bets, "0 roll 3", "not_your_turn", "bets"},
		{tavern, "0 roll 3 5 3; race", "0 roll", "not_your_turn", "bank or sirote"},
		{tavern, "0 roll 4 2 1; race", "0 soufflette 0", "bad_move", "another seat"},
		{tavern, "host adjust 1 -343; 0 roll 4 2 1; race", "0 soufflette 1", "bad_move", "another seat"},
		{tavern, "", "0 civet cul 5", "bad_move", "no civet"},
		{tavern, withCivet, "0 civet cul 103", "bad_stake", "1 to 102"},
		{tavern, withCivet + "0 civet cul 5", "0 civet cul 5", "bad_move", "already"},
		{tavern, withCivet + "1 challenge 0 cul 1", "0 civet cul 5", "not_your_turn", "to roll"},
		{tavern, "", "0 roll 2 6", "bad_move", "not 2"},
		{tavern, "", "0 verdier", "bad_move", "the verdier option"},
		{tavern, "", "0 double", "bad_move", "the civet_double option"},
		{tavern, "", "0 total 7", "bad_move", "the bleu_rouge option"},
		{tavern, "0 roll 2 2 3", "0 tichette", "bad_move", "no shout"},
		{tavern, "0 roll 2 2 3", "1 attrape", "bad_move", "no shout"},
		{classic, "", "0 decline", "bad_move", "soufflette or civet_double or verdier"},
		{banquet, "", "0 decline", "not_your_turn", "to roll"},
		{banquet, "", "0 roll 2 2", "bad_move", "different even"},
		{banquet, "", "0 roll 2 3", "bad_move", "different even"},
		{banquet, "", "1 roll 2 4", "not_your_turn", "seat 0"},
		{banquet, armed + "0 challenge 1 cul 1", "1 roll 2 4", "bad_move", "not 2"},
		{banquet, "", "1 verdier", "not_your_turn", "not open"},
		{banquet, "", "1 bet 3", "not_your_turn", "not open"},
		{banquet, "0 roll 2 6", "0 roll 4", "not_your_turn", "not all in"},
		{banquet, "0 roll 2 6", "1 bet 4", "not_your_turn", "verdier"},
		{banquet, "0 roll 2 6; 1 decline", "1 verdier", "not_your_turn", "already"},
		{banquet, "0 roll 2 6; 1 verdier", "1 decline", "not_your_turn", "already"},
		{banquet, "0 roll 2 6; timeout", "1 verdier", "not_your_turn", "not open"},
		{banquet, "0 roll 2 6; timeout", "0 roll 2 6 4", "bad_move", "one die"},
		{banquet, totals, "1 total 10", "bad_move", "seat 0 has already named 10"},
		{banquet, totals, "1 total 2", "bad_move", "between 3 and 18"},
		{banquet, totals, "1 total 266", "bad_move", "between 3 and 18"},
		{banquet, totals, "2 total 9", "not_your_turn", "seat 1 to name a sum"},
		{banquet, totals, "0 roll", "not_your_turn", "seat 1 to name a sum"},
		{banquet, totals, "timeout", "bad_move", "no bets"},
		{banquet, "0 roll 3 4 3; race", "0 sirote", "not_your_turn", "name a sum"},
		{banquet, allCivets + "0 civet cul 5", "0 double", "not_your_turn", "not yours"},
		{banquet, allCivets + "0 civet cul 5", "0 roll", "not_your_turn", "double"},
		{banquet, allCivets + "0 civet cul 5; 1 double", "1 double", "not_your_turn", "already"},
		{banquet, "0 roll 3 5 3; race; 0 bank; race 1 attrape 5", "1 bank", "not_your_turn", "bets"},
	} {
		g := played(t, c.options, c.script)
		before := encode(t, g.View())
		err := runStep(g, c.step)
		if game.Code(err) != c.code || !strings.Contains(fmt.Sprint(err), c.saying) {
			t.Errorf("%q gives %s %q, want %s saying %q", c.step, game.Code(err), err, c.code, c.saying)
		}
		if encode(t, g.View()) != before {
			t.Errorf("%q changed the game", c.step)
		}
	}
}

func TestBadSetups(t *testing.T) {
	for name, spoil := range map[string]func(*chouette.Options){
		"goal":     func(o *chouette.Options) { o.Goal = 0 },
		"tie_ms":   func(o *chouette.Options) { o.TieMS = -1 },
		"rules":    func(o *chouette.Options) { o.Rules = "pub" },
		"kata":     func(o *chouette.Options) { o.Rules = "kata" },
		"sirotage": func(o *chouette.Options) { o.Sirotage = false },
	} {
		o := chouette.Tavern()
		spoil(&o)
		if _, err := chouette.New(o, nil, "Ana", "Ben"); !errors.Is(err, game.ErrBadOption) || !strings.Contains(err.Error(), name) {
			t.Errorf("spoiling %s gives %v", name, err)
		}
	}
	for _, seats := range []int{1, 17} {
		if _, err := chouette.New(chouette.Classic(), nil, make([]string, max(seats, 0))...); !errors.Is(err, game.ErrBadPlayers) {
			t.Errorf("%d seats give %v", seats, err)
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for _, text := range []string{"roll", " ROLL  2 2 4", "reroll 3 1", "challenge 2 velute 10", "bet none", "civet suite 9", "adjust 0 -5", "artichette", "roll 2 6", "total 7", "double"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := chouette.ParseMove(text)
		if err != nil {
			if !errors.Is(err, game.ErrBadMove) {
				t.Fatalf("%q gives %v", text, err)
			}
			return
		}
		if again, err := chouette.ParseMove(m.String()); err != nil || again != m {
			t.Fatalf("%q is written %q, which reads back as %v, %v", text, m, again, err)
		}
	})
}
