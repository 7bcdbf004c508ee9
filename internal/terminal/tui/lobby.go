package tui

import (
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// lobby is the screen of a table that has not started.
type lobby struct{ link string }

func (lobby) Update(*Table, []protocol.Event) {}

func (l lobby) Draw(t *Table, width, _ int) string {
	const half = 32
	seated := "You are watching."
	if len(t.Hands) > 0 {
		seated = "You have a seat, " + Bold.Render(t.Name(t.Hands[0].Seat)) + "."
	}
	return Stack(width, "", seated, "", "Others can join with the code", Accent.Render(text.Safe(t.Code)),
		strings.Join(Wrap(text.Safe(l.link), width), "\n"), "",
		Faint.Render("The game's chance is already fixed, by this hash:"),
		Faint.Render(strings.Join(Wrap(text.Safe(t.Setup.Commitment), half), "\n")))
}

func (lobby) Keys(t *Table) []Key {
	if !t.Host {
		return nil
	}
	return []Key{{Name: "enter", Help: "start", Do: func() { t.Control(game.Host, "start") }}}
}
