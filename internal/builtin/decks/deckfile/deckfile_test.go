package deckfile_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks/deckfile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// lines repeats a line for each of 1 to count, which stands where it has @.
func lines(count int, line string) string {
	var text strings.Builder
	for i := 1; i <= count; i++ {
		text.WriteString(strings.ReplaceAll(line, "@", fmt.Sprint(i)))
	}
	return text.String()
}

func TestOneDeckSavedThreeWays(t *testing.T) {
	list, err := os.ReadFile("testdata/animals.txt")
	must(t, err)
	want := strings.Fields(string(list))
	warnings := map[string]string{"animals-windows.csv": "encoding_guessed windows-1252"}
	for name, clue := range map[string]string{"animals.txt": "", "animals-numbered.txt": "", "animals-windows.csv": "eagle"} {
		data, err := os.ReadFile("testdata/" + name)
		must(t, err)
		file, err := deckfile.Read(data)
		must(t, err)
		warned := ""
		for _, w := range file.Warnings {
			warned += w.Code + " " + w.Encoding
		}
		same := slices.EqualFunc(file.Deck(), want, func(card loteria.Card, name string) bool { return card.Name == name })
		if !same || len(want) != 30 || file.Cards[1].Card != (loteria.Card{Name: "águila", Clue: clue}) || warned != warnings[name] {
			t.Errorf("%s: got %v", name, file)
		}
	}
}

// outline is a deck's size, its first card, and each warning's code and line.
func outline(data []byte) string {
	file, err := deckfile.Read(data)
	if err != nil {
		return err.Error()
	}
	card := file.Cards[0]
	got := fmt.Sprint(len(file.Cards), " ", strings.TrimRight(card.Name+"|"+card.Clue+"|"+card.Picture, "|"))
	for _, w := range file.Warnings {
		got += fmt.Sprintf(" %s@%d", w.Code, w.Line)
	}
	return got
}

type cases = map[string]struct{ file, want string }

// check takes files of twelve cards.
func check(t *testing.T, all cases) {
	t.Helper()
	for name, c := range all {
		if got := outline([]byte(c.file)); got != "12 "+c.want {
			t.Errorf("%s: got %q, want 12 cards and %q", name, got, c.want)
		}
	}
}

func TestTables(t *testing.T) {
	check(t, cases{
		"columns in any order":    {"Imagen,Pista,N.º,Nombre\n" + lines(12, "p@.png,c@,@,w@\n"), "w1|c1|p1.png"},
		"title above the header":  {"Class 3\n\nName;Clue\n" + lines(12, "w@;c@\n;\n"), "w1|c1 left_out@1"},
		"unknown name column":     {"#;Animal;Hint\n" + lines(12, "@;w@;c@\n"), "w1|c1"},
		"unknown other column":    {"Name;Level;English\n" + lines(12, "w@;A1;c@\n"), "w1|c1 column_left_out@1"},
		"translations":            {"Word,Translation\n" + lines(12, "w@,c@\n"), "w1|c1"},
		"languages":               {"Español\tInglés\n" + lines(12, "W@\tCat\n"), "W1|Cat left_out@1"},
		"a deck of languages":     {"español;Spanish\nfrancés;French\n" + lines(10, "w@;c\n"), "español|Spanish"},
		"titles of its own":       {"Animal,Sound\n" + lines(12, "w@,moo\n"), "w1|moo left_out@1"},
		"Markdown":                {"| Word | Clue |\n|---|---|\n" + lines(12, "| **w@** | c@ |\n"), "w1|c1"},
		"answers to sums":         {"Question;Answer\n" + lines(12, "@ × 1;@\n"), "1|1 × 1"},
		"numbers as names":        {"Number;Clue\n" + lines(12, "@;c@\n"), "1|c1"},
		"no header":               {lines(12, "w@\tp@.JPG\tc@\n"), "w1|c1|p1.JPG"},
		"no header, too wide":     {lines(12, "w@\tc@\tx@\n"), "w1|c1 column_left_out@1"},
		"no header, numbered":     {"Words of the week\n" + lines(12, "@,w@,c@\n"), "w1|c1 left_out@1"},
		"numbers and their words": {lines(12, "@\tw@\n"), "w1 numbers_removed@1"},
		"no header, titled":       {"Animals\n" + lines(12, "w@;c@\n"), "w1|c1 left_out@1"},
		"first lacks a clue":      {"a\n" + lines(10, "w@;c@\n") + "b\n", "a"},
		"note underneath":         {"Name;Clue\n" + lines(12, "w@;c@\n") + "\nMade in May\n", "w1|c1 left_out@15"},
		"unfilled rows":           {"No;Name\n" + lines(12, "@;w@\n") + "13;\n14;\n", "w1"},
		"dates with short years":  {lines(12, "04/@/26\n"), "04/1/26 maybe_date@1"},
		"dates":                   {lines(12, "@-Mar\n"), "1-Mar maybe_date@1"},
	})
}

func TestVocabularyAsTeachersKeepIt(t *testing.T) {
	pairs, more := lines(6, "w@,م@\n"), lines(6, "x@,ن@\n")
	check(t, cases{
		"titles in Arabic":       {"الكلمة,المعنى\n" + pairs + more, "w1|م1"},
		"titles in Hindi":        {"क्रम,शब्द,अर्थ\n" + lines(12, "@,w@,क@\n"), "w1|क1"},
		"titles in Chinese":      {"汉字,拼音,English\n" + lines(12, "字@,zì@,c@\n"), "字1|c1 column_left_out@1"},
		"a title of a few words": {"Word,Example,Meaning (Arabic)\n" + lines(12, "w@,e@,م@\n"), "w1|م1 column_left_out@1"},
		"an unknown language":    {"Word,Kind,தமிழ்\n" + lines(12, "w@,n.,க@\n"), "w1|க1 column_left_out@1"},
		"a level is no clue":     {"Word,Level\n" + lines(12, "w@,A1\n"), "w1 column_left_out@1"},
		"one language known":     {"English,தமிழ்\n" + lines(11, "w@,க@\n") + "a,அ\n", "w1|க1 left_out@1"},
		"titled, a clue missing": {"Term 1\nEnglish,Arabic\n" + pairs + "a\n" + lines(5, "x@,ن@\n"), "w1|م1 left_out@1 left_out@2"},
		"numbered units":         {"Word,Meaning\nUnit 1: food\n" + pairs + "Unit 2: home\n" + more, "w1|م1 left_out@2 left_out@9"},
		"topics after a gap":     {"Word,Meaning\nFood\n" + pairs + ",\nHome\n" + more, "w1|م1 left_out@2 left_out@10"},
		"one word after a gap":   {"Word,Meaning\n" + pairs + ",\na\n" + lines(5, "x@,ن@\n"), "w1|م1"},
		"a week in merged cells": {"Week 1,a,b\n" + lines(11, ",w@,م@\n"), "a|b column_left_out@1"},
		"a part of speech":       {lines(12, "w@,n.,م@\n"), "w1|م1 column_left_out@1"},
		"a word that is a title": {"word,كلمة\n" + lines(11, "w@,m\n"), "word|كلمة maybe_title@1"},
	})
}

func TestLists(t *testing.T) {
	check(t, cases{
		"titled":               {"Animals\n\n" + lines(12, "w@\n"), "w1 left_out@1"},
		"with a header":        {"Nombre\n" + lines(12, "w@\n"), "w1 left_out@1"},
		"a doubtful header":    {"Carta\n" + lines(11, "w@\n"), "Carta maybe_title@1"},
		"double spaced":        {lines(12, "w@\n\n"), "w1"},
		"comments":             {"## Ana\na\n# more\n" + lines(11, "#w@\n"), "a left_out@1 left_out@3"},
		"headings":             {"Big:\n" + lines(6, "w@\n") + "Small:\n" + lines(6, "x@\n"), "w1 left_out@1 left_out@8"},
		"numbered":             {"Animals\n" + lines(12, "@) w@\n"), "w1 left_out@1"},
		"numbered from 21":     {lines(12, "2@. w@\n"), "w1"},
		"numbered in groups":   {lines(6, "@. w@\n") + "Small\n" + lines(6, "@. x@\n"), "w1 left_out@7"},
		"a number missing":     {"1. a\n\nb\n3. c\n" + lines(9, "1@. w@\n"), "a"},
		"in two columns":       {lines(6, "@. w@\t1@. x@\n"), "w1"},
		"numbered by a space":  {lines(12, "@ w@\n"), "w1 numbers_removed@1"},
		"numbers kept":         {"Name\n" + lines(12, "@ w@\n"), "1 w1 left_out@1"},
		"lettered":             {"a) w\nb) x\nc) y\nd) z\ne) v\nf) u\ng) t\nh) s\ni) r\nj) q\nk) p\nl) o", "w"},
		"bullets":              {lines(12, "• w@\n"), "w1"},
		"boxes":                {lines(12, "- [ ] w@\n"), "w1"},
		"Word's bullets":       {"Animals\n" + lines(12, "\uf0b7\tw@\n"), "w1 left_out@1"},
		"Word's rings":         {lines(12, "o\tw@\n"), "w1"},
		"Word's numbers":       {lines(12, "@.\tw@ – cat\n"), "w1|cat split@1"},
		"worksheet":            {lines(12, "@. w@ ______\n"), "w1"},
		"one line":             {lines(12, "w@, "), "w1"},
		"a sentence":           {lines(5, "w@, ") + "a,\n" + lines(4, "x@, ") + "b y c.", "w1"},
		"a dash":               {"Unit 3\n" + lines(12, "w@ - ice-cream - cone\n"), "w1|ice-cream - cone left_out@1 split@2"},
		"a colon":              {"Spanish: English\n" + lines(12, "W@: Cat\n"), "W1|Cat split@1 left_out@1"},
		"sums with answers":    {lines(12, "@ x 0 = 0\n"), "1 x 0|0 split@1"},
		"kept whole":           {"Name\n" + lines(12, "w@ - cat\n"), "w1 - cat left_out@1"},
		"repeated":             {lines(12, "w@\n") + "W3\n", "w1 repeated@13"},
		"repeated, decomposed": {"búho\n" + lines(11, "w@\n") + "bu\u0301ho\n", "búho repeated@13"},
		"several clues":        {lines(12, "w@;c\n") + "w1;d\n", "w1|c ‖ d clue_added@13"},
		"separator in a clue":  {"tortuga; Slow; carries its house\n" + lines(11, "w@;c\n"), "tortuga|Slow; carries its house"},
		"a word like a title":  {"pregunta; question\n" + lines(11, "w@;c@\n"), "pregunta|question maybe_title@1"},
		"one late accent":      {lines(11, "w@"+strings.Repeat("x", 100)+"\n") + "café", "w1" + strings.Repeat("x", 100)},
		"few clues":            {"56; 7 × 8\n" + lines(11, "w@\n"), "56|7 × 8 split@1"},
	})
}

func TestNamesThatLookLikeSomethingElseStayWhole(t *testing.T) {
	for _, name := range []string{
		"@", "@.5", "@,5", "@,000", "@ + 1", "@ - 1", "@ : 1", "@ x 7", "@x - 1", "7 x @ =", "@:30", "@ o'clock", "@/13", "-@",
		"Paz, w@", "A. Name@", "Level - w@", "w@-cat", "w@ (cat)", "w@...ing",
	} {
		check(t, cases{name: {lines(12, name+"\n"), lines(1, name)}})
	}
	check(t, cases{"titles": {"pez\npista\nnumero\nword\nname\n" + lines(7, "w@\n"), "pez"}})
}

func TestJSON(t *testing.T) {
	check(t, cases{
		"names":   {"[" + lines(11, `"w@",`) + "56]", "w1"},
		"pairs":   {"[" + lines(11, `["w@","c"],`) + `["x"]]`, "w1|c"},
		"clues":   {"{" + lines(11, `"w@":"c",`) + `"x":null}`, "w1|c"},
		"our own": {`{"title":"x","cards":[` + lines(11, `{"number":@,"name":"w@","picture":"art:@"},`) + "\n" + `{"name":"x","level":1}]}`, "w1||art:1 left_out@1 left_out@2"},
	})
}

func TestTheOpenSheetIsReadAndTheOthersAreNamed(t *testing.T) {
	book := excelize.NewFile()
	open, err := book.NewSheet("Week 2")
	must(t, err)
	book.SetActiveSheet(open)
	for i := 1; i <= 12; i++ {
		must(t, book.SetCellValue("Sheet1", fmt.Sprint("A", i), fmt.Sprint("old", i)))
		must(t, book.SetCellValue("Week 2", fmt.Sprint("A", i), fmt.Sprint("new", i)))
	}
	data, err := book.WriteToBuffer()
	must(t, err)
	if got, want := outline(data.Bytes()), "12 new1 sheet_left_out@0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWorkbookWithNotesOnItsFirstSheet(t *testing.T) {
	book := excelize.NewFile()
	must(t, book.SetCellValue("Sheet1", "A1", "See the next sheet"))
	_, err := book.NewSheet("Deck")
	must(t, err)
	for i := 1; i <= 12; i++ {
		must(t, book.SetSheetRow("Deck", fmt.Sprint("B", i+2), &[]any{7 * i, fmt.Sprint("7 × ", i)}))
	}
	data, err := book.WriteToBuffer()
	must(t, err)
	file, err := deckfile.Read(data.Bytes())
	must(t, err)
	if got, want := file.Cards[7], (deckfile.Card{Card: loteria.Card{Name: "56", Clue: "7 × 8"}, Line: 10}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRefusalsNameTheLine(t *testing.T) {
	twelve := lines(12, "w@\n")
	for _, c := range []struct {
		file, code string
		line       int
		says       string
	}{
		{lines(12, "w@;p@.png\n") + "W3;other.png\n", "duplicate_card", 13, `"W3" is already on line 3`},
		{lines(210, "w@\n"), "deck_too_large", 201, "has 210; take some with --first"},
		{lines(5003, "w@\n"), "deck_too_large", 0, "has 5003"},
		{lines(11, "w@\n"), "deck_too_small", 0, "has 11"},
		{lines(201, "w@\n"), "deck_too_large", 201, "at most 200"},
		{"Name;Clue\n;lonely\n" + twelve, "missing_name", 2, "no name"},
		{"Pista\n" + twelve, "no_names", 1, "column of clues"},
		{twelve + strings.Repeat("é", 121), "name_too_long", 13, "120"},
		{twelve + "x;" + strings.Repeat("é", 501), "clue_too_long", 13, "500"},
		{strings.Repeat("a", 2<<20+1), "too_large", 1, "2 MiB"},
		{twelve + "#NAME?", "bad_formula", 13, "#NAME?"},
		{"[\n{\"clue\":\"c\"}]", "missing_name", 2, "no name"},
		{"[\n[[1]]]", "bad_file", 2, "as a card"},
		{twelve + "\x1b[31mred", "bad_text", 13, "control"},
	} {
		_, err := deckfile.Read([]byte(c.file))
		var located interface{ Line() int }
		if game.Code(err) != c.code || !errors.As(err, &located) || located.Line() != c.line || !strings.Contains(err.Error(), c.says) {
			t.Errorf("got %v, want %s on line %d", err, c.code, c.line)
		}
	}
}

func FuzzWhatIsReadCanBePlayed(f *testing.F) {
	f.Add(lines(200, "w@\n"))
	f.Add(lines(11, "@. w@;c@\n") + "12. " + strings.Repeat("é", 120) + ";" + strings.Repeat("é", 500))
	f.Add("Name,Clue\n" + lines(12, "w@,\"a\nb\"\n"))
	f.Add("Title\n" + lines(12, "@.\t**w@** - cat\n"))
	f.Add("[" + lines(12, `{"name":"w@"},`) + "1]")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := deckfile.Read([]byte(text))
		if err != nil {
			if game.Code(err) == "" {
				t.Fatalf("a refusal with no code: %v", err)
			}
			return
		}
		deck := file.Deck()
		for i := range deck {
			deck[i].Picture = ""
		}
		must(t, deck.Validate())
	})
}

// FuzzChoices holds that a list which is read has cards that can be played, by any
// choices, and that the columns which are shown as its reading can be chosen.
func FuzzChoices(f *testing.F) {
	f.Add(lines(13, "w@;c@;@.png\n"), "semicolon", int8(1), int8(2), int8(1), int8(-1))
	f.Add("Title\n"+lines(12, "@. w@ - c@\n"), "", int8(0), int8(-1), int8(0), int8(-1))
	f.Add("B,I,N,G,O\n"+lines(3, "a@,b@,c@,d@,e@\n"), "", int8(-1), int8(-1), int8(-1), int8(-1))
	f.Add("n\tname\tclue\n"+lines(12, "@\tw@\tc@\n"), "tab", int8(-1), int8(0), int8(3), int8(3))
	f.Fuzz(func(t *testing.T, text, separator string, title, name, clue, picture int8) {
		column := func(n int8) *int {
			if n == -1 {
				return nil
			}
			return new(int(n))
		}
		choices := deckfile.Choices{Separator: separator, Name: column(name), Clue: column(clue), Picture: column(picture)}
		if title >= 0 {
			choices.Title = new(title > 0)
		}
		file, err := deckfile.ReadList([]byte(text), choices)
		if err != nil {
			if game.Code(err) == "" {
				t.Fatalf("a refusal with no code: %v", err)
			}
			return
		}
		deck := file.Deck()[:min(len(file.Cards), 200)]
		must(t, deck.Validate())
	})
}
