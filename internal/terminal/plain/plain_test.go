package plain_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/climb"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
	"github.com/sobremesa-games/sobremesa/internal/table"
	"github.com/sobremesa-games/sobremesa/internal/terminal/client"
	"github.com/sobremesa-games/sobremesa/internal/terminal/plain"
)

// The scripts of cli/clitest play the four games in their own voices. Here Climb
// stands for a game that has none.
var (
	games  = match.Catalog{match.Of(climb.Definition)}
	header = record.Header{
		Format: record.Format, Game: "climb", Players: []string{"Ana", "Ben"},
		Options: map[string]json.RawMessage{"rules": json.RawMessage(`"single"`)},
	}
)

func TestBotsAloneShowTheViewAsItChanges(t *testing.T) {
	g, err := record.Open(games, header, nil)
	if err != nil {
		t.Fatal(err)
	}
	levels := []game.Level{game.Easy, game.Easy}
	stepped, err := table.OpenStepped(t.Context(), games, &memory.Store{}, protocol.Opening{Resume: &protocol.Resume{Header: header, Bots: levels}})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	local := plain.Local{
		Console: &plain.Console{Out: &out}, Game: g, Commentary: &record.Commentary{},
		Table: stepped, Bots: levels,
	}
	if err := local.Play(t.Context()); err != nil {
		t.Fatal(err)
	}
	if views := strings.Count(out.String(), "phase: "); views != g.Lines+1 {
		t.Errorf("%d views for %d moves:\n%s", views, g.Lines, &out)
	}
}

func TestASeatAtATableIsShownTheView(t *testing.T) {
	local, err := client.OpenLocal(t.Context(), games, protocol.Opening{Resume: &protocol.Resume{Header: header}})
	if err != nil {
		t.Fatal(err)
	}
	defer local.Close()
	var out, notes strings.Builder
	remote := plain.Remote{
		Console: &plain.Console{In: strings.NewReader(""), Out: &out, Err: &notes}, Client: local.Client,
		Voice: func(string) plain.Voice { return plain.Voice{} },
	}
	if err := remote.Play(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"phase: turn", "Scores so far"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &out)
		}
	}
}
