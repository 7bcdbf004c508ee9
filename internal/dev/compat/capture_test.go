//go:build full && unix

package compat

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

var release = flag.String("release", "", "first write testdata/releases/`NAME`.zip from this build")

// capture writes what this build stores, for later ones to open. Its databases
// begin as the last release's, so that they also have tables which both wrote to.
func capture(t *testing.T, postgres *harness.Postgres, path string) {
	files := releaseFiles(t)
	if slices.Contains(files, path) {
		t.Fatalf("%s exists, and a released file is never written again", path)
	}
	earlierDir, earlier := unpack(t, files[len(files)-1])
	dir := t.TempDir()
	binary, err := harness.Build(t.TempDir())
	must(t, err)
	var k kept
	k.Replays = captureRecords(t, filepath.Join(dir, "records"))
	k.Sets = captureSets(t)

	data := filepath.Join(dir, "data")
	must(t, os.CopyFS(data, os.DirFS(filepath.Join(earlierDir, "data"))))
	k.SQLite = captureSQLite(t, binary, earlier.SQLite, data)

	url, err := postgres.NewDatabase(t.Context())
	must(t, err)
	execSQL(t, url, string(read(t, earlierDir, dumpFile)))
	k.Postgres = capturePostgres(t, binary, earlier.Postgres, url, filepath.Join(dir, dumpFile))

	described, err := json.Marshal(k)
	must(t, errors.Join(err, os.WriteFile(filepath.Join(dir, "kept.json"), described, 0o644)))
	if t.Failed() {
		t.FailNow()
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	must(t, errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close(), os.MkdirAll(filepath.Dir(path), 0o755)))
	must(t, os.WriteFile(path, packed.Bytes(), 0o644))
}

// captureRecords has bots play each preset of each game, and the options that no preset has.
func captureRecords(t *testing.T, dir string) map[string]json.RawMessage {
	must(t, os.Mkdir(dir, 0o755))
	deck := "deck=" + numberedDeck(30, "")
	games := map[string][]string{
		"snakes-questions": {"snakes", "--rules", "classroom", "--set", deck},
		"snakes-aloud":     {"snakes", "--rules", "classroom", "--set", deck, "--set", "aloud=true", "--set", "only_jumps=true"},
		"loteria-lesson":   {"loteria", "--set", deck, "--set", "beans=earned"},
		"loteria-bingo":    {"loteria", "--numbers", "75", "--set", "side=5", "--set", "free=true", "--set", "evening=" + evening},
	}
	for _, g := range builtin.Games() {
		for _, preset := range g.Presets {
			games[g.Name+"-"+preset.Name] = []string{g.Name, "--rules", preset.Name}
		}
	}
	replays := map[string]json.RawMessage{}
	for name, rules := range games {
		file := name + ".jsonl"
		path := filepath.Join(dir, file)
		flags := []string{"--players", "Ana,Ben,Chloé", "--auto", "--plain", "--seed", file, "--record", path}
		run(t, nil, slices.Concat([]string{"play"}, rules, flags)...)
		replays[file] = run(t, nil, "replay", "--json", path)
	}
	return replays
}

func captureSets(t *testing.T) map[string]json.RawMessage {
	sets := map[string]json.RawMessage{}
	// The first release's file has the other grids.
	for _, grid := range []string{"--side 5", "--side 3 --free", "--side 5 --free"} {
		printed := printSet(t, strings.Fields(grid+" --count 12 --seed sobremesa")...)
		var answer struct{ Set string }
		must(t, json.Unmarshal(printed, &answer))
		sets[answer.Set] = printed
	}
	return sets
}

func captureSQLite(t *testing.T, binary string, earlier database, dir string) database {
	captured := captureDatabase(t, binary, earlier, "--data", dir)
	// Neither is data: one names a port, and SQLite makes the other again.
	must(t, errors.Join(os.RemoveAll(filepath.Join(dir, "url")), os.RemoveAll(filepath.Join(dir, "sobremesa.db-shm"))))
	return captured
}

// sessionLine matches what pg_dump says to psql, or sets for its own version of the server.
var sessionLine = regexp.MustCompile(`(?m)^(\\|--|SET |SELECT pg_catalog\.set_config|$).*\n`)

func capturePostgres(t *testing.T, binary string, earlier database, url, file string) database {
	captured := captureDatabase(t, binary, earlier, "--database", url)
	// The killed node's tables are free once its lease has run out.
	execSQL(t, url, `SELECT pg_sleep_until(max(expires)) FROM nodes`)
	dump, err := exec.Command("pg_dump", "--no-owner", "--no-privileges", "--rows-per-insert=1000", url).Output()
	must(t, err)
	must(t, os.WriteFile(file, sessionLine.ReplaceAll(dump, nil), 0o644))
	return captured
}

// captureDatabase runs the real program twice. The first run stops cleanly, and
// the second is killed, so in SQLite some tables lie in chunks, some in recent and some in both.
func captureDatabase(t *testing.T, binary string, earlier database, flags ...string) database {
	var k database
	serve := func(end os.Signal, use func(client)) {
		p, err := harness.Serve(binary, flags...)
		must(t, err)
		defer func() { _, _ = p.Stop(end) }() // a kill is an error
		use(client{t, p.URL})
	}
	serve(os.Interrupt, func(c client) {
		picture := c.uploadPicture()
		k.Pictures = map[string][]byte{picture: c.get("/pictures/"+picture, "")}
		maps.Copy(k.Pictures, earlier.Pictures)
		k.MarkedSets = []json.RawMessage{c.printMarkedSet()}
		options := shortGames(t, picture)
		for _, g := range builtin.Games() {
			for _, stage := range []string{"lobby", "mid-game", "finished", "second round"} {
				k.Tables = append(k.Tables, c.open(g.Name, stage, cmp.Or(options[g.Name], "{}")))
			}
		}
		together(t, k.Tables, func(t *testing.T, tb *table) { client{t, c.url}.reachStage(tb) })
		k.Tables = append(k.Tables, c.weeklyGroup(), c.teams(picture), c.class(picture), c.hall())
		k.Tables = append(k.Tables, c.carryOn(earlier)...)
	})
	serve(os.Kill, func(c client) {
		typed := c.open("snakes", "typed and undone", `{"chance":"typed"}`)
		c.start(typed)
		c.post(typed.path("/moves"), typed.Tokens[0], `{"move":"roll 4"}`, nil)
		must(t, typed.Control(t.Context(), c.url, `{"control":"undo"}`))
		k.Tables = append(k.Tables, typed)
		together(t, k.Tables, func(t *testing.T, tb *table) {
			c := client{t, c.url}
			if c.look(tb, 0).Phase == "playing" {
				c.play(tb, 2)
			}
			c.note(tb)
		})
	})
	return k
}

// carryOn takes up two of the earlier release's tables. One stays in its round, and the other starts the next.
func (c client) carryOn(earlier database) (tables []*table) {
	for _, old := range earlier.Tables {
		if old.Name == "snakes second round" || old.Name == "loteria second round" {
			tables = append(tables, &table{Name: old.Name + " upgraded", Table: old.Table})
		}
	}
	c.play(tables[0], toTheEnd)
	c.start(tables[0])
	return tables
}

// shortGames are options that shorten a game. One that is not here plays by its default rules.
func shortGames(t *testing.T, picture string) map[string]string {
	deck := loteria.ClassicDeck()[:16]
	deck[0].Picture = picture
	cards, err := json.Marshal(deck)
	must(t, err)
	return map[string]string{
		"snakes":   `{"rules":"classroom"}`,
		"loteria":  fmt.Sprintf(`{"pace":0,"side":3,"patterns":["full"],"deck":%s}`, cards),
		"chouette": `{"goal":150,"quiet_ms":0,"race_ms":60}`,
		"climb":    `{"goal":0}`,
	}
}

func (c client) uploadPicture() string {
	var picture strings.Builder
	must(c.t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 9, 12))))
	var answer struct{ Picture string }
	c.post("/pictures", "", picture.String(), &answer)
	return answer.Picture
}

// printMarkedSet prints as the page does, which marks the code with the deck.
func (c client) printMarkedSet() json.RawMessage {
	deck := numberedDeck(20, "")
	response := c.send(http.MethodPost, "/games/loteria/print", "", fmt.Sprintf(`{"deck":%s,"count":2}`, deck))
	return fmt.Appendf(nil, `{"set":%q,"deck":%s}`, response.Get("Loteria-Set"), deck)
}

// send makes a request whose answer has nothing of interest but its header.
func (c client) send(method, path, token, body string) http.Header {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.url+"/api/v1"+path, strings.NewReader(body))
	must(c.t, err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	must(c.t, err)
	must(c.t, response.Body.Close())
	if response.StatusCode >= http.StatusBadRequest {
		c.t.Fatalf("%s %s: %s", method, path, response.Status)
	}
	return response.Header
}

func (c client) open(gameName, stage, options string) *table {
	opened, err := harness.Open(c.t.Context(), c.url, gameName, options, 2)
	must(c.t, err)
	return &table{Name: gameName + " " + stage, Table: opened}
}

func (c client) reachStage(tb *table) {
	_, stage, _ := strings.Cut(tb.Name, " ")
	if stage == "lobby" {
		c.post(tb.path("/seats"), tb.Tokens[0], `{"bot":"easy"}`, io.Discard)
		return
	}
	c.start(tb)
	if stage != "mid-game" {
		c.play(tb, toTheEnd)
	}
	if stage == "second round" {
		c.start(tb)
	}
	if stage != "finished" {
		c.play(tb, 2)
	}
}

// note keeps what each token sees, less what a restart or better wording may change.
func (c client) note(tb *table) {
	if over := c.look(tb, 0).Phase == "over"; over != strings.HasSuffix(tb.Name, "finished") {
		c.t.Error("by chance the game ended early: capture again")
	}
	for _, token := range tb.Tokens {
		var seen map[string]any
		c.post(tb.path(""), token, "", &seen)
		for _, key := range []string{"seq", "race", "deadline_ms", "host_online", "host_away"} {
			delete(seen, key)
		}
		for list, key := range map[string]string{"players": "online", "events": "text"} {
			for _, item := range seen[list].([]any) {
				delete(item.(map[string]any), key)
			}
		}
		tb.Snapshots = append(tb.Snapshots, protocol.MustMarshal(seen))
	}
	c.noteBook(tb)
}

// noteBook keeps the book with its records and reports, less what depends on the day and the server's flags.
func (c client) noteBook(tb *table) {
	answer := c.answer(tb, "/rounds")
	var book protocol.Book
	var lasting map[string]any
	must(c.t, errors.Join(json.Unmarshal(answer, &book), json.Unmarshal(answer, &lasting)))
	delete(lasting, "kept_hours")
	if evening, ok := lasting["evening"].(map[string]any); ok {
		delete(evening, "tonight")
	}
	tb.Answers = map[string]json.RawMessage{"/rounds": protocol.MustMarshal(lasting), "/summary": c.answer(tb, "/summary")}
	for _, round := range book.Rounds {
		paths := []string{recordPath(round.Round)}
		if round.HasReport {
			paths = append(paths, fmt.Sprintf("/rounds/%d/report", round.Round))
		}
		for _, path := range paths {
			tb.Answers[path] = c.answer(tb, path)
		}
	}
}
