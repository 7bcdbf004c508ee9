package compat

import (
	"bytes"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
)

func TestAStoredGameKeepsItsRevision(t *testing.T) {
	first, second := snakes.Definition, snakes.Definition
	second.Revision++
	second.Earlier = map[int]game.Setup[snakes.Options, snakes.Move]{first.Revision: first.Setup}
	second.Setup = func(o snakes.Options, seats int) (func(*game.Env) game.State[snakes.Move], error) {
		o.Start = 10
		return first.Setup(o, seats)
	}
	stored := new(memory.Store)
	serve := func(g *match.Game, visit func(client)) {
		tables := server.New(server.Config{Games: match.Catalog{g}, Store: stored})
		listener := httptest.NewServer(tables)
		defer listener.Close()
		defer tables.Close()
		visit(client{t, listener.URL})
	}
	var opened struct{ Code, Token string }
	send := func(c client, path, body string, square int) {
		t.Helper()
		var after struct{ Scores []int }
		c.post("/tables/"+opened.Code+path, opened.Token, body, &after)
		if after.Scores[0] != square {
			t.Errorf("after %s %s the pawn is on %d, not %d", path, body, after.Scores[0], square)
		}
	}
	serve(match.Of(first), func(c client) {
		c.post("/tables", "", `{"game":"snakes","name":"Ana","options":{"chance":"typed"}}`, &opened)
		send(c, "/start", "{}", 0)
		send(c, "/moves", `{"move":"roll 2"}`, 2)
	})
	var old []byte
	serve(match.Of(second), func(c client) {
		send(c, "/moves", `{"move":"roll 3"}`, 5)
		send(c, "/controls", `{"control":"abandon"}`, 5)
		old = c.get("/tables/"+opened.Code+"/record", "")
		send(c, "/start", "{}", 10)
	})

	g, err := record.Replay{Games: match.Catalog{match.Of(second)}, Verify: true}.Read(bytes.NewReader(old))
	must(t, err)
	if square := g.Standings().Scores[0]; g.Header.Revision != first.Revision || square != 5 {
		t.Errorf("the old record is of revision %d, and ends on %d", g.Header.Revision, square)
	}
	second.Earlier = nil
	if _, err := (record.Replay{Games: match.Catalog{match.Of(second)}}).Read(bytes.NewReader(old)); game.Code(err) != "bad_record" || !strings.Contains(err.Error(), "revision") {
		t.Errorf("with its rules gone, the old record gives %v", err)
	}
}
