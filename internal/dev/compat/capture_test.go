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
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

var release = flag.String("release", "", "first write testdata/releases/`NAME`.zip from this build")

// capture writes what this build stores, for later ones to open.
func capture(t *testing.T, postgres *harness.Postgres, path string) {
	dir := t.TempDir()
	var k kept
	k.Replays = captureRecords(t, filepath.Join(dir, "records"))
	k.Sets = captureSets(t)
	binary, err := harness.Build(t.TempDir())
	must(t, err)
	k.SQLite = captureSQLite(t, binary, filepath.Join(dir, "data"))
	k.Postgres = capturePostgres(t, postgres, binary, filepath.Join(dir, dumpFile))
	described, err := json.MarshalIndent(k, "", "\t")
	must(t, errors.Join(err, os.WriteFile(filepath.Join(dir, "kept.json"), described, 0o644)))
	if t.Failed() {
		t.FailNow()
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	must(t, errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close(), os.MkdirAll(filepath.Dir(path), 0o755)))
	must(t, os.WriteFile(path, packed.Bytes(), 0o644))
}

// captureRecords has bots play each preset of each game.
func captureRecords(t *testing.T, dir string) map[string]json.RawMessage {
	must(t, os.Mkdir(dir, 0o755))
	replays := map[string]json.RawMessage{}
	for _, g := range builtin.Games() {
		for _, preset := range g.Presets {
			file := g.Name + "-" + preset.Name + ".jsonl"
			path := filepath.Join(dir, file)
			run(t, nil, "play", g.Name, "--rules", preset.Name, "--players", "Ana,Ben,Chloé", "--auto", "--plain", "--seed", file, "--record", path)
			replays[file] = run(t, nil, "replay", "--json", path)
		}
	}
	return replays
}

func captureSets(t *testing.T) map[string]json.RawMessage {
	sets := map[string]json.RawMessage{}
	for _, side := range []string{"3", "4"} {
		printed := printSet(t, "--side", side, "--count", "12", "--seed", "sobremesa")
		var answer struct{ Set string }
		must(t, json.Unmarshal(printed, &answer))
		sets[answer.Set] = printed
	}
	return sets
}

func captureSQLite(t *testing.T, binary, dir string) database {
	captured := captureDatabase(t, binary, "--data", dir)
	// Neither is data: one names a port, and SQLite makes the other again.
	must(t, errors.Join(os.RemoveAll(filepath.Join(dir, "url")), os.RemoveAll(filepath.Join(dir, "sobremesa.db-shm"))))
	return captured
}

// sessionLine matches what pg_dump says to psql, or sets for its own version of the server.
var sessionLine = regexp.MustCompile(`(?m)^(\\|--|SET |SELECT pg_catalog\.set_config|$).*\n`)

func capturePostgres(t *testing.T, postgres *harness.Postgres, binary, file string) database {
	url, err := postgres.NewDatabase(t.Context())
	must(t, err)
	captured := captureDatabase(t, binary, "--database", url)
	// The killed node's tables are free once its lease has run out.
	execSQL(t, url, `SELECT pg_sleep_until(max(expires)) FROM nodes`)
	dump, err := exec.Command("pg_dump", "--no-owner", "--no-privileges", "--rows-per-insert=1000", url).Output()
	must(t, err)
	must(t, os.WriteFile(file, sessionLine.ReplaceAll(dump, nil), 0o644))
	return captured
}

// captureDatabase runs the real program twice. The first run stops cleanly, and
// the second is killed, so in SQLite some tables lie in chunks, some in recent and some in both.
func captureDatabase(t *testing.T, binary string, flags ...string) database {
	var tables []*table
	var pictures map[string][]byte
	serve := func(end os.Signal, use func(client)) {
		p, err := harness.Serve(binary, flags...)
		must(t, err)
		defer func() { _, _ = p.Stop(end) }() // a kill is an error
		use(client{t, p.URL})
	}
	var options map[string]string
	serve(os.Interrupt, func(c client) {
		id := c.uploadPicture()
		pictures, options = map[string][]byte{id: c.get("/pictures/"+id, "")}, shortGames(t, id)
		for _, g := range builtin.Games() {
			for _, stage := range []string{"lobby", "mid-game", "finished", "second round"} {
				tables = append(tables, c.open(g.Name, stage, cmp.Or(options[g.Name], "{}")))
			}
		}
		together(t, tables, func(t *testing.T, tb *table) { client{t, c.url}.reachStage(tb) })
	})
	serve(os.Kill, func(c client) {
		typed := c.open("snakes", "typed and undone", `{"chance":"typed"}`)
		c.start(typed)
		c.post(typed.path("/moves"), typed.Tokens[0], `{"move":"roll 4"}`, nil)
		must(t, typed.Control(t.Context(), c.url, `{"control":"undo"}`))
		tables = append(tables, typed)
		together(t, tables, func(t *testing.T, tb *table) {
			c := client{t, c.url}
			if c.look(tb, 0).Phase == "playing" {
				c.play(tb, 2)
			}
			c.note(tb)
		})
	})
	return database{tables, pictures}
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
		"chouette": `{"goal":250,"quiet_ms":0,"race_ms":60}`,
		"climb":    `{"goal":5}`,
	}
}

func (c client) uploadPicture() string {
	var picture strings.Builder
	must(c.t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 12))))
	var answer struct{ Picture string }
	c.post("/pictures", "", picture.String(), &answer)
	return answer.Picture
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
		tb.Record = c.record(tb)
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
		for _, key := range []string{"seq", "race", "deadline_ms", "host_online"} {
			delete(seen, key)
		}
		for list, key := range map[string]string{"players": "online", "events": "text"} {
			for _, item := range seen[list].([]any) {
				delete(item.(map[string]any), key)
			}
		}
		snapshot, err := json.Marshal(seen)
		must(c.t, err)
		tb.Snapshots = append(tb.Snapshots, snapshot)
	}
}
