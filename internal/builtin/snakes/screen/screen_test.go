package screen_test

import (
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/screen"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui/tuitest"
)

func setup(options string, players ...string) tuitest.Setup {
	return tuitest.Setup{Game: match.Of(snakes.Definition), Drawing: screen.Drawing, Options: options, Players: players}
}

func TestAGameAgainstABotAndTheNextRound(t *testing.T) {
	tuitest.Run(t, setup(`{"rules":"classroom"}`, "Ana", "Robot"), func(_ *testing.T, term *tuitest.Terminal) {
		term.Want("Your turn, Ana", "space roll", "▲14", "▼21")
		term.PlayOut(func() { term.Press("space") })
		term.Want("wins the game", "r next round")
		term.Press("r")
		term.Want("round 2", "Waiting for Robot")
	})
}

func TestTheClassicBoardFitsWhole(t *testing.T) {
	tuitest.Run(t, setup("", "Ana", "Ben"), func(_ *testing.T, term *tuitest.Terminal) {
		term.Want("100 99 98 97 96 95 94 93 92 91", "1 2 3 4 5 6 7 8 9 10", "▲100")
		term.WantAnySize("▲38")
	})
}

func TestAPawnWalksAndThenClimbs(t *testing.T) {
	tuitest.Run(t, setup(`{"chance":"typed"}`, "Zoe", "Ben"), func(_ *testing.T, term *tuitest.Terminal) {
		term.Press("9", "enter")
		term.Want("Zoe: ", "Zoe 0")
		term.Press("4", "enter")
		term.Want("0 → 14", "Ladder!", "Your turn, Ben")
		term.Wait(500 * time.Millisecond)
		term.Want("4 Z 5")
		term.Wait(time.Second)
		term.Want("▼6 Z")
		term.Press("backspace")
		term.Want("Your turn, Zoe")
		term.WantNo("▼6 Z")
	})
}

func TestALargeBoardFollowsThePawn(t *testing.T) {
	options := `{"chance":"typed","board":{"size":10000,"columns":100,"jumps":[[1,5055]]}}`
	tuitest.Run(t, setup(options, "Zoe"), func(_ *testing.T, term *tuitest.Terminal) {
		term.Want("▲5055")
		term.Press("1", "enter")
		term.Wait(time.Second)
		term.Want("5054 5055 5056")
	})
}
