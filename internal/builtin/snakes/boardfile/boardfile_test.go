package boardfile_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/boardfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// outcome is a board and what was left out, or a refusal's code and line.
func outcome(data []byte, size int) string {
	f, err := boardfile.Read(data, size)
	var located interface{ Line() int }
	if errors.As(err, &located) {
		return fmt.Sprintf("%s@%d", game.Code(err), located.Line())
	} else if err != nil {
		return game.Code(err)
	}
	got := fmt.Sprint(f.Board.Size, "/", f.Board.Columns, f.Board.Jumps)
	for _, p := range f.Warnings {
		got += fmt.Sprintf(" -%s%d", p.Sheet, p.Line)
	}
	return got
}

func TestOneBoardSavedEightWays(t *testing.T) {
	var board snakes.Board
	if err := json.Unmarshal(must(os.ReadFile("testdata/board.json")), &board); err != nil {
		t.Fatal(err)
	}
	want := string(must(json.Marshal(board)))
	for _, name := range strings.Fields("board.json counted.txt deltas.csv from-to.csv maps.json objects.json spreadsheet.csv typed.txt") {
		f, err := boardfile.Read(must(os.ReadFile(filepath.Join("testdata", name))), 0)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := string(must(json.Marshal(f.Board))); got != want {
			t.Errorf("%s reads as %s", name, got)
		}
	}
}

func TestForms(t *testing.T) {
	const both = "100/10 [{3 22} {17 4}]"
	for file, want := range map[string]string{
		"3 22\n17 4":                 both,
		"3,22\n17,4":                 both,
		"3-22; 17–4":                 both,
		"3→22\n17 => 4 # ouch":       both,
		"3 (+19)\n17 (-13)\n18 (+0)": both,
		"1. Ladder from 3 to 22.\n2. Snake from 17 to 4.": both,
		"ladder on square 3 goes up to 22\n17 down to 4":  both,
		"Escaleras: del 3 al 22.\nLa casilla 17 baja a 4": both,
		"Ladder 1: 3 to 22\nSnake 17: 4":                  both,
		"## Ladders\n3 ➡️ 22\n**Snakes (1):**\n17 ↓ 4":    both,
		"•\t3: +19\n2.\t17: -13":                          both,
		"{'ladders': {3: 22}, 'snakes': {17: 4}}":         both,
		"3 22 17 4":                             both,
		"64 squares\n3 22":                      "64/10 [{3 22}]",
		"8x8 board\n3 22":                       "64/8 [{3 22}]",
		"L 3 22\nS 17 4":                        both,
		"3,22,ladder\n17,4,snake":               both,
		"Ladders: (3,22)\nSnakes: (17,4)":       both,
		"Escaleras\n3 a 22\nSerpientes\n17 a 4": both,
		"３ -> ２２\n17: 4":                        both,
		"To\tFrom\n22.0\t3.0\n4\t1.7E+01":       both,
		"Case;Décalage\n3;19\n4;0\n5;\n17;−13":  both,
		"Ladder bottom,Ladder top,,Snake top,Snake bottom\n3,22,,17,4": both,
		"Ladders\nfrom,to\n3,22\nSnakes\nhead,tail\n17,4":              both,
		"```\n| From | To |\n|---|---|\n| 3 | 22 |\n| 17 | 4 |\n```":   both,
		"1\n3 22\n1\n17 4":  both,
		"[[3,22],[17,4]]":   both,
		`{"3":22,"17":"4"}`: both,
		"// mine\n{\"board\":{\"jumps\":[{\"from\":3,\"to\":22},{\"square\":17,\"delta\":-13}]}}": both,
		"#,from,to,note\n1,3,22,up\n2,17,4,":                                                      both + " -1 -1",
		"Made 2024-05-01\nfrom,to\n3,22\n17,4":                                                    both + " -1",
		"My board\n3 22\n17 4":                                                                    both + " -1",
		`{"name":"x","ladders":[[3,22]],"chutes":[[17,4]]}`:                                       both + " -1",
		"Size: 64\ncolumns = 8\n3 22":                                                             "64/8 [{3 22}]",
		"size 6 x 5\n3 22":                                                                        "30/6 [{3 22}]",
		"30\n0\n1\n3 22":                                                                          "30/10 [{3 22}]",
		"size;2000\nfrom;to\n1.200;1,500":                                                         "2000/10 [{1200 1500}]",
		`{"size":20}`:                                                                             "20/10 []",
	} {
		if got := outcome([]byte(file), 0); got != want {
			t.Errorf("%q: got %s, want %s", file, got, want)
		}
	}
}

func TestRefusalsNameTheLine(t *testing.T) {
	for file, want := range map[string]string{
		string(must(os.ReadFile("testdata/bad-snake-goes-up.csv"))): "wrong_direction@3",
		"Snakes:\n17 4\n3 22":                "wrong_direction@3",
		"3\n17 4\n3 22\n52 29":               "wrong_direction@3",
		"{\"ladders\":{\n\"22\":3}}":         "wrong_direction@2",
		"# Snakes\n3 22":                     "wrong_direction@2",
		"Top,Bottom\n17,4":                   "bad_board@2",
		"3,8,17,52\n22,30,4,29":              "bad_board@1",
		"22-Mar\n17-4":                       "bad_board@1",
		"3 22\n5 5":                          "wrong_direction@2",
		"3 22\n\n3 40":                       "duplicate_jump@3",
		"{\"snakes\":{\"17\":4,\n\"17\":5}}": "duplicate_jump@2",
		"3 22\n90 101":                       "off_board@2",
		"100 2":                              "jump_from_last@1",
		"3 -> x\n17 4":                       "bad_board@1",
		"snake 17\n3 22":                     "bad_board@1",
		"3 22\nand so on":                    "bad_board@2",
		"3 22\n17 4 9":                       "bad_board@2",
		"3.5 22":                             "bad_board@1",
		"1,200 -> 2,500":                     "bad_board@1",
		"3,19\n17,-13":                       "bad_board@1",
		"from,to\n3,22\n17":                  "bad_board@3",
		"from,to\n3,22,40":                   "bad_board@2",
		"from,to\n#REF!,22":                  "bad_board@2",
		"square,delta\n3,#N/A\n4,2":          "bad_board@2",
		"type,from,to\nsnak,17,4":            "bad_board@2",
		"3\n17 4\n52 29\n1\n3 22":            "bad_board@1",
		"1\n17 4\n1\n3 22\n1\n8 30":          "bad_board@6",
		"{\n\"snaks\":[[17,4]]}":             "bad_board@2",
		"{\"jumps\":[\n[17,4,1]]}":           "bad_board@2",
		"{\"jumps\":[\n[17,4],\n]}":          "bad_board@3",
		"size 50\nsize 60":                   "bad_board@2",
		strings.Repeat("x;", 2000):           "too_large@1",
		"size 10001":                         "bad_option@1",
		"from,to":                            "bad_board@0",
		"":                                   "bad_file@0",
	} {
		if got := outcome([]byte(file), 0); got != want {
			t.Errorf("%q: got %s, want %s", file, got, want)
		}
	}
}

func TestAGivenSizeReplacesTheFiles(t *testing.T) {
	if got, want := outcome([]byte("size 30\n3 120"), 144), "144/10 [{3 120}] -1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLocateNamesEveryLineOfALoop(t *testing.T) {
	f := must(boardfile.Read([]byte("3 22\n8 30\n22 3"), 0))
	o := snakes.Standard()
	o.Board = f.Board
	_, err := snakes.NewRules(o)
	err = f.Locate(err)
	if game.Code(err) != "jump_loop" || !strings.HasPrefix(err.Error(), "line 3: ") || !strings.HasSuffix(err.Error(), "line 1") {
		t.Errorf("got %v", err)
	}
}

type worksheet struct {
	name string
	rows [][]any
}

func workbook(sheets ...worksheet) []byte {
	book := excelize.NewFile()
	for _, s := range sheets {
		must(book.NewSheet(s.name))
		for i, row := range s.rows {
			must(0, book.SetSheetRow(s.name, fmt.Sprint("B", i+2), &row))
		}
	}
	return must(book.WriteToBuffer()).Bytes()
}

func TestWorkbooks(t *testing.T) {
	whole := [][]any{{"From", "To"}, {3, 22}, {17, 4}}
	for want, sheets := range map[string][]worksheet{
		"100/10 [{3 22} {17 4}] -0": {{"Notes", [][]any{{"Year 4, term 2"}}}, {"Board", whole}},
		"100/10 [{3 22} {17 4}]":    {{"Ladders", [][]any{{3, 22}}}, {"Snakes", [][]any{{17, 4}}}},
		"wrong_direction@3":         {{"Snakes", whole}},
		"bad_board@0":               {{"Easy", whole}, {"Hard", whole}},
	} {
		if got := outcome(workbook(sheets...), 0); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, path := range must(filepath.Glob("testdata/*.*")) {
		f.Add(must(os.ReadFile(path)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := boardfile.Read(data, 0)
		if err != nil && game.Code(err) == "" {
			t.Errorf("a refusal has no code: %v", err)
		}
		if err == nil && file.Board.Validate() != nil {
			t.Errorf("accepted the bad board %v", file.Board)
		}
	})
}
