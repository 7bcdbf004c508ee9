package record

import (
	"fmt"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
)

// Commentary is a listener that words a game in English.
type Commentary struct {
	// Hindsight says that nobody is playing any more, so no move is a secret.
	Hindsight bool

	events  []game.Event
	private bool
}

// Event keeps an event until its line is done.
func (c *Commentary) Event(_ string, e game.Event) { c.events = append(c.events, e) }

// OnlySeat keeps a move that no other player saw, such as a bean, out of the story.
func (c *Commentary) OnlySeat(int) { c.private = true }

// After words the line that was just played, or with the zero Line the set-up.
// Where the rules announced nothing, it gives the bare move and the result.
func (c *Commentary) After(g *Game, line Line) (told []string) {
	for _, e := range c.events {
		if words := e.Tell(g.Players); words != "" {
			told = append(told, strings.Split(words, "\n")...)
		}
	}
	silent := len(c.events) == 0 && !c.private
	c.events, c.private = c.events[:0], false
	switch {
	case line.Undo != nil && *line.Undo == 1:
		return []string{"The last line is taken back"}
	case line.Undo != nil:
		return []string{fmt.Sprintf("The last %d lines are taken back", *line.Undo)}
	case line.Abandoned:
		return []string{"The game is abandoned"}
	case !silent:
		return told
	case line.Join != nil:
		told = append(told, *line.Join+" joins")
	case line.Seat != nil && !c.Hindsight && mayBeSecret(g, *line.Seat):
		told = append(told, g.Players[*line.Seat]+" moved")
	case line.Seat != nil:
		told = append(told, g.Players[*line.Seat]+": "+*line.Move)
	case line.Move != nil:
		told = append(told, "The host: "+*line.Move)
	}
	if g.Over() {
		told = append(told, TellWinners(g.Players, g.Match.Result().Winners))
	}
	return told
}

// mayBeSecret reports whether a seat's move may be a sealed bid or a card face down.
func mayBeSecret(g *Game, seat int) bool {
	return g.Match.Turn() == game.Nobody || g.Match.View(seat) != nil
}

// TellWinners words a game's result.
func TellWinners(players []string, winners []int) string {
	switch len(winners) {
	case 0:
		return "Nobody wins the game"
	case 1:
		return players[winners[0]] + " wins the game"
	}
	named := make([]string, len(winners))
	for i, seat := range winners {
		named[i] = players[seat]
	}
	return text.List(named, "and") + " share the win"
}
