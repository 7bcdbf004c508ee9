package journal_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
	"github.com/sobremesa-games/sobremesa/internal/table/journal"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

var catalog = builtin.Games()

const fuzzedCode = "BCDFG"

func ask(s *server.Server, method, path, token, body string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(method, "/api/v1/tables"+path, strings.NewReader(body)), httptest.NewRecorder()
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	s.ServeHTTP(answer, request)
	return answer
}

// playedLog is what a server stores of a table at which the host sends these moves and controls.
func playedLog(f *testing.F, opening string, requests ...string) []byte {
	stored := &memory.Store{}
	s := server.New(server.Config{Games: catalog, Store: stored})
	defer s.Close()
	var opened struct{ Code, Token string }
	_ = json.Unmarshal(ask(s, http.MethodPost, "", "", opening).Body.Bytes(), &opened)
	for _, request := range requests {
		route := "/controls"
		if strings.HasPrefix(request, `{"move"`) {
			route = "/moves"
		}
		if answer := ask(s, http.MethodPost, "/"+opened.Code+route, opened.Token, request); answer.Code != http.StatusOK {
			f.Fatalf("%s: %s", request, answer.Body)
		}
	}
	log, err := journal.Reader{Store: stored, Code: opened.Code}.Bytes(context.Background(), state.Span{To: store.End})
	if err != nil {
		f.Fatal(err)
	}
	return log
}

func storeWith(t *testing.T, log []byte) store.Store {
	stored := &memory.Store{}
	held, err := stored.Create(t.Context(), fuzzedCode, store.Piece{Data: log})
	if err != nil {
		t.Fatal(err)
	}
	held.Close()
	return stored
}

// FuzzDamage replaces a stretch of a log. That must be noticed, unless it only takes whole lines off the end.
func FuzzDamage(f *testing.F) {
	whole := playedLog(f, `{"game":"loteria","name":"Ana","options":{"chance":"typed"}}`,
		`{"control":"start"}`, `{"move":"call 3"}`, `{"control":"undo"}`, `{"control":"abandon"}`, `{"control":"start"}`, `{"move":"call 7","id":1}`)
	firstLine := bytes.IndexByte(whole, '\n') + 1
	f.Add(uint16(0), uint16(0), []byte{})
	f.Add(uint16(0), uint16(firstLine), []byte{})
	f.Add(uint16(firstLine), uint16(0), []byte("{}\n"))
	f.Add(uint16(len(whole)-1), uint16(1), []byte{0})
	f.Fuzz(func(t *testing.T, at, length uint16, patch []byte) {
		from := int(at) % len(whole)
		log := slices.Concat(whole[:from], patch, whole[min(from+int(length), len(whole)):])
		if bytes.HasPrefix(log, []byte("{")) {
			return // It passes for a log of the first release, which has no checksums.
		}
		err := journal.Reader{Store: storeWith(t, log), Code: fuzzedCode}.Verify(t.Context(), catalog)
		sound := bytes.HasPrefix(whole, log) && bytes.HasSuffix(log, []byte("\n"))
		if sound && err != nil || !sound && !errors.Is(err, journal.ErrDamaged) {
			t.Errorf("the log is sound: %t; the error is %v", sound, err)
		}
	})
}

var checksumAround = regexp.MustCompile(`(?m)^\[\d+,(.*)\]$`)

// FuzzFirstReleaseLines opens logs with no checksums, in which damage can say anything.
// The table must be refused as damaged, or else show the same again after a restart.
func FuzzFirstReleaseLines(f *testing.F) {
	const opening = `{"game":"snakes","name":"Ana","options":{"chance":"typed","rules":"plain","board":{"size":9,"first":0,"jumps":[]}}}`
	for _, end := range []string{`{"move":"roll 6","id":2}`, `{"control":"undo"}`, `{"control":"abandon"}`} {
		log := playedLog(f, opening, `{"control":"settings","locked":true}`, `{"control":"start"}`, `{"move":"roll 3","id":1}`, end)
		log = checksumAround.ReplaceAll(log, []byte("$1"))
		f.Add(log)
		f.Add(bytes.ReplaceAll(log, []byte(`},"seed":"`), []byte(`},"seed":"x`)))
		f.Add(bytes.ReplaceAll(log, []byte(`"players":[{`), []byte(`"players":[null,{`)))
	}
	f.Fuzz(func(t *testing.T, log []byte) {
		stored := storeWith(t, log)
		if err := (journal.Reader{Store: stored, Code: fuzzedCode}).Verify(t.Context(), catalog); err != nil && !errors.Is(err, journal.ErrDamaged) {
			t.Fatalf("the error is %v", err)
		}
		if first, second := shownFrom(t, stored), shownFrom(t, stored); first != second {
			t.Errorf("it shows %s\nand then %s", first, second)
		}
	})
}

// shownFrom starts a server, asks it for the table and its book, and returns the book's CSV.
func shownFrom(t *testing.T, stored store.Store) (shown string) {
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	s := server.New(server.Config{Games: catalog, Store: stored, Log: log})
	defer s.Close()
	for _, path := range []string{"", "/summary", "/rounds", "/rounds.csv"} {
		answer := ask(s, http.MethodGet, "/"+fuzzedCode+path, "", "")
		if answer.Code >= http.StatusInternalServerError && !strings.Contains(answer.Body.String(), "table_damaged") {
			t.Fatalf("%q answers %s", path, answer.Body)
		}
		shown = answer.Body.String()
	}
	return shown
}
