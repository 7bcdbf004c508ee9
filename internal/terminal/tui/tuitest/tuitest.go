// Package tuitest plays the full-screen game with keys, through the real client
// and table, in simulated time.
package tuitest

import (
	"context"
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/client"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// Setup is a game to play. A player whose name ends in "bot" is an easy bot.
type Setup struct {
	Game    *match.Game
	Drawing tui.Drawing
	// Options are a JSON object, or "".
	Options string
	Players []string
}

// Terminal is a model with a keyboard and a screen.
type Terminal struct {
	// Quit says that the model has asked to end.
	Quit bool

	t       *testing.T
	model   tea.Model
	local   *client.Local
	running sync.WaitGroup
	mu      sync.Mutex
	inbox   []tea.Msg
}

// Run sets a game on an 80×24 terminal, and hands it to play.
func Run(t *testing.T, setup Setup, play func(t *testing.T, term *Terminal)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		local := open(t, setup)
		defer local.Close()
		term := &Terminal{t: t, local: local}
		term.model = tui.New(ctx, tui.Session{Client: local.Client, Games: match.Catalog{setup.Game}, Drawings: []tui.Drawing{setup.Drawing}})
		defer term.running.Wait()
		defer stop()
		term.start(term.model.Init())
		term.settle()
		play(t, term)
	})
}

// Drive hands play a terminal with any model on it.
func Drive(t *testing.T, model tea.Model, play func(t *testing.T, term *Terminal)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { play(t, &Terminal{t: t, model: model}) })
}

func open(t *testing.T, setup Setup) *client.Local {
	t.Helper()
	resume := &protocol.Resume{Header: record.Header{Format: record.Format, Game: setup.Game.Name, Players: setup.Players}}
	if setup.Options != "" {
		if err := json.Unmarshal([]byte(setup.Options), &resume.Header.Options); err != nil {
			t.Fatal(err)
		}
	}
	resume.Bots = make([]game.Level, len(setup.Players))
	for seat, name := range setup.Players {
		if strings.HasSuffix(name, "bot") {
			resume.Bots[seat] = game.Easy
		}
	}
	local, err := client.OpenLocal(t.Context(), match.Catalog{setup.Game}, protocol.Opening{Resume: resume, Seed: &record.Seed{}})
	if err != nil {
		t.Fatal(err)
	}
	return local
}

func (term *Terminal) start(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	term.running.Go(func() {
		msg := cmd()
		term.mu.Lock()
		defer term.mu.Unlock()
		term.inbox = append(term.inbox, msg)
	})
}

func (term *Terminal) deliver(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			term.start(cmd)
		}
	case tea.QuitMsg:
		term.Quit = true
	default:
		_, cmd := term.model.Update(msg)
		term.start(cmd)
	}
}

// settle lets everything happen that takes no time.
func (term *Terminal) settle() {
	for {
		synctest.Wait()
		term.mu.Lock()
		due := term.inbox
		term.inbox = nil
		term.mu.Unlock()
		if len(due) == 0 {
			return
		}
		for _, msg := range due {
			term.deliver(msg)
		}
	}
}

var namedKeys = map[string]tea.KeyPressMsg{
	"space": {Code: tea.KeySpace, Text: " "}, "enter": {Code: tea.KeyEnter}, "tab": {Code: tea.KeyTab},
	"esc": {Code: tea.KeyEscape}, "backspace": {Code: tea.KeyBackspace}, "ctrl+c": {Code: 'c', Mod: tea.ModCtrl},
	"up": {Code: tea.KeyUp}, "down": {Code: tea.KeyDown}, "left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
}

// Press presses keys by their names. Any other word is typed a letter at a time.
func (term *Terminal) Press(keys ...string) {
	for _, name := range keys {
		if key, named := namedKeys[name]; named {
			term.deliver(key)
		} else {
			for _, r := range name {
				term.deliver(tea.KeyPressMsg{Code: r, Text: string(r)})
			}
		}
		term.settle()
	}
}

// Resize changes the size of the window.
func (term *Terminal) Resize(width, height int) {
	term.deliver(tea.WindowSizeMsg{Width: width, Height: height})
}

// Wait lets simulated time pass.
func (term *Terminal) Wait(d time.Duration) {
	const step = 100 * time.Millisecond
	for ; d > 0; d -= step {
		time.Sleep(min(d, step))
		term.settle()
	}
}

// Table is the table as the client has it.
func (term *Terminal) Table() *client.Snapshot { return term.local.Latest() }

// PlayOut calls turn, and lets a second pass, until the game is over.
func (term *Terminal) PlayOut(turn func()) {
	term.t.Helper()
	for range 3000 {
		if term.Table().Phase == protocol.Over {
			return
		}
		turn()
		term.Wait(time.Second)
	}
	term.t.Fatalf("the game does not end:\n%s", term.Screen())
}

// Raw is what the terminal is sent, with its escape sequences.
func (term *Terminal) Raw() string { return term.model.View().Content }

// Screen is the text on the terminal.
func (term *Terminal) Screen() string { return ansi.Strip(term.Raw()) }

// Shows reports whether words are on the screen, whatever the spaces between them.
func (term *Terminal) Shows(words string) bool {
	return strings.Contains(strings.Join(strings.Fields(term.Screen()), " "), words)
}

// Want fails the test unless each text is on the screen.
func (term *Terminal) Want(texts ...string) {
	term.t.Helper()
	for _, words := range texts {
		if !term.Shows(words) {
			term.t.Fatalf("the screen lacks %q:\n%s", words, term.Screen())
		}
	}
}

// WantNo fails the test if any text is on the screen.
func (term *Terminal) WantNo(texts ...string) {
	term.t.Helper()
	for _, words := range texts {
		if term.Shows(words) {
			term.t.Fatalf("the screen shows %q:\n%s", words, term.Screen())
		}
	}
}

// WantAnySize draws at many sizes, and fails the test if a picture is larger
// than its window or lacks the text, and then goes back to 80×24.
func (term *Terminal) WantAnySize(words string) {
	term.t.Helper()
	for _, size := range [][2]int{{44, 16}, {60, 20}, {77, 50}, {78, 16}, {100, 30}, {250, 70}, {80, 24}} {
		term.Resize(size[0], size[1])
		lines := strings.Split(term.Screen(), "\n")
		for _, line := range lines {
			if ansi.StringWidth(line) > size[0] || len(lines) > size[1] {
				term.t.Fatalf("the picture is larger than %v:\n%s", size, term.Screen())
			}
		}
		term.Want(words)
	}
}
