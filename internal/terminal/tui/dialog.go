package tui

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/sobremesa-games/sobremesa/internal/engine/text"
)

// longestMove is the length of the longest move that the rules accept.
const longestMove = 256

// dialog takes the keyboard until it is answered or dismissed.
type dialog interface {
	// update handles a key or a paste, and returns what to do once it is closed.
	update(msg tea.Msg) (chosen func())
	keys() []Key
}

// Dismiss closes any open question or list.
func (t *Table) Dismiss() { t.dialog = nil }

// Ask puts a question in the status line, with an answer to edit.
func (t *Table) Ask(question, draft string, answered func(answer string)) {
	input := newInput(draft, longestMove)
	input.Prompt = Accent.Render(text.Safe(question)) + " "
	t.dialog = &prompt{input, answered}
}

// AskChance asks for real dice or a card, and plays the move with them. With
// no answer the table draws.
func (t *Table) AskChance(seat int, question, draft, move string) {
	t.Ask(question, draft, func(answer string) { t.Play(seat, move+" "+answer) })
}

// ChanceKeys ask for real dice on space, on enter or at the first digit.
func ChanceKeys(t *Table, seat int, question, move, help string) []Key {
	ask := func(draft string) func() { return func() { t.AskChance(seat, question, draft, move) } }
	keys := []Key{{Name: "space", Shown: "1-9", Help: help, Do: ask("")}, {Name: "enter", Do: ask("")}}
	for _, digit := range strings.Split("123456789", "") {
		keys = append(keys, Key{Name: digit, Do: ask(digit)})
	}
	return keys
}

func newInput(draft string, limit int) textinput.Model {
	input := textinput.New()
	input.Prompt, input.CharLimit = "", limit
	input.SetStyles(textinput.Styles{})
	input.SetValue(draft)
	input.Focus()
	return input
}

type prompt struct {
	input    textinput.Model
	answered func(string)
}

func (p *prompt) update(msg tea.Msg) func() {
	if key, ok := msg.(tea.KeyPressMsg); ok && key.String() == "enter" {
		return func() { p.answered(strings.TrimSpace(p.input.Value())) }
	}
	p.input, _ = p.input.Update(msg)
	return nil
}

func (*prompt) keys() []Key {
	return []Key{{Name: "enter", Help: "send"}, {Name: "esc", Help: "cancel"}}
}

// Choice is one line of a list.
type Choice struct {
	Label string
	Do    func()
}

// Choose offers a list under the game.
func (t *Table) Choose(title string, choices []Choice) {
	if len(choices) > 0 {
		t.dialog = &list{title: title, choices: choices}
	}
}

type list struct {
	title   string
	choices []Choice
	at      int
}

func (l *list) update(msg tea.Msg) func() {
	key, _ := msg.(tea.KeyPressMsg)
	if key.String() == "enter" || key.String() == "space" {
		return l.choices[l.at].Do
	}
	press(l.navigation(), key.String())
	return nil
}

func (l *list) navigation() []Key {
	step := func(by int) func() { return func() { l.at = wrap(l.at+by, len(l.choices)) } }
	return []Key{{Name: "up", Shown: "↑↓", Help: "choose", Do: step(-1)}, {Name: "down", Do: step(1)}}
}

func (l *list) keys() []Key {
	return append(l.navigation(), Key{Name: "enter", Help: "go"}, Key{Name: "esc", Help: "cancel"})
}

// draw scrolls so that the chosen line is in sight.
func (l *list) draw(height int) string {
	title := Accent.Render(text.Safe(l.title))
	room := max(height-1, 1)
	if len(l.choices) > room {
		title += Faint.Render(fmt.Sprintf("  %d of %d", l.at+1, len(l.choices)))
	}
	lines := []string{title}
	first := Window(l.at, room, len(l.choices))
	for i := first; i < min(first+room, len(l.choices)); i++ {
		label := text.Safe(l.choices[i].Label)
		if i == l.at {
			lines = append(lines, Chosen.Render("▸ "+label+" "))
		} else {
			lines = append(lines, "  "+label)
		}
	}
	return strings.Join(lines, "\n")
}

// wrap keeps an index among n by going round.
func wrap(index, n int) int { return (index%n + n) % n }
