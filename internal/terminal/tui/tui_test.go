package tui_test

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/client"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui/tuitest"
)

// pile is a game with no drawing: take one or two of five, and the last wins.
// Its words hold escape sequences, as a hostile server's might.
type pile struct{ left, turn int }

func (p *pile) Turn() int {
	if p.left == 0 {
		return game.Over
	}
	return p.turn
}

func (p *pile) Moves(seat int, buf []int) []int {
	for n := 1; seat == p.turn && n <= min(2, p.left); n++ {
		buf = append(buf, n)
	}
	return buf
}

func (p *pile) Check(seat, n int) error {
	if seat != p.turn {
		return game.ErrNotYourTurn
	}
	if n < 1 || n > min(2, p.left) {
		return errors.New("take one or two\x1b[2J")
	}
	return nil
}

func (p *pile) Apply(seat, n int, env *game.Env) {
	p.left, p.turn = p.left-n, 1-seat
	env.Say(seat, "takes %d\x1b]0;title\a", n)
}

func (p *pile) Score(seat int) (points, rank int) {
	if seat == p.turn {
		return 0, 2
	}
	return 0, 1
}

func (p *pile) View(seat int) any {
	if seat == game.Public {
		return map[string]any{"left": p.left, "motto": "\u009b2J"}
	}
	return map[string]int{"secret": 100 + seat}
}

var pileGame = match.Of(game.Game[struct{}, int]{
	Name: "pile", Title: "Pile", Summary: "Take the last one.", MinSeats: 2, MaxSeats: 2, Parse: strconv.Atoi,
	Setup: func(struct{}, int) (func(*game.Env) game.State[int], error) {
		return func(*game.Env) game.State[int] { return &pile{left: 5} }, nil
	},
})

var twoPeople = tuitest.Setup{Game: pileGame, Players: []string{"Ana", "李小龍"}}

func TestAGameWithNoDrawingIsPlayedFromItsMoves(t *testing.T) {
	tuitest.Run(t, twoPeople, func(_ *testing.T, term *tuitest.Terminal) {
		term.Want("left: 5", "Only Ana should look now")
		term.WantNo("secret")
		term.Press("space")
		term.Want("secret: 100")
		term.WantAnySize("left: 5")
		term.Press("down", "enter")
		term.Want("left: 3", "Ana takes 2")
		term.WantNo("secret")
		term.Press("space", "1", ":", "ana: 2", "enter")
		term.Want("Ana wins the game")
	})
}

func TestOthersWordsCarryNoEscapeSequence(t *testing.T) {
	tuitest.Run(t, twoPeople, func(t *testing.T, term *tuitest.Terminal) {
		term.Press("space", "1", ":", "7", "enter")
		term.Want("takes 1", "take one or two", "motto")
		for _, sequence := range []string{"\x1b[2J", "\x1b]0;", "\a", "\u009b"} {
			if strings.Contains(term.Raw(), sequence) {
				t.Errorf("the terminal is sent %q", sequence)
			}
		}
	})
}

func TestLeavingAsksFirstButCtrlCDoesNot(t *testing.T) {
	tuitest.Run(t, twoPeople, func(t *testing.T, term *tuitest.Terminal) {
		term.Press("?")
		term.Want("no drawing for the terminal")
		term.Press("q", "q")
		term.Want("Leave the game?")
		term.Press("n")
		if term.Quit {
			t.Fatal("left without a yes")
		}
		term.Press(":", "ctrl+c")
		if !term.Quit {
			t.Fatal("Ctrl-C does not leave")
		}
	})
}

func TestASmallWindowShowsAllTheHelpAndTheAnswer(t *testing.T) {
	tuitest.Run(t, twoPeople, func(_ *testing.T, term *tuitest.Terminal) {
		term.Resize(44, 16)
		term.Press("space", "?")
		term.Want("no drawing", "Any key shows more")
		term.Press("x")
		term.Want("q quit", "Any key goes back")
		term.Press("x", ":", strings.Repeat("long ", 12)+"end")
		term.Want("left: 5", "long end")
	})
}

func TestATinyWindowAsksForRoom(t *testing.T) {
	tuitest.Run(t, twoPeople, func(_ *testing.T, term *tuitest.Terminal) {
		term.Resize(20, 5)
		term.Want("Make the window at least")
	})
}

func TestTheMenuShowsARefusalAndThenOrders(t *testing.T) {
	var ordered tui.Order
	graded := *pileGame
	graded.Bots = []game.Level{game.Easy, game.Hard}
	menu := tui.NewMenu(match.Catalog{&graded}, tui.Order{People: "Ana", Bots: 1, Level: game.Easy}, func(o tui.Order) error {
		ordered = o
		if o.Bots > 0 {
			return errors.New("too many players")
		}
		return nil
	})
	tuitest.Drive(t, menu, func(t *testing.T, term *tuitest.Terminal) {
		term.Want("Pile 2 players", "Take the last one.")
		term.Press("enter", ",Quim", "enter")
		term.Want("too many players")
		term.WantAnySize("Ana,Quim")
		term.Press("down", "down", "left", "down", "right", "enter")
		if want := (tui.Order{Game: "pile", Preset: "standard", People: "Ana,Quim", Level: game.Hard}); ordered != want || !term.Quit {
			t.Errorf("ordered %+v, want %+v", ordered, want)
		}
	})
}

// brittle is a screen that crashes once its first picture has been drawn.
type brittle struct{ drawn *atomic.Bool }

func (brittle) Update(*tui.Table, []protocol.Event) {}
func (brittle) Draw(*tui.Table, int, int) string    { return "" }
func (brittle) Keys(*tui.Table) []tui.Key           { return nil }

func (b brittle) Advance() bool {
	if b.drawn.Load() {
		panic("this test's own crash")
	}
	return true
}

// tape is a terminal that keeps what it is sent.
type tape struct {
	sent  strings.Builder
	drawn atomic.Bool
}

func (t *tape) Write(p []byte) (int, error) {
	t.sent.Write(p)
	t.drawn.Store(strings.Contains(t.sent.String(), ansi.SetModeAltScreenSaveCursor))
	return len(p), nil
}

func TestTheTerminalIsRestoredAfterACrash(t *testing.T) {
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	header := record.Header{Format: record.Format, Game: "pile", Players: twoPeople.Players}
	local, err := client.OpenLocal(ctx, match.Catalog{pileGame}, protocol.Opening{Resume: &protocol.Resume{Header: header}})
	if err != nil {
		t.Fatal(err)
	}
	defer local.Close()
	var terminal tape
	drawing := tui.Drawing{Game: "pile", New: func() tui.Screen { return brittle{&terminal.drawn} }}
	err = tui.Play(ctx, strings.NewReader(""), &terminal, tui.Session{Client: local.Client, Drawings: []tui.Drawing{drawing}})
	if !errors.Is(err, tea.ErrProgramPanic) {
		t.Fatalf("the crash is reported as %v", err)
	}
	sent := terminal.sent.String()
	if strings.LastIndex(sent, ansi.ResetModeAltScreenSaveCursor) < strings.LastIndex(sent, ansi.SetModeAltScreenSaveCursor) {
		t.Errorf("the terminal is left on the other screen: %q", sent)
	}
}
