package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
)

// fuzzed is a server with no listener, and a table at which one round has been played.
type fuzzed struct {
	*site
	path, bearer string
}

// fuzzServer fails the test if the server logs anything, as it does of a panic that it has caught.
func fuzzServer(t *testing.T) fuzzed {
	var log bytes.Buffer
	warnings := slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	s := &site{T: t, server: New(Config{Games: fuzzedGames, Tools: builtin.Tools(), Store: &memory.Store{}, Log: warnings})}
	t.Cleanup(func() {
		s.server.Close()
		if log.Len() > 0 {
			t.Error(&log)
		}
	})
	var opened struct{ Code, Token string }
	const opening = `{"game":"snakes","name":"Ana","options":{"chance":"typed","rules":"plain","board":{"size":6,"first":0,"jumps":[]}}}`
	s.must(json.Unmarshal(s.ask("POST /api/v1/tables", opening).Body.Bytes(), &opened))
	f := fuzzed{s, "/api/v1/tables/" + opened.Code, "Bearer " + opened.Token}
	s.expect(s.ask("POST "+f.path+"/start", "", "Authorization", f.bearer), "200")
	s.expect(s.ask("POST "+f.path+"/moves", `{"move":"roll 6"}`, "Authorization", f.bearer), "200")
	return f
}

var fuzzedGames = builtin.Games()

// askSoundly holds an answer to be a success, or a refusal that blames the request and has a code.
func (f fuzzed) askSoundly(line, body string) *httptest.ResponseRecorder {
	answer := f.ask(line, body, "Authorization", f.bearer)
	var refusal struct {
		Error struct{ Code, Message string }
	}
	err := json.Unmarshal(answer.Body.Bytes(), &refusal)
	switch isJSON := strings.HasPrefix(answer.Header().Get("Content-Type"), "application/json"); {
	case answer.Code >= http.StatusInternalServerError, isJSON && err != nil:
	case answer.Code >= http.StatusBadRequest && (refusal.Error.Code == "" || refusal.Error.Message == ""):
	default:
		return answer
	}
	f.Errorf("%s answers %d %.300s", line, answer.Code, answer.Body)
	return answer
}

// FuzzRoutes puts a word into a route's path or query, and sends it a body.
func FuzzRoutes(f *testing.F) {
	routes := []struct{ line, word, body string }{
		{"GET TABLE/rounds?before=%s", "2", ""},
		{"GET TABLE/rounds?limit=%s", "1", ""},
		{"GET TABLE/rounds/%s/record", "1", ""},
		{"GET TABLE/rounds/%s/report.csv", "1", ""},
		{"DELETE TABLE/rounds/%s", "1", ""},
		{"DELETE TABLE/people/%s", "0", ""},
		{"POST TABLE/people/%s/merge", "0", `{"person":0}`},
		{"POST TABLE/hint?seat=%s", "0", ""},
		{"POST TABLE/controls?%s", "", `{"control":"settings","name":"Us","call":"https://example.org/a","private_book":true}`},
		{"POST /api/v1/games/loteria/deck?choices=%s", `{"name":2,"title":false}`, "a;b\nc;d"},
		{"POST /api/v1/games/loteria/deck.xlsx?%s", "", `{"cards":[{"name":"a","clue":"b"}]}`},
		{"POST /api/v1/games/loteria/length?%s", "", `{"tablas":900,"side":5,"free":true,"places":2,"rounds":[{"patterns":["x",[0,1]],"prizes":"each"}]}`},
		{"POST /api/v1/games/loteria/set?%s", "", `{"set":"4V80Y-CY9JM"}`},
		{"POST /api/v1/games/snakes/read?size=%s", "30", "3,22\n27,1"},
	}
	for i, route := range routes {
		f.Add(uint8(i), route.word, route.body)
	}
	f.Fuzz(func(t *testing.T, which uint8, word, body string) {
		s := fuzzServer(t)
		line := strings.Replace(routes[int(which)%len(routes)].line, "TABLE", s.path, 1)
		s.askSoundly(fmt.Sprintf(line, url.QueryEscape(word)), body)
		s.expect(s.askSoundly("GET "+s.path+"/rounds", ""), "200")
		s.expect(s.askSoundly("GET "+s.path+"/rounds.csv", ""), "200")
	})
}

// FuzzReplay holds the routes that take a record to what the record's own reader makes of it.
func FuzzReplay(f *testing.F) {
	for name, options := range map[string]string{
		"snakes":   `{"board":{"size":12,"jumps":[[2,9],[11,4]]},"deck":[{"name":"a","clue":"1"},{"name":"b","clue":"2"},{"name":"c","clue":"3"},{"name":"d","clue":"4"}]}`,
		"loteria":  `{"side":3,"free":true,"clues":true,"beans":"earned"}`,
		"chouette": `{"rules":"banquet"}`,
		"climb":    `{"rules":"single","deal":[["r5 b1","g2 b7"]]}`,
	} {
		// The options are left as they were given, which keeps the record short.
		_, lines, _ := strings.Cut(botsRecord(f, name, options, 2, 12, func(*record.Game) {}), "\n")
		f.Add(fmt.Sprintf(`{"format":1,"game":%q,"players":["A","B"],"options":%s}`, name, options)+"\n"+lines, uint8(0))
	}
	f.Add(`{"format":1,"game":"snakes","players":["A","B"],"options":{"chance":"typed"}}`+"\n"+`{"seat":0,"move":"roll 6"}`+"\n"+`{"undo":1}`, uint8(1))
	f.Fuzz(func(t *testing.T, file string, from uint8) {
		s := fuzzServer(t)
		answer := s.askSoundly(fmt.Sprint("POST /api/v1/replay?from=", from), file)
		if answer.Code != http.StatusOK {
			return
		}
		g, err := record.Replay{Games: fuzzedGames}.Read(strings.NewReader(file))
		s.must(err)
		var replay protocol.Replay
		s.must(json.Unmarshal(answer.Body.Bytes(), &replay))
		var scores []int
		for _, frame := range replay.Frames {
			if frame.Scores != nil {
				scores = frame.Scores
			}
		}
		if want := g.Match.Result().Scores; len(replay.Frames) != replay.Moves-int(from)+1 || !slices.Equal(scores, want) {
			t.Errorf("%d frames of %d moves end with %v, want %v", len(replay.Frames), replay.Moves, scores, want)
		}
		s.askSoundly("POST /api/v1/review", file)
		s.askSoundly("POST /api/v1/games/snakes/chances", file)
	})
}

// FuzzEnvelopes sends bodies on a connection that has no WebSocket, each without waiting for the last. Every
// message that is taken must be answered once, and nothing that a client sends may break the stream's lines.
func FuzzEnvelopes(f *testing.F) {
	f.Add(`{"connection":"@","n":1,"message":{"control":"start","id":"a\nb"}}|{"connection":"@","message":{}}|{"connection":"@","message":[]}`)
	f.Add("{\"connection\":\"@\",\"pong\":true}|{\"connection\":\"@\",\"message\":{\"control\":\"setup\",\"options\":{\"faces\":[1,\r\n6]}}}")
	f.Add(`{"connection":"@","n":-1,"message":{}}|{"connection":"@","n":5}|{"connection":"x"}|{"n":1}`)
	f.Fuzz(func(t *testing.T, script string) {
		synctest.Test(t, func(t *testing.T) {
			s := fuzzServer(t)
			id, endStream := s.openStream()
			var sending sync.WaitGroup
			var taken sync.Map
			for _, body := range strings.SplitN(strings.ReplaceAll(script, "@", id), "|", 10) {
				sending.Go(func() {
					var envelope protocol.Envelope
					if s.askSoundly("POST "+s.path+"/send", body).Code == http.StatusOK && protocol.DecodeBody([]byte(body), &envelope) == nil && envelope.Message != nil {
						taken.Store(envelope.N, true)
					}
				})
				synctest.Wait()
			}
			sending.Wait()
			time.Sleep(10 * time.Second)
			_, open := s.server.httpLines.Load(id)
			unanswered := -answersIn(t, endStream())
			for range taken.Range {
				unanswered++
			}
			if open && unanswered != 0 {
				t.Errorf("%d messages are not answered", unanswered)
			}
		})
	})
}

// openStream returns a connection's id, and what ends it and returns all that it was sent.
func (f fuzzed) openStream() (id string, end func() string) {
	ctx, cancel := context.WithCancel(f.Context())
	request, stream := httptest.NewRequestWithContext(ctx, http.MethodGet, f.path+"/stream", nil), httptest.NewRecorder()
	request.Header.Set("Authorization", f.bearer)
	var streaming sync.WaitGroup
	streaming.Go(func() { f.server.ServeHTTP(stream, request) })
	synctest.Wait()
	for key := range f.server.httpLines.Range {
		id = key.(string)
	}
	return id, func() string {
		cancel()
		streaming.Wait()
		return stream.Body.String()
	}
}

func answersIn(t *testing.T, stream string) (answers int) {
	for line := range strings.FieldsFuncSeq(stream, func(r rune) bool { return r == '\n' || r == '\r' }) {
		var m struct{ Type string }
		data, isData := strings.CutPrefix(line, "data: ")
		if line != ":" && (!isData || json.Unmarshal([]byte(data), &m) != nil) {
			t.Errorf("the stream has the line %q", line)
		}
		if m.Type != "" && m.Type != "snapshot" && m.Type != "update" {
			answers++
		}
	}
	return answers
}

// FuzzPoll holds that a poll is refused or answered with whole messages, and never waits for good.
func FuzzPoll(f *testing.F) {
	for _, body := range []string{`{"connection":"@","n":1}`, `{"connection":"@","n":9}`, `{"connection":"@"}`, `{"n":-1}`, "\ufeff{}"} {
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		synctest.Test(t, func(t *testing.T) {
			s := fuzzServer(t)
			var first, next protocol.Polled
			s.must(json.Unmarshal(s.askSoundly("POST "+s.path+"/poll", "").Body.Bytes(), &first))
			began := time.Now()
			answer := s.askSoundly("POST "+s.path+"/poll", strings.ReplaceAll(body, "@", first.Connection))
			s.must(json.Unmarshal(answer.Body.Bytes(), &next))
			if time.Since(began) > time.Minute || answer.Code == http.StatusOK && len(next.Messages) == 0 && !next.Ping {
				t.Errorf("after %v the answer is %s", time.Since(began), answer.Body)
			}
		})
	})
}
