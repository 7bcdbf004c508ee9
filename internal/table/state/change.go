package state

import (
	"cmp"

	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// Change says what entries did, so that clients and the clock can follow.
type Change struct {
	// Everything says that an update cannot tell it: clients need a snapshot.
	Everything bool
	// Setup says that the phase, the plan or the settings changed.
	Setup bool
	// Game says that its public view may have changed, and Played that this was more than a late join.
	Game, Played bool
	// Tokens says that one may have stopped working.
	Tokens bool
	// Offers says that the hands which players are offered may have changed.
	Offers bool
	// Players are those that changed, and may have departed since.
	Players []*Player
	// Departed are the IDs of the players who were taken out. Those after them have moved up a seat.
	Departed []int
	// Private are the tokens with a change that only they can see.
	Private []TokenHash
	// Line is the last public line of the record, if there was one.
	Line   *record.Line
	Events []*Event
}

// Add makes c the sum of itself and a later change.
func (c *Change) Add(later Change) {
	c.Everything = c.Everything || later.Everything
	c.Setup = c.Setup || later.Setup
	c.Game = c.Game || later.Game
	c.Played = c.Played || later.Played
	c.Tokens = c.Tokens || later.Tokens
	c.Offers = c.Offers || later.Offers
	c.Players = append(c.Players, later.Players...)
	c.Departed = append(c.Departed, later.Departed...)
	c.Private = append(c.Private, later.Private...)
	c.Line = cmp.Or(later.Line, c.Line)
	c.Events = append(c.Events, later.Events...)
}
