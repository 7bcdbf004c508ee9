package boardfile

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

var (
	measureLine = regexp.MustCompile(`^(\pL[\pL _.]*?)[\s:=,;]+(\d[\d.,]*)(?:\s*[x×]\s*(\d+))?\s*(?:#.*)?$`)
	// numberFirst is "64 squares" or "8 x 8 board", and gridAlone "8 x 8".
	numberFirst = regexp.MustCompile(`^(\d+(?:\s*[x×]\s*\d+)?) (\pL+)$`)
	gridAlone   = regexp.MustCompile(`(?i)^(\d+\s*[x×]\s*\d+)(?: board)?$`)
)

// measureIn returns the match of measureLine, if the row gives a measure of the board.
func measureIn(row sheet.Row) []string {
	text := strings.Join(row.Filled(), " ")
	m := measureLine.FindStringSubmatch(numberFirst.ReplaceAllString(gridAlone.ReplaceAllString(text, "size $1"), "$2 $1"))
	if m == nil || !roleOf(sheet.Key(m[1])).isMeasure() {
		return nil
	}
	return m
}

func isMeasure(row sheet.Row) bool { return measureIn(row) != nil }

// readMeasure takes "size: 64", or "size: 8 x 8" for columns by rows.
func (r *rowReader) readMeasure(at sheet.Passage, m []string) error {
	which := roleOf(sheet.Key(m[1]))
	value, ok := number(m[2])
	rows, isGrid := number(m[3])
	switch {
	case !ok || isGrid && which != lastSquare:
		return at.Refuse("bad_board", "the %s in %.60q is not a whole number", which, at.Text)
	case isGrid:
		return cmp.Or(r.measure(at, columnCount, value), r.measure(at, rowCount, rows))
	}
	return r.measure(at, which, value)
}

// measure takes the board's size, columns, rows or first square.
func (f *File) measure(at sheet.Passage, which role, value int) error {
	low, high := 1, snakes.MaxSize
	switch which {
	case lastSquare:
		low = 2
	case firstSquare:
		low, high = 0, 1
	default:
	}
	if earlier, given := f.measures[which]; given && earlier != value {
		return at.Refuse("bad_board", "the %s is given twice, as %d and as %d", which, earlier, value)
	}
	if value < low || value > high {
		return at.Refuse("bad_option", "a board's %s is %d to %d, not %d", which, low, high, value)
	}
	f.measures[which] = value
	if which == lastSquare || which == rowCount {
		f.sizeAt = at
	}
	return nil
}
