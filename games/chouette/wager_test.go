package chouette_test

import (
	"testing"

	"github.com/sobremesa-games/sobremesa/games/chouette"
)

func TestTheChoiceOnAChouetteShowsWhatACulDoesToAWager(t *testing.T) {
	const missedDare = "0 roll 4 2 1; race; 0 soufflette 1; 1 roll 5 5 1; 1 roll 5 5 1; 1 roll 5 5 1; race"
	for _, c := range []struct {
		script          string
		spoils, rescues int
	}{
		{"0 roll 5 5 1; race", 0, 0},
		{armed + "0 challenge 1 chouette 20; 1 roll 5 5 1; race", 20, 0},
		{armed + "0 challenge 1 cul 9; 1 roll 5 5 1; 1 roll 5 5 1; race", 0, 9},
		{armed + "0 challenge 1 velute 9; 1 roll 5 5 1; 1 roll 5 5 1; race", 0, 0},
		{withCivet + "0 civet chouette 70; 0 roll 5 5 1; race", 70, 0},
		// The civet waits for its holder's own turn, and a victim's dice decide nothing.
		{withCivet + "0 civet chouette 70; 1 challenge 0 cul 9; 0 roll 5 5 1; 0 roll 5 5 1; race", 0, 9},
		{withCivet + "0 civet chouette 70;" + missedDare, 0, 0},
	} {
		want := chouette.Sirotage{Value: 5, Points: 25, Cul: 90, Spoils: c.spoils, Rescues: c.rescues}
		if got := played(t, chouette.Tavern(), c.script).View().Sirotage; got != want {
			t.Errorf("%q offers %+v, want %+v", c.script, got, want)
		}
	}
}

func TestAWagerSaysWhatItWasJudgedBy(t *testing.T) {
	const challenged = armed + "0 challenge 1 chouette 20;"
	if got := encode(t, played(t, chouette.Tavern(), challenged+"1 roll 2 2 4").View().Missed); got != `"chouette-velute"` {
		t.Errorf("2 2 4 missed as %s", got)
	}
	for _, c := range []struct {
		script string
		dice   chouette.Dice
		made   chouette.Combination
		met    bool
	}{
		{challenged + "1 roll 2 2 4; 1 roll 2 2 4; race", chouette.Dice{2, 2, 4}, chouette.ChouetteVelute, false},
		{challenged + "1 roll 5 5 1; race; 1 bank", chouette.Dice{5, 5, 1}, chouette.Chouette, true},
		{challenged + "1 roll 5 5 1; race; 1 sirote; timeout; 1 roll 5; race", chouette.Dice{5, 5, 5}, chouette.Cul, false},
		{withCivet + "0 civet soufflette 5; 0 roll 4 2 1; race; 0 soufflette 1; 1 roll 1 3 6; 1 roll 1 3 6; 1 roll 1 3 6; race",
			chouette.Dice{4, 2, 1}, chouette.Soufflette, true},
	} {
		v := played(t, chouette.Tavern(), c.script).View()
		if got := v.Verdict; got.Dice != c.dice || got.Made != c.made || got.Met != c.met || v.Missed != nil {
			t.Errorf("%q is judged %+v", c.script, got)
		}
	}
}
