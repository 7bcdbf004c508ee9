package client_test

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
	"github.com/sobremesa-games/sobremesa/internal/terminal/client"
)

func TestParseLink(t *testing.T) {
	for link, want := range map[string]string{
		"http://table.test:8080/t/bcdfg":           "http://table.test:8080/t/BCDFG",
		" table.test/t/BCDFG/ ":                    "http://table.test/t/BCDFG",
		"https://table.test/games/t/BCDFG?lang=es": "https://table.test/games/t/BCDFG",
		"BCDFG":                    "",
		"ftp://table.test/t/BCDFG": "",
		"http://table.test/":       "",
	} {
		if remote, err := client.ParseLink(link); (err != nil) != (want == "") || err == nil && remote.Link != want {
			t.Errorf("%q is read as %+v (%v), want %q", link, remote, err, want)
		}
	}
	if remote, err := client.ParseLink("table.test/t/BCDFG#ticket=abc"); err != nil || remote.Ticket != "abc" {
		t.Errorf("a ticket is read as %+v (%v)", remote, err)
	}
}

func TestKeyring(t *testing.T) {
	for _, cache := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(cache, t.TempDir())
	}
	for _, name := range []string{"Ána", "Ben"} {
		if err := client.KeepToken("here", name, "of "+name); err != nil {
			t.Fatal(err)
		}
	}
	for ask, want := range map[[2]string]string{{"here", " a\u0301na"}: "of Ána", {"here", ""}: "of Ben", {"here", "Eva"}: "", {"there", "Ben"}: ""} {
		if got := client.KeptToken(ask[0], ask[1]); got != want {
			t.Errorf("the token for %q is %q, want %q", ask, got, want)
		}
	}
}

func fetch(t *testing.T, method, url, token, body string) []byte {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= http.StatusBadRequest {
		t.Fatalf("%s: %s (%v)", url, answer, err)
	}
	return answer
}

func TestASeatUnderAPathPlaysThroughARestart(t *testing.T) {
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	config := server.Config{Games: match.Catalog{match.Of(snakes.Definition)}, Store: &memory.Store{}}
	var running atomic.Pointer[server.Server]
	running.Store(server.New(config))
	proxy := httptest.NewServer(http.StripPrefix("/games", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		running.Load().ServeHTTP(w, r)
	})))
	defer proxy.Close()
	// As a proxy sends http on to https.
	moved := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, proxy.URL+r.URL.Path, http.StatusMovedPermanently)
	}))
	defer moved.Close()
	defer func() { running.Load().Close() }()

	var host struct{ Code, Token string }
	tables := proxy.URL + "/games/api/v1/tables"
	opening := `{"game":"snakes","options":{"chance":"typed","board":{"size":5,"jumps":[]}}}`
	if err := json.Unmarshal(fetch(t, http.MethodPost, tables, "", opening), &host); err != nil {
		t.Fatal(err)
	}
	remote, err := client.ParseLink(moved.URL + "/games/t/" + host.Code)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := remote.Look(ctx, ""); err != nil {
		t.Fatal(err)
	}
	token, err := remote.Join(ctx, "Ana", false)
	if err != nil {
		t.Fatal(err)
	}
	c := remote.Follow(ctx, token)
	defer c.Close()
	answer := func() *client.Snapshot {
		t.Helper()
		for {
			n, err := c.Next(ctx)
			if err != nil || len(n.Answers) > 0 && n.Answers[0].Err != nil {
				t.Fatalf("%+v (%v)", n.Answers, err)
			}
			if len(n.Answers) > 0 {
				return n.Snapshot
			}
		}
	}

	randomness := c.Randomness(answer().Setup.Commitment)
	fetch(t, http.MethodPost, tables+"/"+host.Code+"/start", host.Token, "{}")
	c.Send(protocol.Request{Move: new("roll 2")})
	answer()
	running.Load().Close()
	c.Send(protocol.Request{Move: new("roll 3")})
	running.Store(server.New(config))
	if s := answer(); s.Phase != protocol.Over {
		t.Fatalf("after both rolls the table is %+v", s)
	}
	if record := string(fetch(t, http.MethodGet, remote.RecordURL(), "", "")); randomness == "" || !strings.Contains(record, randomness) {
		t.Errorf("the record lacks the client's randomness %q: %s", randomness, record)
	}
}
