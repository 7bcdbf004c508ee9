package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// Source reads a record from its start, as often as it is called. It stops at
// the first error that header or line returns, and returns that.
type Source func(header func(Header) error, line func(Line) error) error

// Play returns the game that a record leaves.
func Play(games match.Catalog, read Source) (g *Game, err error) {
	open := func(h Header) (err error) {
		g, err = Open(games, h, nil)
		return err
	}
	play := func(line Line) error {
		_, err := g.Apply(line)
		return err
	}
	err = read(open, play)
	return g, err
}

var errNoConfidences = errors.New("the game has no moves for the host alone")

// ForOthers returns the record that anybody but the host may have. That is the
// whole one, unless a seat of a [match.Confider] has confided something.
func ForOthers(games match.Catalog, whole Source) Source {
	return func(header func(Header) error, line func(Line) error) error {
		ended, err := findConfidences(games, whole)
		switch {
		case errors.Is(err, errNoConfidences):
			return whole(header, line)
		case err != nil:
			return err
		}
		a := &abridgement{games: games, ended: ended, header: header, line: line}
		if ended.Config.Typed {
			// The lines that were undone are left out, since an undo counts lines that are left out too.
			return standingSource(ended)(a.open, a.follow)
		}
		return whole(a.open, a.follow)
	}
}

// findConfidences replays a record, and returns errNoConfidences if it holds none.
func findConfidences(games match.Catalog, whole Source) (g *Game, err error) {
	confided := false
	open := func(h Header) (err error) {
		g, err = Open(games, h, nil)
		if err == nil && !g.Match.Confides() {
			return errNoConfidences
		}
		return err
	}
	play := func(line Line) error {
		_, err := g.Apply(line)
		confided = confided || g.Match.Confided()
		return err
	}
	err = whole(open, play)
	if err == nil && !confided {
		return nil, errNoConfidences
	}
	return g, err
}

func standingSource(g *Game) Source {
	return func(header func(Header) error, line func(Line) error) error {
		if err := header(g.Header); err != nil {
			return err
		}
		for _, standing := range g.Standing() {
			if err := line(standing); err != nil {
				return err
			}
		}
		return nil
	}
}

// abridgement plays the whole game and the abridged one side by side. The first
// dictates lines to the second, which checks them and adds what they draw.
type abridgement struct {
	games match.Catalog
	// ended is the whole game at its end.
	ended           *Game
	whole, abridged *Game
	dictated        []Line

	header func(Header) error
	line   func(Line) error
}

func (a *abridgement) open(h Header) (err error) {
	a.whole, err = Open(a.games, h, nil)
	if err != nil {
		return err
	}
	a.whole.Match.Abridge(a)
	h.Abridged = true
	h.Options = maps.Clone(h.Options)
	for key, value := range a.ended.Match.AbridgedOptions() {
		h.Options[key], err = json.Marshal(value)
		if err != nil {
			return err
		}
	}
	a.abridged, err = Open(a.games, h, nil)
	if err != nil {
		return fmt.Errorf("abridging the header: %w", err)
	}
	return a.header(h)
}

func (a *abridgement) follow(line Line) error {
	a.dictated = a.dictated[:0]
	if line.Move == nil && line.Race == nil {
		a.dictated = append(a.dictated, line)
	}
	if _, err := a.whole.Apply(line); err != nil {
		return err
	}
	for _, dictated := range a.dictated {
		written, err := a.abridged.Apply(dictated)
		if err != nil {
			return fmt.Errorf("abridging line %d: %w", a.whole.Lines+1, err)
		}
		if err := a.line(written); err != nil {
			return err
		}
	}
	return nil
}

func (a *abridgement) Move(seat int, move string) {
	a.dictated = append(a.dictated, MoveLine(seat, move))
}

func (a *abridgement) Race(shouts []game.Shout[string]) {
	line := RaceLine()
	for _, shout := range shouts {
		line.Race = append(line.Race, Shout(shout))
	}
	a.dictated = append(a.dictated, line)
}
