package state

import (
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// Undoable counts the public lines that the host can take back.
func (s *State) Undoable() int {
	if s.Game == nil || s.dealIsShown() {
		return 0
	}
	return len(s.undoable)
}

// dealIsShown reports whether a game's secret cards are out, so that it cannot go on.
func (s *State) dealIsShown() bool {
	return s.Game.Over() && (len(s.Game.Header.Drew) > 0 || len(s.Config.Secrets) > 0)
}

// Undo takes lines back. It counts public ones, since the host cannot see the others.
func (s *State) Undo(public, maxLines int) (*Entry, error) {
	switch {
	case s.Game == nil:
		return nil, errNotStarted
	case !s.Config.Typed:
		return nil, game.Refuse("cannot_undo", "only a table with typed chance can undo")
	case public < 1 || public > len(s.undoable):
		return nil, game.Refuse("cannot_undo", "cannot undo %d lines: %d stand", public, len(s.undoable))
	}
	undone := s.Game.Standing()[s.undoable[len(s.undoable)-public]:]
	isJoin := func(l record.Line) bool { return l.Join != nil }
	switch {
	case s.dealIsShown():
		return nil, game.Refuse("cannot_undo", "the game is over, and its record has shown everybody the deal")
	case len(s.Players) > len(s.Game.Players) || slices.ContainsFunc(undone, isJoin):
		return nil, game.Refuse("cannot_undo", "a player has joined since then")
	case s.Game.Lines >= maxLines-1:
		return nil, game.Refuse("cannot_undo", "the record has reached its limit of %d lines", maxLines)
	}
	return &Entry{Line: &record.Line{Undo: new(len(undone))}}, nil
}

// followUndo brings the state in step with a game that has just taken lines back.
func (s *State) followUndo(change *Change) {
	kept, _ := slices.BinarySearch(s.undoable, len(s.Game.Standing()))
	s.announce(protocol.EventUndo, protocol.Undo{Lines: len(s.undoable) - kept, Moves: []protocol.UndoneMove{}}, change)
	s.undoable = s.undoable[:kept]
	s.Race = OpenRace{}
	change.Everything = true
}
