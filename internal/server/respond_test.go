package server

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
)

func TestARefusalQuotesAtMostALine(t *testing.T) {
	s := serve(t, Config{})
	table := s.table("snakes", `{}`, 1)
	at := "/api/v1/tables/" + table.Code
	host := []string{"Authorization", "Bearer " + table.Tokens[0]}
	s.expect(s.ask("POST "+at+"/start", "", host...), "200")
	twelve := strings.Repeat("b\n", 12)
	for _, c := range [][2]string{
		{"POST /api/v1/tables", `{"game":"LONG"}`},
		{"POST /api/v1/tables", `{"game":"snakes","options":{"LONG":1}}`},
		{"POST /api/v1/tables", `{"game":"snakes","options":{"rules":"LONG"}}`},
		{"POST /api/v1/tables", `{"game":"snakes","options":{"board":"LONG"}}`},
		{"POST /api/v1/tables", `{"game":"snakes","options":{"board":{"LONG":1}}}`},
		{"POST /api/v1/tables", `{"game":"climb","options":{"deal":[["LONG"]]}}`},
		{"POST " + at + "/seats", `{"bot":"LONG"}`},
		{"POST " + at + "/moves", `{"move":"LONG"}`},
		{"POST " + at + "/controls", `{"control":"LONG"}`},
		{"GET " + at + "?seat=LONG", ""},
		{"GET /api/v1/tables/LONG", ""},
		{"GET /api/v1/pictures/LONG", ""},
		{"GET /api/v1/games/loteria/set?code=LONG", ""},
		{printRoute, `{"paper":"LONG"}`},
		{printRoute, `{"language":"LONG"}`},
		{printRoute, `{"set":"LONG"}`},
		{deckRoute, "Name\n#LONG!\n" + twelve},
		{deckRoute, `[["LONG",1,2,3]]`},
		{"POST /api/v1/games/snakes/read", `{"size":"LONG"}`},
		{"POST /api/v1/games/snakes/read?size=LONG", "1,2"},
		{"POST /api/v1/games/snakes/analyze", `{"options":{"LONG":1}}`},
		{"POST /api/v1/games/snakes/print", `{"paper":"LONG"}`},
	} {
		long := strings.NewReplacer("LONG", strings.Repeat("A", 20_000))
		answer := s.ask(long.Replace(c[0]), long.Replace(c[1]), host...)
		if answer.Code < 400 || answer.Body.Len() > 1000 {
			t.Errorf("%s %s: %d, with %d bytes: %.100s", c[0], c[1], answer.Code, answer.Body.Len(), answer.Body)
		}
	}

	long := strings.Repeat("A", 3000)
	if answer := s.ask("GET "+at+"/live", "", "Upgrade", "websocket", "Connection", long); answer.Code < 400 || answer.Body.Len() > 1000 {
		t.Errorf("a handshake: %d, with %d bytes", answer.Code, answer.Body.Len())
	}
	conn := s.dial(table.Code, table.Tokens[0])
	for _, text := range []string{`{"move":"%s"}`, `{"control":"%s"}`, `{"id":"%s"}`, `{"control":"setup","options":{"%s":1}}`} {
		s.send(conn, fmt.Sprintf(text, long))
		for range 10 {
			_, got, err := conn.Read(t.Context())
			s.must(err)
			if bytes.Contains(got, []byte(`"type":"error"`)) {
				if len(got) > 1000 {
					t.Errorf("%s is refused in %d bytes", text, len(got))
				}
				break
			}
		}
	}
}

type diskFull struct{ memory.Store }

func (*diskFull) Ping(context.Context) error {
	return game.Refuse("unavailable", "writes are failing: the disk is full")
}

func TestHealthPassesOnTheStoresCause(t *testing.T) {
	s := serve(t, Config{Store: &diskFull{}})
	answer := s.ask("GET /healthz", "")
	s.expect(answer, "503 unavailable")
	if !strings.Contains(answer.Body.String(), "the disk is full") {
		t.Errorf("the answer is %s", answer.Body)
	}
}
