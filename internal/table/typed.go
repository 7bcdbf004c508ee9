package table

import (
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// undo counts in public lines, since the host cannot see the others.
func (t *table) undo(c *call) error {
	if t.game == nil {
		return errNotStarted
	}
	public := 1
	if c.Lines != nil {
		public = *c.Lines
	}
	switch {
	case !t.config.Typed:
		return game.Refuse("cannot_undo", "only a table with typed chance can undo")
	case public < 1 || public > len(t.undoable):
		return game.Refuse("cannot_undo", "cannot undo %d lines: %d stand", public, len(t.undoable))
	}
	undone := t.game.Standing()[t.undoable[len(t.undoable)-public]:]
	isJoin := func(l record.Line) bool { return l.Join != nil }
	switch {
	case t.dealIsShown():
		return game.Refuse("cannot_undo", "the game is over, and its record has shown everybody the deal")
	case len(t.Players) > len(t.game.Players) || slices.ContainsFunc(undone, isJoin):
		return game.Refuse("cannot_undo", "a player has joined since then")
	case t.game.Lines >= t.hub.config.MaxLines-1:
		return game.Refuse("cannot_undo", "the record has reached its limit of %d lines", t.hub.config.MaxLines)
	}
	t.fault = false
	return t.write(record.Line{Undo: new(len(undone))}, c.key.list())
}

// keepScore enters what happened at the real table.
func (t *table) keepScore(c *call, line record.Line) error {
	if !t.Settings.Scorekeeper {
		return badRequest("%s is only for a scorekeeper's table", c.Control)
	}
	if err := t.requirePlay(); err != nil {
		return err
	}
	if c.Race != nil && !t.race.admits(*c.Race) {
		return errTooLate
	}
	return t.write(line, c.key.list())
}
