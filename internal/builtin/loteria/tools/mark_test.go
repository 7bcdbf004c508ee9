package tools

import (
	"slices"
	"testing"

	"github.com/sobremesa-games/sobremesa/games/loteria"
)

func TestACodeTellsItsDeckFromAnotherOfTheSameSize(t *testing.T) {
	deck := loteria.ClassicDeck()
	swapped := slices.Clone(deck)
	swapped[0], swapped[1] = swapped[1], swapped[0]
	unnoticed := 0
	for seed := range uint32(1000) {
		set, err := loteria.ParseSet(marked(loteria.Set{Cards: 54, Side: 4, Count: 30, Seed: seed << 8}, deck).Code())
		if err != nil || marked(set, deck) != set {
			t.Fatalf("%+v lost its mark: %v", set, err)
		}
		if marked(set, swapped) == set {
			unnoticed++
		}
	}
	if unnoticed > 12 {
		t.Errorf("%d of 1000 wrong decks were not noticed", unnoticed)
	}
}
