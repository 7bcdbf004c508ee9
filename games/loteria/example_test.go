package loteria_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
)

func Example() {
	caller, err := loteria.New(loteria.Classic(), rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range []string{"Ana", "Ben", "Chloé"} {
		if _, err := caller.Join(name); err != nil {
			log.Fatal(err)
		}
		caller.Listen(func(number int, card loteria.Card) {
			if caller.Mark(name, number) != nil || !caller.Ready(name) {
				return
			}
			if winners, _ := caller.Claim(name); len(winners) > 0 {
				fmt.Printf("%s! ¡Lotería! shouts %s\n", card.Name, name)
			}
		})
	}
	for !caller.Over() {
		if _, err := caller.Call(); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(caller.Winners(), "after", len(caller.View().Called), "cards")
	// Output:
	// El tambor! ¡Lotería! shouts Ana
	// [Ana] after 27 cards
}

func ExampleCaller_Reveal() {
	o := loteria.Classic()
	o.Side = 3
	o.Clues, o.Pace = true, 0
	o.Deck = nil
	for n := 1; n <= 12; n++ {
		o.Deck = append(o.Deck, loteria.Card{Name: fmt.Sprint(7 * n), Clue: fmt.Sprint("7 × ", n)})
	}
	caller, err := loteria.New(o, nil)
	if err != nil {
		log.Fatal(err)
	}
	caller.Listen(func(_ int, card loteria.Card) { fmt.Printf("%s = %q\n", card.Clue, card.Name) })
	if err := caller.CallCard(8); err != nil {
		log.Fatal(err)
	}
	fmt.Println(errors.Is(caller.CallCard(9), loteria.ErrNotRevealed))
	if _, err := caller.Reveal(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 7 × 8 = ""
	// true
	// 7 × 8 = "56"
}

func ExampleTabla_ID() {
	tabla, _ := loteria.NewTabla(1, 2, 3, 4, 5, 6, 7, 8, 69)
	shuffled, _ := loteria.NewTabla(69, 8, 7, 6, 5, 4, 3, 2, 1)
	fmt.Println(tabla.ID(), tabla.ID() == shuffled.ID())
	fmt.Println(shuffled)
	// Output:
	// 1000000000000000ff true
	//   69   8   7
	//    6   5   4
	//    3   2   1
}

// The contract has what a Caller leaves out: reaction times, deadlines and paper.
func Example_race() {
	o := loteria.Classic()
	o.Side, o.Patterns = 3, []loteria.Pattern{loteria.Cells(4)}
	o.Tablas = [][][]int{{{1, 2, 3, 4, 50, 6, 7, 8, 9}}, {{11, 12, 13, 14, 50, 16, 17, 18, 19}}}
	start, err := loteria.Definition.Setup(o, 2)
	if err != nil {
		log.Fatal(err)
	}
	env := &game.Env{Typed: true}
	state := start(env)
	state.Apply(game.Host, loteria.Move{Action: loteria.Call, Number: 50}, env)
	claim := loteria.Move{Action: loteria.Claim}
	shouts := []game.Shout[loteria.Move]{{Seat: 1, Move: claim, MS: 410}, {Seat: 0, Move: claim, MS: 650}}
	state.(game.Racer[loteria.Move]).Settle(shouts, env)
	prizes, rank := state.Score(1)
	fmt.Println(prizes, rank)
	// Output: 1 1
}
