package compat

import (
	"archive/zip"
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/sqlite"
)

// Each release left a zip file here. TestReleases fails if the product cannot
// open one: mend the product, and never the file.
const releases = "testdata/releases"

// kept is kept.json in that file. Beside it lie data/, the data folder of a server
// that was killed, postgres.sql, the dump of such a server's database, and records/.
type kept struct {
	SQLite, Postgres database
	// Replays are what `replay --json` printed, by file in records/.
	Replays map[string]json.RawMessage
	// Sets are what `loteria print --json` printed, by the code on the paper.
	Sets map[string]json.RawMessage
}

// database is what a server's clients had seen when it was killed.
type database struct {
	Tables []*table
	// Pictures are the bytes that were served, by id.
	Pictures map[string][]byte
	// MarkedSets are bodies for the route that finds a deck's mark in a set's code.
	MarkedSets []json.RawMessage `json:",omitempty"`
}

func TestReleases(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir string, k kept) {
		t.Run("records", func(t *testing.T) { checkRecords(t, dir, k) })
		t.Run("sets", func(t *testing.T) { checkSets(t, k) })
		t.Run("database", func(t *testing.T) {
			data := filepath.Join(dir, "data")
			checkWasKilled(t, os.DirFS(data))
			stored, err := sqlite.Open(t.Context(), data)
			must(t, err)
			checkDatabase(t, stored, k.SQLite)
		})
	})
}

// eachRelease unpacks each file for a subtest. Those mostly wait for races, so they run beside other tests.
func eachRelease(t *testing.T, test func(t *testing.T, dir string, k kept)) {
	t.Parallel()
	for _, path := range releaseFiles(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			dir, k := unpack(t, path)
			if slices.Contains([]int{
				len(k.SQLite.Tables), len(k.SQLite.Pictures), len(k.Postgres.Tables), len(k.Postgres.Pictures), len(k.Replays), len(k.Sets),
			}, 0) {
				t.Fatal("a part of kept.json is empty")
			}
			test(t, dir, k)
		})
	}
}

// releaseFiles are in the order of their names.
func releaseFiles(t *testing.T) []string {
	paths, err := filepath.Glob(releases + "/*.zip")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no release in %s: %v", releases, err)
	}
	return paths
}

func unpack(t *testing.T, path string) (dir string, k kept) {
	dir = t.TempDir()
	archive, err := zip.OpenReader(path)
	must(t, err)
	must(t, errors.Join(os.CopyFS(dir, archive), archive.Close()))
	must(t, json.Unmarshal(read(t, dir, "kept.json"), &k))
	return dir, k
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

func checkRecords(t *testing.T, dir string, k kept) {
	for file, want := range k.Replays {
		record := read(t, dir, "records", file)
		holds(t, file, run(t, record, "replay", "--json", "-"), want)
		run(t, record, "verify", "-")
	}
}

func checkSets(t *testing.T, k kept) {
	for code, want := range k.Sets {
		holds(t, code, printSet(t, "--reprint", code), want)
	}
}

func printSet(t *testing.T, flags ...string) []byte {
	t.Helper()
	return run(t, nil, append([]string{"loteria", "print", "--json", "--caller=false", "--out", filepath.Join(t.TempDir(), "set.pdf")}, flags...)...)
}

// checkDatabase plays on from a store, and closes it.
func checkDatabase(t *testing.T, stored store.Store, k database) {
	// However old they are, the tables keep their pictures.
	_, err := stored.Sweep(t.Context(), store.Cutoffs{Pictures: time.Now().Add(time.Hour)})
	must(t, err)
	tables := server.New(server.Config{Games: builtin.Games(), Tools: builtin.Tools(), Store: stored})
	listener := httptest.NewServer(tables)
	t.Cleanup(func() {
		tables.Close()
		listener.Close()
		must(t, stored.Close())
	})
	c := client{t, listener.URL}
	for id, want := range k.Pictures {
		if !bytes.Equal(c.get("/pictures/"+id, ""), want) {
			t.Errorf("picture %s has changed", id)
		}
	}
	for _, set := range k.MarkedSets {
		var found struct{ Marked bool }
		c.post("/games/loteria/set", "", string(set), &found)
		if !found.Marked {
			t.Errorf("%s has lost its deck's mark", set)
		}
	}
	// All at once, since a race that was open is run again only after some seconds.
	together(t, k.Tables, func(t *testing.T, tb *table) { client{t, listener.URL}.checkTable(tb) })
}

// checkWasKilled makes sure that the database has moves in both of the places where they can lie.
func checkWasKilled(t *testing.T, data fs.FS) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, data))
	db, err := sql.Open("sqlite", filepath.Join(dir, sqlite.FileName))
	must(t, err)
	var recent, chunks int
	must(t, errors.Join(db.QueryRow(`SELECT (SELECT count(*) FROM recent), (SELECT count(*) FROM chunks)`).Scan(&recent, &chunks), db.Close()))
	if recent == 0 || chunks == 0 {
		t.Fatalf("the database has %d rows in recent and %d in chunks", recent, chunks)
	}
}

// checkTable sees that a table is as it was left, and can be played on.
func (c client) checkTable(tb *table) {
	if tb.LastMove != nil {
		c.post(tb.path("/moves"), tb.LastMove.Token, tb.LastMove.Body, io.Discard)
	}
	for seat, token := range tb.Tokens {
		holds(c.t, fmt.Sprint("seat ", seat), c.get(tb.path(""), token), tb.Snapshots[seat])
	}
	if tb.Record != nil {
		holds(c.t, "the record", c.answer(tb, "/record"), protocol.MustMarshal(tb.Record))
	}
	for path, want := range tb.Answers {
		holds(c.t, path, c.answer(tb, path), want)
	}
	if tb.Abridged != "" {
		run(c.t, []byte(tb.Abridged), "verify", "-")
	}
	c.checkBook(tb)
	defer c.checkBook(tb)
	if c.look(tb, 0).Phase != "playing" {
		c.start(tb)
		return
	}
	c.play(tb, toTheEnd)
	record, end := c.get(tb.path("/record"), ""), c.look(tb, 0)
	var replayed struct{ Scores []int }
	must(c.t, json.Unmarshal(run(c.t, record, "replay", "--json", "-"), &replayed))
	if !slices.Equal(replayed.Scores, end.Scores) {
		c.t.Errorf("the table ends with %v, and its record with %v", end.Scores, replayed.Scores)
	}
	run(c.t, record, "verify", "-")
}

// holds checks that JSON says all that it once said. It may have gained keys.
func holds(t *testing.T, name string, now, once []byte) {
	t.Helper()
	var got, want any
	must(t, errors.Join(json.Unmarshal(now, &got), json.Unmarshal(once, &want)))
	if lost := differences(name, got, want); lost != nil {
		t.Error(strings.Join(lost, "\n"))
	}
}

func differences(path string, got, want any) (found []string) {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			for key := range want {
				found = append(found, differences(path+"."+key, got[key], want[key])...)
			}
			return found
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				found = append(found, differences(fmt.Sprintf("%s[%d]", path, i), got[i], want[i])...)
			}
			return found
		}
	default:
		if got == want {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %v, and was %v", path, got, want)}
}
