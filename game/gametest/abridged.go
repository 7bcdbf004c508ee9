package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// checkAbridged holds the record that others get of a [match.Confider] to the whole one.
func checkAbridged(g *match.Game, file []byte) error {
	games, whole := match.Catalog{g}, sourceOf(file)
	want, err := publicStory(games, whole)
	if err != nil {
		return err
	}
	got, err := publicStory(games, record.ForOthers(games, whole))
	if err != nil {
		return fmt.Errorf("the abridged record does not replay: %w", err)
	}
	if !slices.Equal(got, want) {
		return errors.New("the abridged record has other draws, other events or another result")
	}
	return nil
}

func sourceOf(file []byte) record.Source {
	return func(header func(record.Header) error, line func(record.Line) error) error {
		texts := json.NewDecoder(bytes.NewReader(file))
		var h record.Header
		err := texts.Decode(&h)
		if err == nil {
			err = header(h)
		}
		for err == nil && texts.More() {
			var l record.Line
			err = texts.Decode(&l)
			if err == nil {
				err = line(l)
			}
		}
		return err
	}
}

// story is what everybody has learned of a game.
type story []string

func (s *story) Event(kind string, e game.Event) { *s = append(*s, kind+encode(e)) }
func (s *story) OnlySeat(int)                    {}

func publicStory(games match.Catalog, read record.Source) (told story, err error) {
	var g *record.Game
	open := func(h record.Header) (err error) {
		g, err = record.Open(games, h, &told)
		return err
	}
	play := func(line record.Line) error {
		written, err := g.Apply(line)
		if written.Drew != nil {
			told = append(told, encode(written.Draws))
		}
		return err
	}
	if err := read(open, play); err != nil {
		return nil, err
	}
	return append(told, encode(g.Over()), encode(g.Match.Result())), nil
}
