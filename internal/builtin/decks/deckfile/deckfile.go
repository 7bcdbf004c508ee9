// Package deckfile reads a Lotería deck from a list, a CSV file, a workbook or
// JSON. Each guess that drops or changes something comes back as a warning.
package deckfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sobremesa-games/sobremesa/game"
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

// mostListed is how many cards a list may hold, of which a game takes some.
const mostListed = 5000

// mostRows leaves room for headings, repeats and unfilled rows.
const mostRows = 4 * mostListed

var format = sheet.Format{IsHeading: isHeading, BadJSON: "bad_file"}

// File is a deck as it was read.
type File struct {
	// Cards have as their Picture what the file says: a file name, or art:NUMBER.
	Cards    []Card          `json:"cards"`
	Warnings []sheet.Warning `json:"warnings"`
	Reading  Reading         `json:"reading"`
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
func Read(data []byte) (File, error) {
	file, err := ReadList(data, Choices{})
	if err != nil {
		return File{}, err
	}
	return file, file.CheckSize()
}

// CheckCount refuses a number of cards that no deck may have.
func CheckCount(cards int) error {
	if cards < fewestCards || cards > mostCards {
		return game.Refuse("bad_option", "a deck takes %d to %d cards, not %d", fewestCards, mostCards, cards)
	}
	return nil
}

// CheckSize refuses a list that is too long to be played whole.
func (f File) CheckSize() error {
	if len(f.Cards) <= mostCards {
		return nil
	}
	return sheet.Facts{Line: f.Cards[mostCards].Line, Count: len(f.Cards), Limit: mostCards}.Refuse("deck_too_large",
		"a deck has at most %d cards, and this list has %d; take some with --first N or --pick N", mostCards, len(f.Cards))
}

// ReadList reads a list of up to 5,000 cards. Even with an error, the file's
// Reading says how far it was understood.
func ReadList(data []byte, choices Choices) (file File, err error) {
	chosen := format
	chosen.Separator, chosen.Encoding = choices.Separator, choices.Encoding
	contents, err := chosen.Parse(data)
	switch {
	case err != nil:
	case contents.JSON != nil:
		file, err = fromJSON(*contents.JSON)
	default:
		file, err = fromTables(contents, choices)
	}
	file.Reading.Separator, file.Reading.Encoding = contents.Separator, contents.Encoding
	if err != nil {
		return File{Reading: file.Reading}, err
	}
	// A numbered row that nobody filled in is no card.
	file.Cards = slices.DeleteFunc(file.Cards, func(c Card) bool { return c.Card == loteria.Card{} })
	if err := file.mergeRepeats(); err != nil {
		return File{Reading: file.Reading}, err
	}
	if err := check(file.Cards); err != nil {
		return File{Reading: file.Reading}, err
	}
	file.Warnings = append(append([]sheet.Warning{}, contents.Warnings...), file.Warnings...)
	slices.SortStableFunc(file.Warnings, func(a, b sheet.Warning) int { return a.Line - b.Line })
	return file, nil
}

// mergeRepeats makes one card of the rows that have one name, with all their clues.
func (f *File) mergeRepeats() error {
	var cards []Card
	places := map[string]int{}
	for _, card := range f.Cards {
		key := strings.ToLower(card.Name)
		place, seen := places[key]
		if !seen || key == "" {
			places[key] = len(cards)
			cards = append(cards, card)
			continue
		}
		first := &cards[place]
		at := sheet.Passage{Line: card.Line, Text: card.Name}
		first.Picture = cmp.Or(first.Picture, card.Picture)
		if card.Picture != "" && card.Picture != first.Picture {
			return sheet.Facts{Line: card.Line, First: first.Line, Name: card.Name}.Refuse("duplicate_card",
				"%q is already on line %d with another picture, and each card needs its own name", card.Name, first.Line)
		}
		switch {
		case card.Clue == "" || slices.Contains(strings.Split(first.Clue, loteria.ClueSeparator), card.Clue):
			f.Warnings = append(f.Warnings, at.Warn("repeated", "left out a repeat of %q"))
		case utf8.RuneCountInString(first.Clue) <= longestClue: // any longer, and it is refused
			first.Clue = strings.TrimPrefix(first.Clue+loteria.ClueSeparator+card.Clue, loteria.ClueSeparator)
			f.Warnings = append(f.Warnings, at.Warn("clue_added", "%q came before, so its card has this clue too"))
		}
	}
	f.Cards = cards
	return nil
}

// sheetToRead returns the chosen worksheet, or else the one that was open, or else the
// first. One with too few rows for a deck is passed over unless it was chosen.
func sheetToRead(tables []sheet.Table, chosen string) sheet.Table {
	for _, suits := range []func(sheet.Table) bool{
		func(t sheet.Table) bool { return t.Name == chosen },
		func(t sheet.Table) bool { return len(t.Rows) >= fewestCards && t.Open },
		func(t sheet.Table) bool { return len(t.Rows) >= fewestCards },
	} {
		if i := slices.IndexFunc(tables, suits); i >= 0 {
			return tables[i]
		}
	}
	return tables[0]
}

func fromTables(contents sheet.Contents, choices Choices) (File, error) {
	tables := contents.Tables
	var names []string
	for _, t := range tables {
		names = append(names, t.Name)
	}
	if choices.Sheet != "" && !slices.Contains(names, choices.Sheet) {
		return File{}, sheet.Facts{}.Refuse("bad_option", "there is no sheet %.60q; the file has %.300q", choices.Sheet, names)
	}
	chosen := sheetToRead(tables, choices.Sheet)
	if err := sheet.CheckText(chosen); err != nil {
		return File{}, err
	}
	if len(chosen.Rows) > mostRows {
		return File{}, sheet.Facts{Count: len(chosen.Rows), Limit: mostListed}.Refuse("deck_too_large", "a list has at most %d cards, and this file has %d rows", mostListed, len(chosen.Rows))
	}
	file, err := fromRows(chosen.Rows, choices, contents.Separator)
	file.Reading.Sheet, file.Reading.Sheets = chosen.Name, names
	file.Warnings = append(file.Warnings, chosen.Warnings...)
	for _, t := range tables {
		if t.Name != chosen.Name {
			file.Warnings = append(file.Warnings, t.LeftOut())
		}
	}
	return file, err
}

func check(cards []Card) error {
	for _, card := range cards {
		if err := card.check(); err != nil {
			return err
		}
	}
	if len(cards) > mostListed {
		return sheet.Facts{Count: len(cards), Limit: mostListed}.Refuse("deck_too_large", "a list has at most %d cards, and this has %d; split the file", mostListed, len(cards))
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
