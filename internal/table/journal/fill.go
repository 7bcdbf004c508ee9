package journal

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// filler puts the shared values back into an entry.
type filler struct {
	ctx    context.Context
	reader Reader
	writer *Writer
}

func (f filler) fill(l *line) error {
	if l.Plan != nil {
		return f.fillOptions(&l.Plan.Given, l.Shared.Given)
	}
	c := l.Checkpoint
	if c == nil {
		return nil
	}
	f.writer.values = nil
	if err := f.fillOptions(&c.Plan.Given, l.Shared.Given); err != nil {
		return err
	}
	requests, err := readLists[state.RequestKey](f, l.Shared.Requests)
	if err != nil {
		return err
	}
	c.Requests = append(requests, c.Requests...)
	if err := f.fillPlayers(c, l.Shared); err != nil {
		return err
	}
	if l.Header == nil {
		return nil
	}
	if l.Header.Players == nil {
		l.Header.Players = state.NamesOf(c.Players)
	}
	return f.fillOptions(&l.Header.Options, l.Shared.Options)
}

func (f filler) fillOptions(options *match.Options, large map[string]state.Span) error {
	for key, span := range large {
		value, err := f.value(span)
		if err != nil {
			return err
		}
		(*options)[key] = value
	}
	return nil
}

func (f filler) fillPlayers(c *state.Checkpoint, s shared) error {
	roster, err := readLists[*state.Player](f, s.Roster)
	if err != nil {
		return err
	}
	for _, seat := range s.Seats {
		i, found := slices.BinarySearchFunc(roster, seat[0], func(p *state.Player, id int) int { return p.ID - id })
		if !found {
			return fmt.Errorf("%w: player %d is not on the roster", ErrDamaged, seat[0])
		}
		roster[i].Wins, roster[i].Moved = seat[1], seat[2]
		c.Players = append(c.Players, roster[i])
	}
	return nil
}

// readLists joins values that are lists.
func readLists[T any](f filler, spans []state.Span) (all []T, err error) {
	for _, span := range spans {
		value, err := f.value(span)
		if err != nil {
			return nil, err
		}
		var list []T
		if err := json.Unmarshal(value, &list); err != nil {
			return nil, damagedAt(span.From, err)
		}
		all = append(all, list...)
	}
	return all, nil
}

func (f filler) value(span state.Span) (json.RawMessage, error) {
	text, err := f.reader.Bytes(f.ctx, span)
	if err != nil {
		return nil, err
	}
	l, err := decodeLine(span.From, text)
	if err != nil {
		return nil, err
	}
	f.writer.keep(sha256.Sum256(l.Value), span)
	return l.Value, nil
}
