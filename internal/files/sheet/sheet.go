// Package sheet reads files as people save them: plain lists, CSV with any
// separator, Excel workbooks and JSON. Boards and decks both come through it,
// and share its forms of refusal and warning.
package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/text/unicode/norm"
)

// Limits, in bytes, on a file and on a workbook once it is unpacked.
const (
	MaxFile     = 16 << 20
	maxUnpacked = 64 << 20
)

// These bound memory: a small file can describe billions of empty cells.
const (
	maxCells   = 2_000_000
	maxRows    = 50_000
	maxColumns = 1000
)

// MaxCost is the most memory, in bytes, that reading a file takes.
const MaxCost = 160 << 20

// Cost is the most memory that reading this file takes.
func Cost(data []byte) int64 {
	const fixed, perByte = 8 << 20, 256
	if kindOf(data) == zipFile {
		return MaxCost // how much it unpacks to says little about what it describes
	}
	return min(fixed+perByte*int64(len(data)), MaxCost)
}

// Format is what a reader knows about its kind of file.
type Format struct {
	// IsHeading knows the column titles, folded by [Key]. They settle which separator text uses.
	IsHeading func(key string) bool
	// BadJSON is the code that refuses JSON with a fault in it.
	BadJSON string
	// Separator and Encoding are a person's choices. Empty ones are guessed.
	Separator, Encoding string
}

// Contents are a file's JSON, or else at least one table.
type Contents struct {
	JSON   *Node
	Tables []Table
	// Warnings are about the file as a whole.
	Warnings []Warning
	// Separator and Encoding are those that a text file was read with.
	Separator, Encoding string
}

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

// Parse finds a file's form from its content, and reads it.
func (f Format) Parse(data []byte) (Contents, error) {
	contents, err := f.parse(data)
	contents.Tables = slices.DeleteFunc(contents.Tables, func(t Table) bool { return len(t.Rows) == 0 })
	if err == nil && contents.JSON == nil && len(contents.Tables) == 0 {
		err = Facts{Kind: "empty"}.Refuse("bad_file", "the file is empty")
	}
	return contents, err
}

var (
	errDocument    = Facts{Kind: "document"}.Refuse("bad_file", "this is a document or a web page; copy its list, and paste it or save it as plain text")
	errSpreadsheet = Facts{Kind: "spreadsheet"}.Refuse("bad_file", "this kind of office file is not read; save it as .xlsx or CSV, with no password")
)

const (
	zipFile = "application/zip"
	// oldOfficeFile holds .xls and .doc files, and any workbook with a password.
	oldOfficeFile = "application/x-ole-storage"
)

// kindOf returns a file's media type, or that of its container if it has one.
func kindOf(data []byte) string {
	kind := mimetype.Detect(data)
	for container := kind; container != nil; container = container.Parent() {
		if container.Is(zipFile) || container.Is(oldOfficeFile) {
			return container.String()
		}
	}
	return kind.String()
}

func (f Format) parse(data []byte) (Contents, error) {
	if len(data) > MaxFile {
		return Contents{}, Facts{}.Refuse("too_large", "the file is over the limit of %d MiB", MaxFile>>20)
	}
	switch kindOf(data) {
	case zipFile:
		tables, err := workbook(data)
		return Contents{Tables: tables}, err
	case oldOfficeFile:
		return Contents{}, errSpreadsheet
	case "image/png", "image/jpeg", "image/gif", "image/webp", "image/heic":
		return Contents{}, Facts{Kind: "picture"}.Refuse("bad_file", "this is a picture; type its words as a list, or save them as CSV or .xlsx")
	case "application/pdf", "text/rtf":
		return Contents{}, errDocument
	}
	text, encoding, err := decode(data, f.Encoding)
	if err != nil {
		return Contents{}, err
	}
	var warnings []Warning
	if f.Encoding == "" && !strings.HasPrefix(encoding, "utf-") && strings.ContainsFunc(text, isBeyondASCII) {
		warnings = append(warnings, guessedEncoding(encoding, text))
	}
	if source, ok := jsonIn(text); ok {
		root, err := f.parseJSON(source)
		return Contents{JSON: &root, Warnings: warnings, Encoding: encoding}, err
	}
	rows, separator, err := f.split(text)
	return Contents{Tables: []Table{{Rows: rows}}, Warnings: warnings, Separator: separator, Encoding: encoding}, err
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

// headerDepth is how many rows of titles and notes may stand above a header.
const headerDepth = 12

// Header finds the first of the top rows with the most known column titles, and
// counts them. The index is -1 if there are none.
func (f Format) Header(rows []Row) (index, headings int) {
	index = -1
	for i, row := range rows[:min(len(rows), headerDepth)] {
		n := 0
		for _, cell := range row.Cells {
			if f.IsHeading(Key(cell)) {
				n++
			}
		}
		if n > headings {
			index, headings = i, n
		}
	}
	return index, headings
}

// Key folds a title to lower-case letters and digits without accents, so that
// "Número", "NUMERO " and "numero:" are all "numero".
func Key(title string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(title))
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

// unseen come along with text that is copied from a web page or a document.
var unseen = strings.NewReplacer("\u00ad", "", "\u200b", "", "\u2060", "", "\ufeff", "")

// Tidy trims a text, takes out what cannot be seen and has no effect on its
// meaning, and puts it in Unicode normal form C.
func Tidy(text string) string {
	return norm.NFC.String(strings.TrimFunc(unseen.Replace(text), func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Bidi_Control)
	}))
}
