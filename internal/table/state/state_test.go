package state_test

import (
	"reflect"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

func TestAnEntrySaysWhatItChanged(t *testing.T) {
	games := match.Catalog{match.Of(loteria.Definition)}
	s, host := state.New(games), state.HashToken("host")
	apply := func(en *state.Entry, err error) state.Change {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		change, err := s.Apply(en)
		if err != nil {
			t.Fatal(err)
		}
		return change
	}
	options := match.Options{"chance": []byte(`"typed"`), "side": []byte("3"), "tablas": []byte("[[[1,2,3,4,5,6,7,8,9]]]")}
	first, err := state.FirstEntries(games, protocol.Opening{Game: "loteria", Name: new("Ana"), Options: options}, host)
	apply(first[0], err)
	if change := apply(s.Start("", func(state.TokenHash) bool { return true })); !change.Everything {
		t.Errorf("a start is %+v", change)
	}
	if change := apply(&state.Entry{Line: new(record.MoveLine(game.Host, "call 1"))}, nil); !change.Played || change.Everything || len(change.Events) != 1 {
		t.Errorf("a call is %+v", change)
	}
	seq := s.Seq
	change := apply(&state.Entry{Line: new(record.MoveLine(0, "mark 1"))}, nil)
	if !reflect.DeepEqual(change, state.Change{Private: []state.TokenHash{host}}) || s.Seq != seq {
		t.Errorf("a bean is %+v", change)
	}
	if _, err := s.Apply(&state.Entry{Line: new(record.MoveLine(0, "mark 2"))}); game.Code(err) != "not_called" || s.Game.Lines != 2 {
		t.Errorf("a wrong bean gives %v, and leaves %d lines", err, s.Game.Lines)
	}
}
