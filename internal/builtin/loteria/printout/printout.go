// Package printout makes the PDF of a set of tablas, with the caller's cards
// and checklist.
package printout

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks/art"
	"github.com/sobremesa-games/sobremesa/internal/files/pdf"
)

// Look is how a set is printed. None of it changes the tablas.
type Look struct {
	Title     string `json:"title"`
	PerPage   int    `json:"per_page"`
	Paper     string `json:"paper"`
	InkSaving bool   `json:"ink_saving"`
	// Caller adds the checklist and the cards to cut out.
	Caller bool `json:"caller"`
	// Language is that of the few words around the cards: en, es or fr.
	Language string `json:"language"`
	// Font is a TrueType or OpenType file, or empty.
	Font []byte `json:"font"`
	// Drawn has the title, names and clues that the page drew with its own fonts.
	Drawn []pdf.DrawnText `json:"drawn"`
	// Address is that of the page's "Print tablas". With it the checklist has a QR code that opens the set there.
	Address string `json:"address"`
	// SystemFonts allows the fonts of this machine.
	SystemFonts bool `json:"-"`
}

// DefaultLook is two tablas in colour on A4, with the caller's pages.
func DefaultLook() Look {
	return Look{Title: "Lotería", PerPage: 2, Paper: "a4", Caller: true, Language: "en"}
}

type phrases struct{ tabla, set, checklist, cards, credit, scan, scanPart, free string }

var languages = map[string]phrases{
	"en": {
		tabla: "No. %d", set: "Set %s", checklist: "Caller's checklist", cards: "Caller's cards", credit: "Art adapted from %s", free: "Free",
		scan:     "Scan this to call the set, with its own deck.",
		scanPart: "Scan this to call the set. Not all of the deck fits in it, so take the deck's file to another computer too.",
	},
	"es": {
		tabla: "N.º %d", set: "Serie %s", checklist: "Lista de quien canta", cards: "Cartas para cantar", credit: "Dibujos adaptados de %s", free: "Libre",
		scan:     "Escanéalo para cantar esta serie, con su baraja.",
		scanPart: "Escanéalo para cantar esta serie. No cabe toda la baraja: a otra computadora, lleva también su archivo.",
	},
	"fr": {
		tabla: "N° %d", set: "Série %s", checklist: "Liste du meneur", cards: "Cartes du meneur", credit: "Dessins adaptés de %s", free: "Libre",
		scan:     "Scannez-le pour jouer cette série, avec ses cartes.",
		scanPart: "Scannez-le pour jouer cette série. Tout le jeu n'y tient pas : sur un autre ordinateur, emportez aussi son fichier.",
	},
}

// Fetch returns the picture of the card with this number, as package images encodes it.
type Fetch func(number int, card loteria.Card) ([]byte, error)

// PDF prints a set from its deck. It calls fetch for each picture that is not built in.
func PDF(ctx context.Context, set loteria.Set, deck loteria.Deck, fetch Fetch, look Look) ([]byte, error) {
	p, err := newPrinter(set, deck, look)
	if err != nil {
		return nil, err
	}
	if err := p.loadPictures(ctx, fetch); err != nil {
		return nil, err
	}
	if err := p.tablas(ctx); err != nil {
		return nil, err
	}
	if look.Caller {
		if err := p.checklist(); err != nil {
			return nil, err
		}
		p.callerCards()
	}
	return p.doc.Bytes()
}

type printer struct {
	Look
	phrases
	doc     *pdf.Doc
	paper   pdf.Paper
	code    string
	printed loteria.Set
	deck    loteria.Deck
	uploads map[upload]*pdf.Picture
	frames  map[frame]*pdf.Drawing
	star    *pdf.Drawing
	// credits is empty if no built-in picture is used.
	credits string
}

func newPrinter(set loteria.Set, deck loteria.Deck, look Look) (*printer, error) {
	words, known := languages[look.Language]
	switch {
	case set.Cards != len(deck):
		return nil, game.Refuse("wrong_deck", "set %s was printed from a deck of %d cards, and this deck has %d", set.Code(), set.Cards, len(deck))
	case look.PerPage != 1 && look.PerPage != 2 && look.PerPage != 4:
		return nil, game.Refuse("bad_option", "a page holds 1, 2 or 4 tablas, not %d", look.PerPage)
	case len(look.Address) > longestAddress:
		return nil, game.Refuse("bad_option", "the address is longer than %d bytes", longestAddress)
	case !known:
		return nil, game.Refuse("bad_option", "the language is en, es or fr, not %.40q", look.Language)
	}
	paper, err := pdf.ParsePaper(look.Paper)
	if err != nil {
		return nil, err
	}
	doc, err := pdf.New(cmp.Or(look.Title, "Lotería"), look.Font)
	if err != nil {
		return nil, err
	}
	if err := doc.Letter(pdf.Lettering{Drawn: look.Drawn, System: look.SystemFonts}); err != nil {
		return nil, err
	}
	return &printer{
		Look: look, phrases: words, doc: doc, paper: paper, code: set.Code(), printed: set, deck: deck,
		uploads: map[upload]*pdf.Picture{}, frames: map[frame]*pdf.Drawing{}, star: star(look.InkSaving),
	}, nil
}

// upload is a picture on one background. Two cards may have the same picture and different tints.
type upload struct {
	picture    string
	background pdf.Color
}

// loadPictures fetches one file at a time, so that only what is embedded stays in memory.
func (p *printer) loadPictures(ctx context.Context, fetch Fetch) error {
	for i, card := range p.deck {
		if err := ctx.Err(); err != nil {
			return err
		}
		key := upload{card.Picture, p.background(i + 1)}
		switch {
		case card.Picture == "" || p.uploads[key] != nil:
		case art.Find(card.Picture) != nil:
			p.credits = fmt.Sprintf(p.credit, strings.Join(art.Artists(), ", ")) + " · game-icons.net · CC BY 3.0"
		case art.Named(card.Picture):
			return game.Refuse("bad_picture", "card %d (%s): there is no picture %q", i+1, card.Name, card.Picture)
		default:
			file, err := fetch(i+1, card)
			if err != nil {
				return err
			}
			p.uploads[key], err = p.doc.NewPicture(file, key.background)
			if err != nil {
				return err
			}
		}
	}
	return nil
}
