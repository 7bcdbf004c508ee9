package chouette_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/sobremesa-games/sobremesa/games/chouette"
)

func ExampleScore() {
	results, err := chouette.Score("Ana", chouette.Dice{2, 3, 5}, []chouette.Call[string]{
		{Player: "Ben", Cry: chouette.Grelotte},
		{Player: "Eva", Cry: chouette.Caillou},
		{Player: "Ana", Cry: chouette.Caillou},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, result := range results {
		fmt.Println(result.Player, result.Points, result.Why)
	}
	// Output:
	// Eva 50 caillou
	// Ben -10 bevue
}

func ExampleOptions_Combination() {
	dice := chouette.Dice{4, 2, 1}
	fmt.Println(chouette.Classic().Combination(dice), chouette.Tavern().Combination(dice))
	// Output: neant soufflette
}

func Example() {
	g, err := chouette.New(chouette.Classic(), nil, "Ana", "Ben")
	if err != nil {
		log.Fatal(err)
	}
	g.Listen(func(e chouette.Event) { fmt.Println(e.Tell(g.Players())) })
	fmt.Println(errors.Join(
		g.Roll(0, 3, 6, 3),
		g.Settle(chouette.Shout{Seat: 0, Cry: chouette.Caillou, MS: 530}, chouette.Shout{Seat: 1, Cry: chouette.Caillou, MS: 412}),
	), g.Scores())
	// Output:
	// Ana throws 3 6 3
	// That is a chouette-velute
	// Ben shouts caillou after 412 ms
	// Ana shouts caillou after 530 ms
	// Ben scores 72 for the first caillou and has 72
	// <nil> [0 72]
}

func ExampleGame_Challenge() {
	g, err := chouette.New(chouette.Classic(), nil, "Ana", "Ben")
	if err != nil {
		log.Fatal(err)
	}
	// A néant each earns the grelottines.
	if err := errors.Join(g.Roll(0, 1, 3, 6), g.Settle(), g.Roll(1, 2, 5, 6), g.Settle(), g.Adjust(0, 90), g.Adjust(1, 36)); err != nil {
		log.Fatal(err)
	}
	if tooHigh, ok := errors.AsType[*chouette.StakeError](g.Challenge(0, 1, chouette.Velute, 20)); ok {
		fmt.Println(tooHigh)
		fmt.Println(errors.Join(g.Challenge(0, 1, chouette.Velute, tooHigh.Max), g.Roll(1, 1, 3, 4), g.Settle()), g.Scores())
	}
	// Output:
	// the stake must be from 1 to 9, not 20
	// <nil> [81 77]
}

func ExampleGame_Sirote() {
	g, err := chouette.New(chouette.Tavern(), nil, "Ana", "Ben", "Eva")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(errors.Join(
		g.Roll(0, 2, 5, 2), g.Settle(),
		g.Sirote(0), g.Bet(2, 2), g.CloseBets(),
		g.Roll(0, 2), g.Settle(),
	), g.Scores())
	// Output: <nil> [60 0 25]
}

func ExampleBanquet() {
	g, _ := chouette.New(chouette.Banquet(), nil, "Ana", "Ben")
	_ = g.Roll(0, 3, 4, 3) // a bleu-rouge
	_ = g.Settle()
	_ = g.Total(0, 10)
	fmt.Println(g.Total(1, 10))
	_ = g.Total(1, 7)
	_ = g.Roll(0, 1, 1, 5) // Ben's sum, and a prime
	_ = g.Settle(chouette.Shout{Seat: 0, Cry: chouette.Tichette, MS: 600})
	_ = g.Bank(1)
	fmt.Println(g.Scores())
	// Output:
	// seat 0 has already named 10: name another sum
	// [17 51]
}
