package screen_test

import (
	"slices"
	"testing"

	"github.com/sobremesa-games/sobremesa/games/climb"
	"github.com/sobremesa-games/sobremesa/internal/builtin/climb/screen"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui/tuitest"
)

func setup(options string, players ...string) tuitest.Setup {
	return tuitest.Setup{Game: match.Of(climb.Definition), Drawing: screen.Drawing, Options: options, Players: players}
}

const fixed = `{"rules":"single","chance":"typed","deal":[["r1 r2 b9","g7 g5 p3"]]}`

func TestHandsAreHiddenBetweenPeople(t *testing.T) {
	tuitest.Run(t, setup(fixed, "Ana", "Ben"), func(_ *testing.T, term *tuitest.Terminal) {
		const anas, bens = "│9 ││2 ││1 │", "│7 ││5 ││3 │"
		term.Want("Pass the keyboard to Ana")
		term.WantNo(anas, bens)
		term.Press("space")
		term.Want(anas)
		term.WantNo(bens)
		term.WantAnySize("a s d")

		term.Press("a", "s")
		term.Want("A set has one colour or one digit")
		term.Press("a", "enter")
		term.Want("Ana played 2", "Pass the keyboard to Ben")
		term.WantNo("│9 │", "│7 │")
		term.Press("space")
		term.Want(bens)
		term.WantNo("│9 │")

		term.Press("a", "s")
		term.Want("✓ 75")
		term.Press("enter")
		term.Want("Take one of the cards")
		term.Press("a", "space")
		term.Want("Ben takes r2", "Nothing beats it")
		term.Press("P")
		term.Want("Paused", "P resume")
		term.Press("P", "p")
		term.Want("Ben leads")
	})
}

func TestARefusalIsExplained(t *testing.T) {
	tuitest.Run(t, setup(fixed, "Ana", "Robot"), func(_ *testing.T, term *tuitest.Terminal) {
		term.Press("enter")
		term.Want("Pick cards first")
		term.Press(":", "play g7", "enter")
		term.Want("you do not hold g7")
	})
}

func TestAGameAgainstABot(t *testing.T) {
	tuitest.Run(t, setup(`{"goal":3}`, "Ana", "Robot"), func(_ *testing.T, term *tuitest.Terminal) {
		term.WantNo("Pass the keyboard")
		term.PlayOut(func() {
			switch moves := term.Table().Moves; {
			case slices.Equal(moves, []string{"pass"}):
				term.Press("p")
			case len(moves) > 0 && moves[0][:4] == "take":
				term.Press("a")
			case len(moves) > 0:
				term.Press("tab", "enter")
			}
		})
		term.Want("wins the game")
	})
}
