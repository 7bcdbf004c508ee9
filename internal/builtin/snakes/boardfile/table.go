package boardfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

// readTables reads one board, which may have its snakes and its ladders on
// separate worksheets, beside others that hold only notes.
func (f *File) readTables(tables []sheet.Table) error {
	if err := sheet.CheckText(tables...); err != nil {
		return err
	}
	hasBoard := func(t sheet.Table) bool { return kindOf(t.Name) != either || slices.ContainsFunc(t.Rows, isHeader) }
	titled := slices.ContainsFunc(tables, hasBoard)
	var whole string
	for _, t := range tables {
		if titled && !hasBoard(t) && !slices.ContainsFunc(t.Rows, isMeasure) {
			if err := f.leaveOut(t.LeftOut()); err != nil {
				return err
			}
			continue
		}
		f.Warnings = append(f.Warnings, t.Warnings...)
		before := len(f.Board.Jumps)
		r := rowReader{File: f, section: kindOf(t.Name)}
		if len(tables) > 1 {
			r.sheet = t.Name
		}
		if err := r.read(t.Rows); err != nil {
			return err
		}
		if ups := f.laddersFrom(before); ups > 0 && ups < len(f.Board.Jumps)-before {
			if whole != "" {
				return sheet.Facts{}.Refuse("bad_board", "the sheets %q and %q each hold a board; save the one you want by itself", whole, t.Name)
			}
			whole = t.Name
		}
	}
	return nil
}

func (f *File) laddersFrom(index int) (n int) {
	for _, j := range f.Board.Jumps[index:] {
		if j.To > j.From {
			n++
		}
	}
	return n
}

// rowReader goes down one table, in which headers and headings may come anywhere.
type rowReader struct {
	*File
	sheet string
	// section is the kind that the latest heading named.
	section kind
	// groups are the latest header's columns: one set for each jump in a row.
	groups []group
	header sheet.Row
	// begun is set at the first header or jump, after which no line is taken for a title.
	begun bool
	// bare and signed are lines with an untitled pair, and with a delta.
	bare, signed *sheet.Passage
	// runs are the lines that hold nothing but four numbers or more.
	runs []sheet.Passage
	// item is the jump being read from lines such as "- start: 31", which began at itemAt.
	item   fields
	itemAt sheet.Passage
}

// maxGroups is how many jumps may stand side by side.
const maxGroups = 8

type group struct {
	kind    kind
	columns map[role]int
}

func (r *rowReader) at(row sheet.Row) sheet.Passage {
	return sheet.Passage{Sheet: r.sheet, Line: row.Line, Text: strings.Join(row.Filled(), ", ")}
}

var (
	// comment matches a comment at the end of a line.
	comment = regexp.MustCompile(`(?s)\s(#|//).*`)
	// tally matches the count after a heading, as in "Snakes (7)".
	tally = regexp.MustCompile(`\(\d+\)`)
)

// isComment is false for a heading such as "# Ladders", and for a column titled "#".
func isComment(row sheet.Row) bool {
	first := row.Cells[0]
	if len(row.Cells) == 1 && kindOf(first) != either || sheet.IsFailedFormula(first) && len(row.Cells) > 1 {
		return false
	}
	return strings.HasPrefix(first, "//") || strings.HasPrefix(first, "#") && (first != "#" || !isHeader(row))
}

func (r *rowReader) read(rows []sheet.Row) error {
	rows = slices.DeleteFunc(rows, isComment)
	header := slices.IndexFunc(rows, isHeader)
	for i, row := range rows {
		if _, alone := loneNumber(row); alone && header < 0 && !r.begun {
			return r.readCounted(rows[i:])
		}
		if taken, err := r.readField(row); err != nil {
			return err
		} else if taken {
			continue
		}
		if err := r.readRow(row, i < header); err != nil {
			return err
		}
	}
	if err := r.endItem(); err != nil {
		return err
	}
	if len(r.runs) == 2 && len(r.places) == len(digits.FindAllString(r.runs[0].Text, -1)) {
		return r.runs[0].Refuse("bad_board", `these two lines could be pairs, or the starts above the ends; write a jump on each line, or "->" between squares`)
	}
	if r.bare != nil && r.signed != nil {
		return r.bare.Refuse("bad_board", `%.40q could be two squares, or a square and a delta as on line %d; add a first line "square,delta", or write "->" between squares`, r.bare.Text, r.signed.Line)
	}
	return nil
}

func (r *rowReader) readRow(row sheet.Row, aboveHeader bool) error {
	at := r.at(row)
	if groups := groupsOf(row); groups != nil {
		r.groups = groups
		r.header = row
		r.begun = true
		return r.reportUnknownColumns()
	}
	if m := measureIn(row); m != nil {
		return r.readMeasure(at, m)
	}
	if k := kindOf(tally.ReplaceAllString(at.Text, "")); k != either {
		r.section, r.begun = k, true
		return nil
	}
	if r.groups != nil {
		return r.readColumns(at, row)
	}
	line, ok := parseLine(at.Text)
	if ok {
		return r.addLine(at, line)
	}
	if !aboveHeader && slices.ContainsFunc(row.Cells, sheet.IsDate) {
		return at.Refuse("bad_board", "%.60q is a date; if a spreadsheet made it of a jump such as 3-22, %s", at.Text, sheet.RetypeAsText)
	}
	if !r.begun && !looksLikeJump(at.Text, aboveHeader) {
		return r.leaveOut(at.LeftOut())
	}
	return at.Refuse("bad_board", "cannot read %.60q; %s", at.Text, jumpForm)
}

func isHeader(row sheet.Row) bool { return groupsOf(row) != nil }

// groupsOf reads a row as a header, or returns nil. Snakes and ladders may
// stand side by side, each under titles of their own.
func groupsOf(row sheet.Row) (groups []group) {
	if slices.ContainsFunc(row.Cells, func(cell string) bool { return cell != "" && cell[0] >= '0' && cell[0] <= '9' }) {
		return nil
	}
	for column, cell := range row.Cells {
		r, k := heading(sheet.Key(cell))
		if r == unknown {
			continue
		}
		i := slices.IndexFunc(groups, func(g group) bool {
			_, taken := g.columns[r]
			return g.kind == k && !taken
		})
		if i < 0 && len(groups) == maxGroups {
			return nil
		}
		if i < 0 {
			i, groups = len(groups), append(groups, group{k, map[role]int{}})
		}
		groups[i].columns[r] = column
	}
	groups = slices.DeleteFunc(groups, func(g group) bool {
		_, hasKind := g.columns[jumpKind]
		return len(g.columns) < 2 || hasKind && len(g.columns) < 3
	})
	if len(groups) == 0 {
		return nil
	}
	return groups
}

func (r *rowReader) isKnown(column int) bool {
	for _, g := range r.groups {
		for _, known := range g.columns {
			if known == column {
				return true
			}
		}
	}
	return false
}

func (r *rowReader) reportUnknownColumns() error {
	for column, title := range r.header.Cells {
		if title != "" && !r.isKnown(column) {
			if err := r.leaveOut(sheet.Passage{Sheet: r.sheet, Line: r.header.Line, Text: title}.ColumnLeftOut()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *rowReader) readColumns(at sheet.Passage, row sheet.Row) error {
	// A table from a script often has an untitled index before its columns.
	for column := len(r.header.Cells); column < len(row.Cells); column++ {
		if _, isNumber := number(row.Cells[column]); isNumber {
			return at.Refuse("bad_board", "%.60q has more numbers than line %d has titles", at.Text, r.header.Line)
		}
	}
	anything := false
	for _, g := range r.groups {
		parts, filled := fields{}, false
		for role, column := range g.columns {
			parts[role] = strings.TrimSpace(comment.ReplaceAllString(row.Cell(column), ""))
			filled = filled || row.Cell(column) != ""
		}
		anything = anything || filled
		if filled {
			if err := r.addFields(at, cmp.Or(g.kind, r.section), parts); err != nil {
				return err
			}
		}
	}
	if !anything || len(row.Cells) > len(r.header.Cells) {
		return r.leaveOut(sheet.Passage{Sheet: r.sheet, Line: row.Line, Text: row.Cells[len(row.Cells)-1]}.LeftOut())
	}
	return nil
}
