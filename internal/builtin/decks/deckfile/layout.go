package deckfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

// layout says which rows are cards, and which columns hold what; -1 is none.
type layout struct {
	rows                []sheet.Row
	name, clue, picture int
	// number is the column that only counts the rows, and header the titles, if any.
	number   int
	header   sheet.Row
	warnings []sheet.Warning
}

var comment = regexp.MustCompile(`^(#+|//) `)

func fromRows(rows []sheet.Row, choices Choices, separator string) (File, error) {
	l := layout{rows: rows, clue: -1, picture: -1, number: -1}
	var err error
	if header := l.findHeader(choices.Title); header >= 0 {
		l.followHeader(header)
		l.leaveOutNotes()
		l.stripMarks(false)
	} else {
		l.readPlainList(choices, separator)
		err = l.doubtFirstRow(choices.Title)
	}
	if err == nil {
		err = l.follow(choices)
	}
	var file File
	if err == nil {
		l.leaveOutColumns()
		file, err = l.file()
	}
	file.Reading = l.reading(rows[0])
	return file, err
}

// findHeader returns the index of the column titles, or -1.
func (l *layout) findHeader(titled *bool) int {
	if titled != nil && !*titled {
		return -1
	}
	if titled != nil && headerOf(l.rows) < 0 {
		l.leaveOut(func(i int, _ sheet.Row) bool { return i == 0 })
	}
	l.leaveOut(func(_ int, row sheet.Row) bool { return comment.MatchString(row.Cell(0)) && len(row.Cells) == 1 })
	l.stripDecoration()
	return headerOf(l.rows)
}

// readPlainList lays out rows that have no titles that we know. It makes no
// guess about what has been chosen.
func (l *layout) readPlainList(choices Choices, separator string) {
	guessesTitle := choices.Title == nil
	if choices.Name == nil && choices.Separator != "none" {
		l.spreadRuns()
		l.spreadGrid()
	}
	l.joinMarks()
	marked := l.stripMarks(choices.Separator != "none")
	if !marked && guessesTitle {
		l.leaveOutHeadings()
	}
	if choices.Separator == "" {
		l.splitLines()
	}
	if !marked && guessesTitle {
		l.leaveOutLoneTitles()
	}
	if guessesTitle {
		l.leaveOutOwnTitles()
	}
	l.leaveOutSections()
	l.mendClues(separator)
	l.guessColumns()
	l.leaveOutNotes()
}

// mendClues puts together the few clues that hold the separator, as in "tortuga; Slow; carries its house".
func (l *layout) mendClues(separator string) {
	glue := map[string]string{"semicolon": "; ", "comma": ", "}[separator]
	if glue == "" || !l.mostly(func(row sheet.Row) bool { return len(row.Cells) <= 2 }) {
		return
	}
	for i, row := range l.rows {
		if len(row.Cells) > 2 && !slices.Contains(row.Cells, "") && !slices.ContainsFunc(row.Cells, pictureFile.MatchString) {
			l.rows[i].Cells = []string{row.Cells[0], strings.Join(row.Cells[1:], glue)}
		}
	}
}

func (l *layout) doubtFirstRow(titled *bool) error {
	if titled != nil || len(l.rows) == 0 {
		return nil
	}
	switch first := passage(l.rows[0], l.name); {
	case l.clue < 0 && plainClueTitles.has(first.Text):
		return first.Refuse("no_names", "this looks like a column of clues; put the cards' names under the title Name")
	case isHeading(sheet.Key(first.Text)):
		l.warn(first.Warn("maybe_title", `%q is taken for a card; if it is a title, say so with --title-line`))
	}
	return nil
}

// file takes the cards out of the rows, and looks for what a spreadsheet did to them.
func (l *layout) file() (File, error) {
	var cards []Card
	dated := false
	for _, row := range l.rows {
		for _, column := range []int{l.name, l.clue, l.picture} {
			switch at := passage(row, column); {
			case sheet.IsFailedFormula(at.Text):
				return File{}, sheet.Facts{Line: at.Line, Name: at.Text}.Refuse("bad_formula",
					"a formula has no value here (%.40s); mend it and save the file again. If the cell was meant as text, %s", at.Text, sheet.RetypeAsText)
			case sheet.IsDate(at.Text) && !dated:
				dated = true
				l.warn(at.Warn("maybe_date", "%q is a date; if a spreadsheet made it of something such as 3/4, "+sheet.RetypeAsText))
			}
		}
		cards = append(cards, newCard(row.Line, row.Cell(l.name), row.Cell(l.clue), row.Cell(l.picture)))
	}
	return File{Cards: cards, Warnings: l.warnings}, nil
}

func passage(row sheet.Row, column int) sheet.Passage {
	return sheet.Passage{Line: row.Line, Text: oneLine(row.Cell(column))}
}

func (l *layout) warn(w sheet.Warning) { l.warnings = append(l.warnings, w) }

// leaveOut drops rows, with a warning for each.
func (l *layout) leaveOut(isNoCard func(index int, row sheet.Row) bool) {
	var kept []sheet.Row
	for i, row := range l.rows {
		if isNoCard(i, row) {
			l.warn(sheet.Passage{Line: row.Line, Text: oneLine(strings.Join(row.Cells, " "))}.LeftOut())
		} else {
			kept = append(kept, row)
		}
	}
	l.rows = kept
}

// mostly reports whether something holds for three rows in four.
func (l *layout) mostly(holds func(sheet.Row) bool) bool {
	count := 0
	for _, row := range l.rows {
		if holds(row) {
			count++
		}
	}
	return count > 0 && 4*count >= 3*len(l.rows)
}
