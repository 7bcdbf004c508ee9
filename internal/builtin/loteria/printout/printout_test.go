package printout_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks/art"
	"github.com/sobremesa-games/sobremesa/internal/builtin/loteria/printout"
	"github.com/sobremesa-games/sobremesa/internal/files/pdf/pdftest"
)

func classicPDF(t testing.TB, set loteria.Set, look printout.Look) []byte {
	t.Helper()
	pdf, err := printout.PDF(t.Context(), set, loteria.ClassicDeck(), nil, look)
	if err != nil {
		t.Fatal(err)
	}
	return pdf
}

func TestEachTablaIsPrintedAsItsCodeRebuildsIt(t *testing.T) {
	t.Parallel()
	deck := loteria.ClassicDeck()
	for _, c := range []struct {
		perPage, side, pages int
		paper                string
		width                float64
	}{{1, 4, 5, "a4", 595.28}, {2, 3, 3, "Letter", 792}, {4, 4, 2, "letter", 612}} {
		set := loteria.Set{Cards: 54, Side: c.side, Count: 5, Seed: 9}
		look := printout.Look{Title: `<b>"Ana"</b> =1+1 (\`, PerPage: c.perPage, Paper: c.paper, InkSaving: c.side == 3, Language: "es"}
		pages := pdftest.Pages(t, classicPDF(t, set, look))
		if len(pages) != c.pages || pages[0].Width != c.width {
			t.Fatalf("%v: %d pages, %v wide", c, len(pages), pages[0].Width)
		}
		for i, tabla := range set.Tablas() {
			page := pages[i/c.perPage].String()
			_, rest, found := strings.Cut(page, fmt.Sprintf("%s N.º %d Serie %s ", look.Title, i+1, set.Code()))
			_, rest, _ = strings.Cut(rest, "CC BY 3.0")
			var cards string
			for _, number := range tabla {
				cards += fmt.Sprintf(" %d %s", number, deck[number-1].Name)
			}
			if !found || !strings.HasPrefix(rest, cards) {
				t.Errorf("%v: tabla %d should be%s on the page %s", c, i+1, cards, page)
			}
		}
	}
}

func TestCardsRunRowByRow(t *testing.T) {
	t.Parallel()
	look := printout.DefaultLook()
	look.Caller = false
	texts := pdftest.Pages(t, classicPDF(t, loteria.Set{Cards: 54, Side: 3, Count: 1}, look))[0].Texts
	cards := texts[len(texts)-18:] // a number and a name each
	for place := 1; place < 9; place++ {
		before, now := cards[2*place-2], cards[2*place]
		if newRow := place%3 == 0; newRow != (now.Y > before.Y+1) || newRow != (now.X < before.X) {
			t.Errorf("place %d is at %v, after %v", place, now, before)
		}
	}
}

func TestTheCallerGetsEveryCardAndAChecklist(t *testing.T) {
	t.Parallel()
	pages := pdftest.Pages(t, classicPDF(t, loteria.Set{Cards: 54, Side: 4, Count: 1}, printout.DefaultLook()))
	if len(pages) != 1+1+6 {
		t.Fatalf("%d pages", len(pages))
	}
	for i, card := range loteria.ClassicDeck() {
		entry := fmt.Sprintf(" %d %s", i+1, card.Name)
		if !strings.Contains(pages[1].String(), entry) || !strings.Contains(pages[2+i/9].String(), entry+" "+card.Clue) {
			t.Errorf("%s is missing", entry)
		}
	}
}

func TestSumsCanBeCalledFromTheChecklist(t *testing.T) {
	t.Parallel()
	var deck loteria.Deck
	for n := 1; n <= 12; n++ {
		deck = append(deck, loteria.Card{Name: fmt.Sprint(7 * n), Clue: fmt.Sprint("7 × ", n)})
	}
	deck[11] = loteria.Card{Name: "eighty-four", Clue: "the days in twelve weeks"}
	pdf, err := printout.PDF(t.Context(), loteria.Set{Cards: 12, Side: 3, Count: 1}, deck, nil, printout.DefaultLook())
	if err != nil {
		t.Fatal(err)
	}
	if got := pdftest.Pages(t, pdf)[1].String(); !strings.Contains(got, " 7 7 × 1 14 7 × 2 21 ") {
		t.Errorf("got %s", got)
	}
}

func TestTheQRCodeSaysWhenTheDeckDoesNotFit(t *testing.T) {
	t.Parallel()
	look := printout.DefaultLook()
	look.Address = "http://localhost:8080/tools/loteria/print"
	for cards, want := range map[int]string{12: "with its own deck", 100: "Not all of the deck fits"} {
		var deck loteria.Deck
		for n := range cards {
			deck = append(deck, loteria.Card{Name: fmt.Sprint("w", n), Clue: fmt.Sprintf("%x", sha256.Sum256([]byte{byte(n)}))})
		}
		pdf, err := printout.PDF(t.Context(), loteria.Set{Cards: cards, Side: 3, Count: 1}, deck, nil, look)
		if err != nil {
			t.Fatal(err)
		}
		if got := pdftest.Pages(t, pdf)[1].String(); !strings.Contains(got, want) {
			t.Errorf("%d cards: no %q in %s", cards, want, got)
		}
	}
}

func TestArtistsAreCredited(t *testing.T) {
	t.Parallel()
	credits, err := os.ReadFile("../../../../CREDITS.md")
	if err != nil {
		t.Fatal(err)
	}
	page := pdftest.Pages(t, classicPDF(t, loteria.Set{Cards: 54, Side: 4, Count: 1}, printout.DefaultLook()))[0].String()
	for i, card := range loteria.ClassicDeck() {
		artist := art.Find(card.Picture).Artist
		_, row, listed := strings.Cut(string(credits), "| "+artist+" |")
		row, _, _ = strings.Cut(row, "\n")
		if artist != "" && (!strings.Contains(page, artist) || !listed || !strings.Contains(row, fmt.Sprintf(" %d ", i+1))) {
			t.Errorf("%s is not credited for card %d", artist, i+1)
		}
	}
}

func TestArtIsEmbeddedOnce(t *testing.T) {
	t.Parallel()
	few := classicPDF(t, loteria.Set{Cards: 54, Side: 4, Count: 4}, printout.DefaultLook())
	many := classicPDF(t, loteria.Set{Cards: 54, Side: 4, Count: 104}, printout.DefaultLook())
	form := []byte("/Subtype/Form")
	if bytes.Count(many, form) != bytes.Count(few, form) || bytes.Contains(many, []byte("/Subtype /Image")) {
		t.Errorf("%d forms for 4 tablas and %d for 104, or a bitmap", bytes.Count(few, form), bytes.Count(many, form))
	}
	if each := (len(many) - len(few)) / 100; each > 2000 {
		t.Errorf("a tabla adds %d bytes", each)
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	for says, c := range map[string]struct {
		code   string
		change func(*printout.Look, *loteria.Deck)
	}{
		"1, 2 or 4":     {"bad_option", func(l *printout.Look, _ *loteria.Deck) { l.PerPage = 3 }},
		"a4 or letter":  {"bad_option", func(l *printout.Look, _ *loteria.Deck) { l.Paper = "a3" }},
		"en, es or fr":  {"bad_option", func(l *printout.Look, _ *loteria.Deck) { l.Language = "de" }},
		"title":         {"bad_option", func(l *printout.Look, _ *loteria.Deck) { l.Title = strings.Repeat("a", 121) }},
		"PARTY POPPER":  {"missing_characters", func(l *printout.Look, _ *loteria.Deck) { l.Title = "🎉" }},
		`in "猫"`:        {"missing_characters", func(_ *printout.Look, d *loteria.Deck) { (*d)[53].Name = "猫" }},
		"deck has 30":   {"wrong_deck", func(_ *printout.Look, d *loteria.Deck) { *d = (*d)[:30] }},
		"card 1 (El ga": {"bad_picture", func(_ *printout.Look, d *loteria.Deck) { (*d)[0].Picture = "art:55" }},
	} {
		look, deck := printout.DefaultLook(), loteria.ClassicDeck()
		c.change(&look, &deck)
		_, err := printout.PDF(t.Context(), loteria.Set{Cards: 54, Side: 4, Count: 1}, deck, nil, look)
		if game.Code(err) != c.code || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %s about %s", err, c.code, says)
		}
	}
}

func TestPrintingStopsWhenNobodyWaits(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := printout.PDF(ctx, loteria.Set{Cards: 54, Side: 4, Count: 1}, loteria.ClassicDeck(), nil, printout.DefaultLook()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkThousandTablas(b *testing.B) {
	look := printout.DefaultLook()
	look.PerPage = 1
	for b.Loop() {
		b.ReportMetric(float64(len(classicPDF(b, loteria.Set{Cards: 54, Side: 4, Count: 1000}, look)))/1e6, "MB")
	}
}
