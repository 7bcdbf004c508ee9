package record_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/chouette"
	"github.com/sobremesa-games/sobremesa/games/climb"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

var games = match.Catalog{match.Of(snakes.Definition), match.Of(loteria.Definition), match.Of(chouette.Definition), match.Of(climb.Definition)}

func header(name, rest string) string {
	return fmt.Sprintf(`{"format":1,"game":%q,"players":["Ana","Ben"]%s}`+"\n", name, rest)
}

var (
	typedSnakes   = header("snakes", `,"options":{"chance":"typed"}`)
	typedChouette = header("chouette", `,"options":{"chance":"typed"}`) + `{"seat":0,"move":"roll 2 2 4"}` + "\n"
)

// outcome is the scores, or the code and line of the refusal.
func outcome(r record.Replay, file string) string {
	r.Games = games
	g, err := r.Read(strings.NewReader(file))
	if refusal, ok := errors.AsType[*record.LineError](err); ok {
		return fmt.Sprint(game.Code(err), " ", refusal.Line)
	} else if err != nil {
		return err.Error()
	}
	return fmt.Sprint(g.Standings().Scores)
}

var cases = []struct{ file, want string }{
	{"", "bad_record 1"},
	{"hello", "bad_record 1"},
	{`{"seat":0,"move":"roll"}`, "bad_record 1"},
	{`{"format":2,"game":"snakes","players":["Ana"]}`, "bad_record 1"},
	{`{"format":1,"game":"snakes","players":[]}`, "bad_players 1"},
	{`{"format":1,"game":"snakes","players":["Ana","ANA"]}`, "name_taken 1"},
	{`{"format":1,"game":"snakes","players":[" "]}`, "bad_name 1"},
	{header("chess", ""), "unknown_game 1"},
	{header("snakes", `,"revision":2`), "bad_record 1"},
	{header("snakes", `,"seed":"abc"`), "bad_record 1"},
	{header("snakes", `,"options":{"colour":1}`), "bad_option 1"},
	{header("snakes", `,"options":{"dice":null}`), "bad_option 1"},
	{header("snakes", `,"options":{"faces":"six"}`), "bad_option 1"},
	{header("snakes", "") + `{"seat":0,"move":"roll 4"}`, "bad_move 2"},
	{header("snakes", "") + `{"seat":0,"move":"roll"}` + "\n" + `{"undo":1}`, "bad_record 3"},
	{typedSnakes + "\n\n" + `{"dance":true}`, "bad_record 4"},
	{typedSnakes + `{"seat":0,"move":"roll 1","timeout":true}`, "bad_record 2"},
	{typedSnakes + `{"seat":2,"move":"roll 1"}`, "bad_record 2"},
	{typedSnakes + `{"seat":-1,"move":"roll 1"}`, "bad_record 2"},
	{typedSnakes + `{"seat":"0","move":"roll 1"}`, "bad_record 2"},
	{typedSnakes + `{"move":"roll 1"}`, "not_your_turn 2"},
	{typedSnakes + `{"timeout":true}`, "bad_move 2"},
	{typedSnakes + `{"race":[]}`, "no_race 2"},
	{typedSnakes + `{"join":"Eva"}`, "already_started 2"},
	{typedSnakes + `{"undo":1}`, "bad_record 2"},
	{typedSnakes + `{"abandoned":true}` + "\n" + `{"seat":0,"move":"roll 1"}`, "game_over 3"},
	{typedSnakes + `{"seat":0,"move":"  ROLL   4 ","note":"extra"}`, "[14 0]"},
	{header("snakes", `,"Game":"climb","options":{"chance":"typed"}`) + `{"seat":0,"move":"roll 4","Seat":1,"ſeat":"x"}`, "[14 0]"},
	{typedChouette + `{"race":[{"seat":0,"move":"caillou","SEAT":1}]}`, "[32 0]"},
	{typedChouette + `{"seat":1,"move":"caillou"}`, "[0 32]"},
	{typedChouette + `{"race":[{"move":"caillou"}]}`, "bad_record 3"},
	{typedChouette + `{"race":[{"seat":0,"move":"caillou","ms":-1}]}`, "bad_record 3"},
	{typedChouette + `{"race":[{"seat":0,"move":"caillou"},{"seat":0,"move":"CAILLOU"}]}`, "already_shouted 3"},
	{typedChouette + `{"race":[]}` + "\n" + `{"undo":1}` + "\n" + `{"seat":0,"move":"caillou"}`, "[32 0]"},
	{typedChouette + `{"race":[]}` + "\n" + `{"undo":1}` + "\n" + `{"undo":1}` + "\n" + `{"undo":1}`, "bad_record 6"},
	{header("loteria", "") + `{"join":"Eva"}`, "[0 0 0]"},
	{header("loteria", "") + `{"join":"ben"}`, "name_taken 2"},
}

func TestReading(t *testing.T) {
	for _, c := range cases {
		if got := outcome(record.Replay{}, c.file); got != c.want {
			t.Errorf("%s\ngives %s, want %s", c.file, got, c.want)
		}
	}
	if got := outcome(record.Replay{}, typedSnakes+strings.Repeat(" ", 5<<20)); got != "too_large 2" {
		t.Errorf("a line of 5 MiB gives %s", got)
	}
}

func TestAnUnreadableLineSaysWhatItNeeds(t *testing.T) {
	for file, want := range map[string]string{
		`{"format":1.0}`:                              `"format" needs a whole number, not a JSON number 1.0`,
		`{"format":1,"players":"Ana"}`:                `"players" needs a list`,
		typedSnakes + `{"seat":"0","move":"roll"}`:    `"seat" needs a whole number, not a JSON string`,
		typedChouette + `{"race":[7]}`:                `needs an object`,
		typedChouette + `{"race":[{"ms":1}]}`:         "each shout needs a seat and a move",
		strings.ReplaceAll(typedChouette, "\n", "\r"): "one on each line",
	} {
		if _, err := (record.Replay{Games: games}).Read(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v", file, err)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := typedSnakes + `{"seat":0,"move":"roll 4"}` + "\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, file := range []string{"\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n \r\n"), "\n" + strings.TrimSpace(clean), utf16} {
		if got := outcome(record.Replay{}, file); got != "[14 0]" {
			t.Errorf("%q gives %s", file, got)
		}
	}
}

// played is a seeded game of Snakes, of so many rolls.
func played(t *testing.T, seed record.Seed, entropy []string, rolls int) (*record.Game, string) {
	config, err := games[0].Configure(nil)
	if err != nil {
		t.Fatal(err)
	}
	g, err := record.Start(config, []string{"Ana"}, seed, entropy, nil)
	if err != nil {
		t.Fatal(err)
	}
	file := record.Encode(g.Header)
	for range rolls {
		line, err := g.Apply(record.MoveLine(0, "roll"))
		if err != nil {
			t.Fatal(err)
		}
		file = append(file, record.Encode(line)...)
	}
	return g, string(file)
}

// The numbers are those of the worked example in docs/chance.md, computed there with openssl.
func TestTheMapping(t *testing.T) {
	g, file := played(t, record.Seed{}, []string{"ana", "ben"}, 10)
	var rolls []int
	_, err := record.Replay{Games: games, Each: func(l record.Line) { rolls = append(rolls, l.Drew...) }}.Read(strings.NewReader(file))
	if got := fmt.Sprint(g.Header.Commitment, rolls); err != nil || got != "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925[4 2 4 6 2 2 6 3 6 1]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestVerifySaysWhereARecordWasChanged(t *testing.T) {
	g, file := played(t, record.Seed{}, []string{"ana", "ben"}, 3)
	other, forged := played(t, record.SeedFrom("other"), []string{"ana", "ben"}, 3)
	lines := strings.SplitAfter(file, "\n")
	withLine3 := func(line string) string { return lines[0] + lines[1] + line + "\n" + lines[3] }
	for name, c := range map[string]struct{ file, kept, want string }{
		"whole":      {file, strings.ToUpper(g.Header.Commitment), fmt.Sprint(g.Standings().Scores)},
		"seed":       {strings.Replace(file, g.Header.Seed, other.Header.Seed, 1), "", "bad_record 1"},
		"commitment": {strings.Replace(file, g.Header.Commitment, other.Header.Commitment, 1), "", "bad_record 1"},
		"both":       {forged, g.Header.Commitment, "bad_record 1"},
		"entropy":    {strings.Replace(file, `"ben"]`, `"eva"]`, 1), "", "bad_record 2"},
		"outcome":    {withLine3(`{"seat":0,"move":"roll","drew":[7],"of":[6]}`), "", "bad_record 3"},
		"no outcome": {withLine3(`{"seat":0,"move":"roll"}`), "", "bad_record 3"},
		"no seed":    {typedSnakes, "", "bad_record 1"},
	} {
		if got := outcome(record.Replay{Verify: true, Commitment: c.kept}, c.file); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestUndoPutsChanceBack(t *testing.T) {
	roll := `{"seat":0,"move":"roll"}` + "\n"
	if once, again := outcome(record.Replay{}, typedSnakes+roll), outcome(record.Replay{}, typedSnakes+roll+`{"undo":1}`+"\n"+roll); once != again {
		t.Errorf("a roll gives %s, and after an undo %s", once, again)
	}
}

// rewritten replays a file and writes it again as the product would.
func rewritten(file io.Reader) ([]byte, error) {
	var lines []byte
	g, err := record.Replay{Games: games, Comment: func(string) {}, Each: func(l record.Line) { lines = append(lines, record.Encode(l)...) }}.Read(file)
	if err != nil {
		return nil, err
	}
	g.Standings()
	return append(record.Encode(g.Header), lines...), nil
}

// refusedOrStable wants a coded refusal, or a game that reads back as it is written.
func refusedOrStable(t *testing.T, file string) {
	written, err := rewritten(strings.NewReader(file))
	if err != nil {
		if game.Code(err) == "" {
			t.Fatalf("a refusal has no code: %v", err)
		}
		return
	}
	if again, err := rewritten(bytes.NewReader(written)); err != nil || !bytes.Equal(again, written) {
		t.Fatalf("%s\nreads back as\n%s\n%v", written, again, err)
	}
}

func FuzzRecord(f *testing.F) {
	for _, c := range cases {
		f.Add(c.file)
	}
	f.Fuzz(refusedOrStable)
}

func FuzzOptions(f *testing.F) {
	for i, g := range games {
		for _, preset := range g.Presets {
			for key, value := range preset.Options {
				f.Add(uint8(i), fmt.Sprintf(`{"rules":%q,%q:%.300s}`, preset.Name, key, value))
			}
		}
	}
	f.Add(uint8(0), `{"board":{"size":12,"first":0,"columns":3,"jumps":[[2,9],[9,4]]},"dice":2,"faces":[1,6],"finish":"bounce"}`)
	f.Add(uint8(1), `{"side":3,"patterns":[[0,4],"full"],"tablas":[[[1,2,3,4,5,6,7,8,9]],null]}`)
	f.Add(uint8(3), `{"deal":[["r1 r2","g5 b5"]]}`)
	f.Fuzz(func(t *testing.T, which uint8, options string) {
		file := header(games[int(which)%len(games)].Name, `,"options":`+options)
		refusedOrStable(t, file)
		if g, err := (record.Replay{Games: games}).Read(strings.NewReader(file)); err == nil {
			playOn(t, g, 20)
		}
	})
}

func playOn(t *testing.T, g *record.Game, lines int) {
	auto := record.Autoplay{Rand: game.Rand(lines)}
	for range lines {
		line, ok := auto.Next(g)
		if !ok {
			line, ok = record.HostLine(g)
		}
		if _, err := g.Apply(line); ok && err != nil {
			t.Fatalf("%s is refused: %v", record.Encode(line), err)
		}
	}
}

func FuzzMove(f *testing.F) {
	for i, move := range []string{
		"roll 3 5", "call 12", "roll 2 2 4", "play r8 r2", "roll", "mark 12", "challenge 1 velute 10", "take r7",
		"", "claim", "reroll 1 3", "pass", "é", "check 3", "adjust 0 -5", "play", "roll 0", "award 1", "civet cul 5",
	} {
		f.Add(uint8(i), uint8(i*3), uint8(i), move)
	}
	presets := []string{"standard", "fiesta", "tavern", "classic"}
	f.Fuzz(func(t *testing.T, which, lines, seat uint8, move string) {
		n := int(which) % len(games)
		g, err := record.Replay{Games: games}.Read(strings.NewReader(header(games[n].Name, `,"options":{"chance":"typed","rules":"`+presets[n]+`"}`)))
		if err != nil {
			t.Fatal(err)
		}
		playOn(t, g, int(lines))
		before := fmt.Sprint(g.Standings())
		if _, err := g.Apply(record.MoveLine(int(seat%3)-1, move)); err != nil && (game.Code(err) == "" || fmt.Sprint(g.Standings()) != before) {
			t.Fatalf("the refusal %q has no code, or changed the game", err)
		}
		playOn(t, g, 5)
	})
}
