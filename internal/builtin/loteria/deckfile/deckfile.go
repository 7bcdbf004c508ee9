// Package deckfile reads a Lotería deck from a list, a CSV file, a workbook or
// JSON. Each guess that drops or changes something comes back as a warning.
package deckfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

// The limits of [loteria.Deck.Validate], checked here first to name the line.
const (
	fewestCards = 12
	mostCards   = 200
	longestName = 120
	longestClue = 500
)

// mostRows leaves room for headings and unfilled rows.
const mostRows = 10 * mostCards

var format = sheet.Format{IsHeading: isHeading, BadJSON: "bad_file"}

// File is a deck as it was read.
type File struct {
	// Cards have as their Picture what the file says: a file name, or art:NUMBER.
	Cards    []Card          `json:"cards"`
	Warnings []sheet.Warning `json:"warnings"`
}

// Card is a card and the line that it came from.
type Card struct {
	loteria.Card
	Line int `json:"line"`
}

func newCard(line int, name, clue, picture string) Card {
	return Card{loteria.Card{Name: oneLine(name), Clue: oneLine(clue), Picture: picture}, line}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Deck returns the cards alone.
func (f File) Deck() loteria.Deck {
	deck := make(loteria.Deck, len(f.Cards))
	for i, card := range f.Cards {
		deck[i] = card.Card
	}
	return deck
}

// Read reads a deck that can be played.
func Read(data []byte) (file File, err error) {
	contents, err := format.Parse(data)
	switch {
	case err != nil:
	case contents.JSON != nil:
		file, err = fromJSON(*contents.JSON)
	default:
		file, err = fromTables(contents.Tables)
	}
	if err != nil {
		return File{}, err
	}
	// A numbered row that nobody filled in is no card.
	file.Cards = slices.DeleteFunc(file.Cards, func(c Card) bool { return c.Card == loteria.Card{} })
	if err := check(file.Cards); err != nil {
		return File{}, err
	}
	file.Warnings = append(append([]sheet.Warning{}, contents.Warnings...), file.Warnings...)
	slices.SortStableFunc(file.Warnings, func(a, b sheet.Warning) int { return a.Line - b.Line })
	return file, nil
}

// fromTables reads one worksheet: of those with enough rows, the one that was
// open, or else the first with column titles, or else the first.
func fromTables(tables []sheet.Table) (File, error) {
	merit := func(t sheet.Table) int {
		switch {
		case len(t.Rows) < fewestCards:
			return 0
		case headerOf(t.Rows) < 0 && t.Open:
			return 2
		case headerOf(t.Rows) < 0:
			return 1
		case t.Open:
			return 4
		}
		return 3
	}
	chosen := slices.MaxFunc(tables, func(a, b sheet.Table) int { return merit(a) - merit(b) })
	if err := sheet.CheckText(chosen); err != nil {
		return File{}, err
	}
	if len(chosen.Rows) > mostRows {
		return File{}, sheet.Facts{Limit: mostCards}.Refuse("deck_too_large", "a deck has at most %d cards, and this file has %d rows", mostCards, len(chosen.Rows))
	}
	file, err := fromRows(chosen.Rows)
	for _, t := range tables {
		if t.Name != chosen.Name {
			file.Warnings = append(file.Warnings, t.LeftOut())
		}
	}
	return file, err
}

func check(cards []Card) error {
	lines := map[string]int{}
	for i, card := range cards {
		if err := card.check(); err != nil {
			return err
		}
		key := strings.ToLower(card.Name)
		if first, twice := lines[key]; twice {
			return sheet.Facts{Line: card.Line, First: first, Name: card.Name}.Refuse("duplicate_card", "%q is already on line %d, and each card needs its own name", card.Name, first)
		}
		lines[key] = card.Line
		if i == mostCards {
			return sheet.Facts{Line: card.Line, Limit: mostCards}.Refuse("deck_too_large", "a deck has at most %d cards, and this is one more", mostCards)
		}
	}
	if len(cards) < fewestCards {
		return sheet.Facts{Count: len(cards), Limit: fewestCards}.Refuse("deck_too_small", "a deck needs at least %d cards, one on each line, and this has %d", fewestCards, len(cards))
	}
	return nil
}

func (c Card) check() error {
	switch {
	case c.Name == "":
		return sheet.Facts{Line: c.Line}.Refuse("missing_name", "the card has no name")
	case utf8.RuneCountInString(c.Name) > longestName:
		return sheet.Facts{Line: c.Line, Limit: longestName}.Refuse("name_too_long", "the name is longer than %d characters", longestName)
	case utf8.RuneCountInString(c.Clue) > longestClue:
		return sheet.Facts{Line: c.Line, Limit: longestClue}.Refuse("clue_too_long", "the clue is longer than %d characters", longestClue)
	case strings.ContainsFunc(c.Name+c.Clue, func(r rune) bool { return unicode.IsControl(r) || r == utf8.RuneError }):
		return sheet.Facts{Line: c.Line}.Refuse("bad_text", "the card has a damaged or control character: type it again, and save the file as UTF-8")
	}
	return nil
}
