package deckfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

func (l *layout) followHeader(index int) {
	header := l.rows[index]
	// A lone title might have been a card, so it too gets a warning.
	l.leaveOut(func(i int, row sheet.Row) bool { return i < index || i == index && isLone(row) })
	l.rows = slices.DeleteFunc(l.rows, func(row sheet.Row) bool { return row.Line == header.Line })
	l.leaveOut(func(_ int, row sheet.Row) bool { return slices.Equal(row.Cells, header.Cells) })
	l.leaveOutSections()

	column := func(t titles) int { return slices.IndexFunc(header.Cells, t.has) }
	l.name = column(nameTitles)
	l.clue = column(clueTitles)
	l.picture = column(pictureTitles)
	l.number = column(numberTitles)
	l.header = header
	var others []int
	for _, i := range l.withoutGroups(l.filledColumns()) {
		switch title := header.Cell(i); {
		case i == l.name, i == l.clue, i == l.picture, i == l.number:
		case sheet.Key(title) == "" && l.counts(i):
			l.number = i
		case l.name < 0 && sheet.Key(title) != "":
			l.name = i
			if l.clue >= 0 && l.clue < i { // the line may be a card, and its columns the other way round
				l.warn(sheet.Passage{Line: header.Line, Text: strings.Join(header.Cells, " ")}.LeftOut())
			}
		default:
			others = append(others, i)
		}
	}
	if l.clue < 0 {
		l.clue = l.likeliestClue(others)
	}
	if l.name < 0 {
		l.name = l.number // as in a deck of sums
	}
}

// likeliestClue returns the column whose title speaks of a meaning or a language, or else
// the first that has words of its own for most cards, or -1.
func (l *layout) likeliestClue(columns []int) int {
	for _, suits := range []func(column int) bool{
		func(column int) bool { return clueTitles.hasWordOf(l.header.Cell(column)) },
		func(column int) bool { return languageTitles.hasWordOf(l.header.Cell(column)) },
		func(column int) bool {
			return column > l.name && l.holdsWords(column) && 4*l.differentCells(column) >= 3*len(l.rows)
		},
	} {
		if i := slices.IndexFunc(columns, suits); i >= 0 {
			return columns[i]
		}
	}
	return -1
}

// withoutGroups passes over columns that only sort the cards into a few groups, such as a week or
// a part of speech. The answers to sums are few too, so two columns of words must be left.
func (l *layout) withoutGroups(columns []int) []int {
	kept := slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
		return !l.holdsPictures(column) && 4*l.differentCells(column) <= len(l.rows)
	})
	ofWords := slices.DeleteFunc(slices.Clone(kept), func(column int) bool { return !l.holdsWords(column) })
	if len(ofWords) < 2 {
		return columns
	}
	return kept
}

func (l *layout) differentCells(column int) int {
	seen := map[string]bool{}
	for _, row := range l.rows {
		if row.Cell(column) != "" {
			seen[row.Cell(column)] = true
		}
	}
	return len(seen)
}

func (l *layout) holdsWords(column int) bool {
	return !l.holdsPictures(column) && l.mostly(func(row sheet.Row) bool { return strings.ContainsFunc(row.Cell(column), unicode.IsLetter) })
}

func (l *layout) holdsPictures(column int) bool {
	return !slices.ContainsFunc(l.rows, func(row sheet.Row) bool { return row.Cell(column) != "" && !pictureFile.MatchString(row.Cell(column)) })
}

var pictureFile = regexp.MustCompile(`(?i)^art:\d+$|\.(png|jpe?g|gif|webp|heic|avif|bmp|svg|tiff?)$`)

// guessColumns takes the names from the first column that does not just count,
// the pictures from one of file names, and the clues from the next other one.
func (l *layout) guessColumns() {
	columns := l.filledColumns()
	if len(columns) > 1 && l.counts(columns[0]) {
		start := slices.IndexFunc(l.rows, func(row sheet.Row) bool { return isNumber(row.Cell(columns[0])) })
		l.leaveOut(func(i int, _ sheet.Row) bool { return i < start })
		if len(columns) == 2 { // The numbers may be the cards, as beside "uno" and "dos".
			l.warn(sheet.Passage{Line: l.rows[0].Line, Text: strings.Join(l.rows[0].Filled(), " ")}.Warn("numbers_removed",
				`took the numbers off, as in %q; to keep them, put the titles Name and Clue above the columns`))
		}
		l.number = columns[0]
		columns = columns[1:]
	}
	for i, column := range l.withoutGroups(columns) {
		switch {
		case i == 0:
			l.name = column
		case l.picture < 0 && l.holdsPictures(column):
			l.picture = column
		case l.clue < 0:
			l.clue = column
		}
	}
}

func (l *layout) filledColumns() (columns []int) {
	filled := map[int]bool{}
	for _, row := range l.rows {
		for i, cell := range row.Cells {
			if cell != "" && !filled[i] {
				filled[i], columns = true, append(columns, i)
			}
		}
	}
	slices.Sort(columns)
	return columns
}

// leaveOutColumns names each column that is not used.
func (l *layout) leaveOutColumns() {
	rows := append([]sheet.Row{l.header}, l.rows...)
	for _, column := range l.filledColumns() {
		if !slices.Contains([]int{l.name, l.clue, l.picture, l.number}, column) {
			top := slices.IndexFunc(rows, func(row sheet.Row) bool { return row.Cell(column) != "" })
			l.warn(passage(rows[top], column).ColumnLeftOut())
		}
	}
}
