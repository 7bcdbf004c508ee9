package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/server/wsconn"
)

type message struct {
	Type, Code string
	Scores     []int
}

func (s *site) dial(code, token string) *websocket.Conn {
	s.Helper()
	conn, err := harness.Dial(s.Context(), s.url, code, token)
	s.must(err)
	s.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

// until reads up to the first message of a type.
func (s *site) until(conn *websocket.Conn, kind string) (m message) {
	s.Helper()
	ctx, cancel := context.WithTimeout(s.Context(), time.Minute)
	defer cancel()
	for m.Type != kind {
		_, data, err := conn.Read(ctx)
		s.must(err)
		s.must(json.Unmarshal(data, &m))
	}
	return m
}

func (s *site) send(conn *websocket.Conn, text string) {
	s.Helper()
	s.must(conn.Write(s.Context(), websocket.MessageText, []byte(text)))
}

func TestAGameOverWebSockets(t *testing.T) {
	s := serve(t, Config{})
	table := s.table("snakes", `{"chance":"typed"}`, 2)
	ana, tv := s.dial(table.Code, table.Tokens[0]), s.dial(table.Code, "")
	s.until(tv, "snapshot")
	s.send(ana, `{"control":"start"}`)
	s.until(ana, "ack")
	s.until(tv, "snapshot")
	s.send(ana, `{"move":"roll 4","pad":"`+strings.Repeat(" ", wsconn.MaxMessage-len(`{"move":"roll 4","pad":""}`))+`"}`)
	if got := fmt.Sprint(s.until(ana, "ack").Scores, s.until(tv, "update").Scores); got != "[14 0] [14 0]" {
		t.Errorf("the scores are %s", got)
	}

	s.send(ana, strings.Repeat(" ", wsconn.MaxMessage+1))
	code := s.until(ana, "error").Code
	if _, _, err := ana.Read(t.Context()); code != "too_large" || websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("a long message got %s, and then %v", code, err)
	}
	for want, conn := range map[string]*websocket.Conn{"unauthorized": s.dial(table.Code, "wrong"), "not_found": s.dial("BBBBBBBB", "")} {
		if got := s.until(conn, "error").Code; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOnlyTheServersOwnPagesMayConnect(t *testing.T) {
	s := serve(t, Config{PublicURL: &url.URL{Scheme: "https", Host: "games.test"}})
	table := s.table("snakes", `{}`, 1)
	for origin, want := range map[string]int{s.url: 101, "https://games.test": 101, "https://other.test": 403, "null": 403} {
		header := http.Header{"Origin": {origin}, "X-Forwarded-Host": {"other.test"}}
		//nolint:bodyclose // the library closes it
		conn, answer, err := websocket.Dial(t.Context(), s.url+"/api/v1/tables/"+table.Code+"/live", &websocket.DialOptions{HTTPHeader: header})
		if err == nil {
			_ = conn.CloseNow()
		}
		if answer == nil || answer.StatusCode != want {
			t.Errorf("from %s: %v, want %d", origin, err, want)
		}
	}
}

func TestConnectionsAndMessagesAreLimited(t *testing.T) {
	s := serve(t, Config{MaxConnections: 1, RateLimits: true})
	table := s.table("snakes", `{}`, 1)
	conn := s.dial(table.Code, table.Tokens[0])
	if _, err := harness.Dial(t.Context(), s.url, table.Code, ""); err == nil || !strings.Contains(err.Error(), "503") {
		t.Errorf("a connection past the limit: %v", err)
	}
	for range 5 * messageBurst {
		s.send(conn, `{"control":"ping"}`)
	}
	if code := s.until(conn, "error").Code; code != "too_fast" {
		t.Errorf("a flood got %s", code)
	}
}

func TestAClientThatStopsReadingIsDroppedAndOthersPlayOn(t *testing.T) {
	s := serve(t, Config{})
	table := s.table("loteria", `{}`, 1)
	host, stuck := s.dial(table.Code, table.Tokens[0]), s.dial(table.Code, "")
	s.until(host, "snapshot")
	s.until(stuck, "snapshot")
	// Each change of rules sends the whole deck again.
	var cards []string
	for n := range 200 {
		cards = append(cards, fmt.Sprintf(`{"name":"%d","clue":"%s"}`, n, strings.Repeat("x", 450)))
	}
	s.must(table.Control(t.Context(), s.url, `{"control":"setup","options":{"deck":[`+strings.Join(cards, ",")+`]}}`))
	for n := 0; s.server.sockets.Load() == 2; n++ {
		if n == 2000 {
			t.Fatal("the client is still connected, 200 MB behind")
		}
		s.send(host, `{"control":"settings","speed":100}`)
		s.send(host, fmt.Sprintf(`{"control":"setup","options":{"places":%d}}`, 1+n%2))
		s.until(host, "ack")
		s.until(host, "ack")
	}
	s.send(host, `{"control":"start"}`)
	s.until(host, "ack")
}
