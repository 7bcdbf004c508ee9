package screen_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/games/chouette"
	"github.com/sobremesa-games/sobremesa/internal/builtin/chouette/screen"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui/tuitest"
)

func setup(options string, players ...string) tuitest.Setup {
	return tuitest.Setup{Game: match.Of(chouette.Definition), Drawing: screen.Drawing, Options: options, Players: players}
}

const (
	typed   = `{"chance":"typed"}`
	tavern  = `{"chance":"typed","rules":"tavern"}`
	banquet = `{"chance":"typed","rules":"banquet"}`
	race    = 3 * time.Second
)

func wantScores(t *testing.T, term *tuitest.Terminal, want ...int) {
	t.Helper()
	if got := term.Table().Scores; !slices.Equal(got, want) {
		t.Fatalf("scores are %v, want %v:\n%s", got, want, term.Screen())
	}
}

func throw(term *tuitest.Terminal, dice string) {
	term.Press(dice, "enter")
	term.Wait(race)
}

func TestEachPersonShoutsWithTheirOwnKey(t *testing.T) {
	tuitest.Run(t, setup(typed, "Ana", "Ben"), func(t *testing.T, term *tuitest.Terminal) {
		term.Want("Ana a caillou s grelotte", "Ben k caillou l grelotte")
		term.Press("2 2 4", "enter")
		term.WantAnySize("k caillou")
		term.Wait(300 * time.Millisecond)
		term.Press("k")
		term.Want("k caillou!")
		term.Wait(100 * time.Millisecond)
		term.Press("s")
		term.Wait(race)
		term.Want("Ben caillou 300 ms ✓", "Ana grelotte 400 ms ✗ bévue", "Ana threw chouette-velute")
		wantScores(t, term, -10, 32)
	})
}

func TestTheScreenGivesNoHintOfWhatToShout(t *testing.T) {
	var screens []string
	for _, dice := range []string{"2 2 4", "3 4 5", "1 4 6"} {
		tuitest.Run(t, setup(typed, "Ana", "Ben"), func(_ *testing.T, term *tuitest.Terminal) {
			term.Press(dice, "enter")
			term.Want("anything to shout?")
			screens = append(screens, strings.NewReplacer("●", " ", dice, "").Replace(term.Raw()))
		})
	}
	if len(slices.Compact(screens)) != 1 {
		t.Errorf("more than the dice differs:\n%s", strings.Join(screens, "\n"))
	}
}

func TestAChallengeFromTheList(t *testing.T) {
	tuitest.Run(t, setup(typed, "Ana", "Ben"), func(t *testing.T, term *tuitest.Terminal) {
		for _, dice := range []string{"6 6 1", "6 6 1", "1 4 6", "1 4 6"} {
			throw(term, dice)
		}
		term.Press("tab")
		term.Want("Ana challenges Ben to a chouette, for up to 12")
		term.Press("enter", "backspace", "backspace", "5", "enter")
		term.Want("Ana challenges Ben: chouette for 5")
		throw(term, "3 3 1")
		wantScores(t, term, 31, 50)
	})
}

func TestSirotageBetsAndShiftedShouts(t *testing.T) {
	tuitest.Run(t, setup(tavern, "Ana", "Ben"), func(t *testing.T, term *tuitest.Terminal) {
		throw(term, "3 3 1")
		term.Press("space")
		term.Want("Bank 9", "Sirote: a 3 wins 70")
		term.Press("down", "enter", "space", "down", "enter")
		term.Want("Ana needs a 3", "bet 2")
		term.Press("2", "enter", "K")
		term.Wait(race)
		wantScores(t, term, -9, 14+25)
	})
}

func TestAWagerWarnsAndSaysWhyItWasLost(t *testing.T) {
	tuitest.Run(t, setup(tavern, "Ana", "Ben"), func(t *testing.T, term *tuitest.Terminal) {
		for _, dice := range []string{"6 6 6", "6 6 6", "1 4 6", "1 4 6"} {
			throw(term, dice)
		}
		term.Press("tab", "enter", "enter", "2 2 4", "enter")
		term.Want("2 2 4 counts as chouette-velute, not chouette")
		throw(term, "5 5 1")
		term.Want("a cul would lose the challenge (34)")
		term.Press("space")
		term.Want("a cul would lose the challenge (34)", "Bank 25")
		term.Press("down", "enter", "space", "enter")
		throw(term, "5")
		term.Want("5 5 5 counts as cul, not chouette")
		wantScores(t, term, 100-5+34, 100+90-34)
	})
}

func TestADuelsDecidingDieStaysOnScreen(t *testing.T) {
	tuitest.Run(t, setup(typed, "Ana", "Ben", "Eva"), func(_ *testing.T, term *tuitest.Terminal) {
		term.Press("3 4 5", "enter", "s")
		term.Wait(race)
		term.Press("2", "enter", "6", "enter")
		term.Want("[2]", "[6] -10")
	})
}

func TestABanquetAtOneKeyboard(t *testing.T) {
	tuitest.Run(t, setup(banquet, "Ana", "Ben"), func(t *testing.T, term *tuitest.Terminal) {
		term.Want("Keys for caillou, grelotte, tichette, artichette")
		term.Press("2 6", "enter")
		term.WantAnySize("who bets on 2 4 6?")
		term.Press("space", "enter", "space", "down", "enter")
		term.Want("Ana throws the cul")
		term.Press("5", "enter", "K")
		term.Wait(race)
		wantScores(t, term, -5, 13)

		throw(term, "3 4 3")
		term.Press("space", "enter", "space")
		term.Want("A sum of 4")
		term.Press("enter")
		term.Want("sum 3", "sum 4")
		throw(term, "6 6 6")
		term.Want("Ben threw 18, which nobody named")

		throw(term, "6 6 2")
		term.Press("space", "enter")
		term.Want("will anybody catch it?", "Keys for caillou, grelotte, attrape, artichette")
		term.Press("K")
		term.Wait(race)
		term.Press("space", "enter")
		term.Want("Ben needs a 6")
		term.Press("2", "enter", "A")
		term.Wait(race)
		wantScores(t, term, -5+36+20-5, 13+9-36)

		throw(term, "6 6 6")
		throw(term, "6 6 2")
		term.Press("space", "down", "enter", "space", "enter")
		throw(term, "2")
		term.Press("tab", "enter", "enter")
		term.Want("Will anybody double Ben's civet?")
		term.Press("space", "enter")
		term.Want("Ben's civet: chouette for 204")
	})
}

func TestAGameAgainstABot(t *testing.T) {
	for rules, keys := range map[string]string{"tavern": "c caillou g grelotte f fruits", "banquet": "o attrape"} {
		playAgainstABot(t, `{"rules":"`+rules+`","goal":150}`, keys)
	}
}

func playAgainstABot(t *testing.T, options, keys string) {
	t.Helper()
	tuitest.Run(t, setup(options, "Ana", "Robot"), func(_ *testing.T, term *tuitest.Terminal) {
		term.Want(keys)
		term.PlayOut(func() {
			if slices.Contains(term.Table().Moves, "reroll 1") {
				term.Press("1")
			}
			if slices.Contains(term.Table().Waiting, 0) {
				term.Press("space")
			}
		})
		term.Want("wins the game")
	})
}

func TestABotWaitsWhileAWagerIsChosen(t *testing.T) {
	tuitest.Run(t, setup(`{"goal":5000}`, "Ana", "Robot"), func(t *testing.T, term *tuitest.Terminal) {
		for i := 0; !term.Shows("Waiting for Robot") || !term.Shows("tab wager"); i++ {
			if i == 2000 {
				t.Fatal("no challenge is ever offered out of turn")
			}
			term.Press("space")
			term.Wait(300 * time.Millisecond)
		}
		seq := term.Table().Seq
		term.Press("tab")
		term.Wait(5 * time.Second)
		term.Want("Make a wager")
		term.Press("esc")
		term.Wait(3 * time.Second)
		if term.Table().Seq == seq {
			t.Error("the bot still waits after the list was closed")
		}
	})
}
