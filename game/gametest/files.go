package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// Cases replays each case in a file of JSON Lines. A case has a "name", a
// "record" (its lines as a list) and a "want": keys of what `replay --json`
// prints. Other keys are not compared, and a seat's moves may be in any order.
func Cases[O any, M comparable](t *testing.T, g game.Game[O, M], path string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	games := match.Catalog{match.Of(g)}
	for cases, count := json.NewDecoder(bytes.NewReader(data)), 0; ; count++ {
		var c struct {
			Name   string
			Record []json.RawMessage
			Want   map[string]any
		}
		if err := cases.Decode(&c); errors.Is(err, io.EOF) && count > 0 {
			return
		} else if err != nil {
			t.Fatalf("%s, case %d: %v", path, count+1, err)
		}
		t.Run(c.Name, func(t *testing.T) {
			var file strings.Builder
			for _, line := range c.Record {
				file.WriteString(encode(line) + "\n")
			}
			got, message := replayed(games, file.String())
			if len(c.Want) == 0 || got["error"] != nil && c.Want["error"] == nil {
				t.Fatalf("the case wants %v, and the replay says: %s", c.Want, message)
			}
			for key, want := range c.Want {
				if got, want := normal(key, got[key]), normal(key, want); got != want {
					t.Errorf("%s is %s, want %s %s", key, got, want, message)
				}
			}
		})
	}
}

func replayed(games match.Catalog, file string) (result map[string]any, message string) {
	g, err := record.Replay{Games: games, Comment: func(string) {}}.Read(strings.NewReader(file))
	if refusal, ok := errors.AsType[*record.LineError](err); ok {
		return map[string]any{"error": map[string]any{"code": game.Code(err), "line": refusal.Line}}, err.Error()
	}
	if err == nil {
		err = json.Unmarshal([]byte(encode(g.Standings())), &result)
	}
	if err != nil {
		return map[string]any{"error": err.Error()}, err.Error()
	}
	return result, ""
}

func normal(key string, value any) string {
	if seats, ok := value.([]any); ok && key == "moves" {
		for _, seat := range seats {
			moves, _ := seat.([]any)
			slices.SortFunc(moves, func(a, b any) int { return strings.Compare(encode(a), encode(b)) })
		}
	}
	return encode(value)
}

// Playthrough plays one seeded game at random and compares its lines, draws and
// commentary with a checked-in file, so that any change of behaviour shows as a
// diff. With UPDATE_PLAYTHROUGHS=1 in the environment it writes the file instead.
func Playthrough[O any, M comparable](t *testing.T, g game.Game[O, M], path, options string, seats int) {
	t.Helper()
	got, err := playthrough(configure(t, match.Of(g), options), seats)
	if err != nil {
		t.Fatal(err)
	}
	if os.Getenv("UPDATE_PLAYTHROUGHS") == "1" {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(got), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v (UPDATE_PLAYTHROUGHS=1 writes it)", err)
	}
	wanted := strings.Split(strings.ReplaceAll(string(want), "\r\n", "\n"), "\n")
	for i, line := range strings.Split(got, "\n") {
		if i >= len(wanted) || line != wanted[i] {
			t.Fatalf("%s differs from line %d on, which is now:\n%s\n(UPDATE_PLAYTHROUGHS=1 rewrites it)", path, i+1, line)
		}
	}
}

func playthrough(config *match.Config, seats int) (string, error) {
	commentary := &record.Commentary{Hindsight: true}
	g, err := record.Start(config, playerNames(seats), record.SeedFrom("playthrough"), nil, commentary)
	if err != nil {
		return "", err
	}
	out := bytes.NewBuffer(record.Encode(g.Header))
	var auto record.Autoplay
	for line := (record.Line{}); ; out.Write(record.Encode(line)) {
		for _, text := range commentary.After(g, line) {
			fmt.Fprintln(out, "#", text)
		}
		if g.Over() {
			fmt.Fprintln(out, "#", encode(g.Match.Result()))
			return out.String(), nil
		}
		var ok bool
		line, ok = auto.Next(g)
		if !ok {
			line, ok = record.HostLine(g)
		}
		if !ok || g.Lines >= maxLines {
			return "", errors.New("the game does not end")
		}
		line, err = g.Apply(line)
		if err != nil {
			return "", err
		}
	}
}
