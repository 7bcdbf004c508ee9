package sheet

import (
	"regexp"
	"slices"
	"strings"
)

// These bound memory: a small file can describe billions of empty cells.
const (
	maxCells   = 2_000_000
	maxRows    = 50_000
	maxColumns = 1000
)

// Table is a text file's rows, or a visible worksheet's. It has at least one.
type Table struct {
	// Name is the worksheet's name, and empty for text.
	Name string
	// Open marks the worksheet that was in front when its workbook was saved.
	Open bool
	Rows []Row
	// Warnings are about this worksheet's cells.
	Warnings []Warning
}

// Row is a row in which at least one cell holds something.
type Row struct {
	// Line is where the row starts in the file or the worksheet, from 1.
	Line int
	// Cells have been through [Tidy]. The last is not empty.
	Cells []string
}

// Cell returns a column's text, or "" if the row has no such column.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Filled returns the cells that are not empty.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// CheckText refuses tables with far more text than a board or a deck has, before
// a reader spends time on guessing what it means.
func CheckText(tables ...Table) error {
	const maxText = 2 << 20
	text := 0
	for _, t := range tables {
		for _, row := range t.Rows {
			text += len(strings.Join(row.Cells, ","))
			if text > maxText {
				return Facts{Line: row.Line}.Refuse("too_large", "a table has at most %d MiB of text", maxText>>20)
			}
		}
	}
	return nil
}

// ruling is a line across a table, as in Markdown.
var ruling = regexp.MustCompile(`^[-=_:|+ ]{3,}$`)

// appendRow tidies cells, and keeps them unless all are empty or make a ruling.
func appendRow(rows []Row, line int, cells []string) ([]Row, error) {
	used := 0
	for i, cell := range cells {
		cells[i] = Tidy(cell)
		if cells[i] != "" {
			used = i + 1
		}
	}
	switch {
	case used == 0, ruling.MatchString(strings.Join(cells, "")):
		return rows, nil
	case used > maxColumns, len(rows) == maxRows:
		return rows, Facts{Line: line}.Refuse("too_large", "a table has at most %d rows and %d columns", maxRows, maxColumns)
	}
	return append(rows, Row{line, slices.Clone(cells[:used])}), nil
}

var errTooManyCells = Facts{}.Refuse("too_large", "the table is over the limit of %d cells", maxCells)
