package tools

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks/deckfile"
)

func TestAWorkbookReadsBackAsTheSameCards(t *testing.T) {
	awkward := loteria.Deck{
		{Name: "007", Clue: "7"}, {Name: "7", Clue: "007"}, {Name: "3/4", Clue: "0.750"}, {Name: "1e3", Clue: "12:30"},
		{Name: "=1+1", Clue: "-3"}, {Name: "+34 600", Clue: "@home"}, {Name: "'tis", Clue: `"so", he said; ok`},
		{Name: "TRUE", Clue: "50%"}, {Name: "_x0041_", Clue: "<b>&amp;</b>"}, {Name: "Name", Clue: "Clue"},
		{Name: "1. e4", Clue: "- a dash"}, {Name: "می\u200cخواهم", Clue: "👩\u200d🏫"}, {Name: "# hash", Clue: "**bold**"},
		{Name: "le coq", Picture: "art:1"}, {Name: "photo", Picture: strings.Repeat("0", 32)},
	}
	for _, cards := range []loteria.Deck{awkward, loteria.ClassicDeck(), loteria.NumberDeck(5000)} {
		file, err := downloadAndRead(cards)
		if err != nil || !slices.Equal(file.Deck(), cards) {
			t.Errorf("wrote %q, and read %.40q, %v", cards[:15], file.Deck(), err)
		}
	}
}

// FuzzWorkbookRoundTrip holds that any card which can be read from a list survives the download.
func FuzzWorkbookRoundTrip(f *testing.F) {
	f.Add("_x005F_x0041_", "a \u202bقطة\u202c b")
	f.Add("0 1/2", "---")
	f.Fuzz(func(t *testing.T, name, clue string) {
		list, err := json.Marshal(append(loteria.ClassicDeck()[:12], loteria.Card{Name: name, Clue: clue}))
		if err != nil {
			t.Fatal(err)
		}
		read, err := deckfile.Read(list)
		isRuling := !strings.ContainsFunc(name+clue, func(r rune) bool { return unicode.IsGraphic(r) && !strings.ContainsRune("-=_:|+ ", r) })
		if err != nil || isRuling {
			return
		}
		file, err := downloadAndRead(read.Deck())
		// What looks like a spreadsheet's error is refused in a workbook, with its cure.
		if game.Code(err) != "bad_formula" && (err != nil || !slices.Equal(file.Deck(), read.Deck())) {
			t.Errorf("wrote %+q, and read %+q, %v", read.Deck()[12:], file.Deck()[min(12, len(file.Cards)):], err)
		}
	})
}

func downloadAndRead(cards loteria.Deck) (deckfile.File, error) {
	body, err := json.Marshal(workbookRequest{cards})
	if err != nil {
		return deckfile.File{}, err
	}
	answer := httptest.NewRecorder()
	if err := serveWorkbook(answer, httptest.NewRequest(http.MethodPost, "/", bytes.NewReader(body)), nil); err != nil {
		return deckfile.File{}, err
	}
	return deckfile.ReadList(answer.Body.Bytes(), deckfile.Choices{})
}
