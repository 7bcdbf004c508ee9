// Package tui is the full-screen game. It draws a table that a client follows,
// whether served or in this process, and names no game: each brings a [Drawing].
package tui

import (
	"encoding/json"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/plain"
)

// Drawing is how one game looks in a terminal.
type Drawing struct {
	Game string
	// New makes the screen for one round.
	New func() Screen
	// Plain is for play a line at a time.
	Plain plain.Voice
	// Help says how to play, in a few short paragraphs.
	Help string
}

// Screen is a game's part of the terminal. The frame around it has the players,
// the commentary, the clock and the keys. What a screen takes from a view is
// somebody else's text, and goes through text.Safe.
type Screen interface {
	// Update comes first, and again at each change, with the new events.
	Update(t *Table, events []protocol.Event)
	// Draw is cut to the room given.
	Draw(t *Table, width, height int) string
	// Keys are those that work now. They come before the frame's own.
	Keys(t *Table) []Key
}

// Annotator is a [Screen] that adds to the side panel.
type Annotator interface {
	// Seat gives what stands before a player's name, and after it.
	Seat(t *Table, seat int) (badge, note string)
	// Aside is drawn under the players.
	Aside(t *Table, width int) string
}

// Animator is a [Screen] with motion.
type Animator interface {
	// Advance moves on by one frame, and reports whether anything moved.
	Advance() bool
}

// Key is something that the keyboard can do.
type Key struct {
	// Name is the key as Bubble Tea spells it: "a", "space", "left".
	Name string
	// Help is its label in the bar of keys; with "" it is not shown there.
	Help string
	// Shown stands for Name in that bar, for one of a family such as "1-3".
	Shown string
	Do    func()
}

// Decode reads a view, a private part, options or an event. What does not fit
// stays zero: a screen draws what it can of a server that is newer.
func Decode[T any](data json.RawMessage) (value T) {
	_ = json.Unmarshal(data, &value)
	return value
}

// keyPairs lie far apart on the keyboard for the first players. They leave out
// q and p, which are the frame's.
var keyPairs = []string{"as", "kl", "zx", "nm", "we", "io", "cv", "gh", "df", "ty", "uj", "rb", "12", "90", "45", "78"}

// PlayerKeys gives the nth person at this keyboard two keys of their own. It
// returns false once the keyboard is full.
func PlayerKeys(n int) (first, second string, ok bool) {
	if n >= len(keyPairs) {
		return "", "", false
	}
	return keyPairs[n][:1], keyPairs[n][1:], true
}
