// Package sheet reads files as people save them: plain lists, CSV with any
// separator, Excel workbooks and JSON. Boards and decks both come through it,
// and share its forms of refusal and warning.
package sheet

import (
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"
)

// Limits, in bytes, on a file and on a workbook once it is unpacked.
const (
	MaxFile     = 16 << 20
	maxUnpacked = 64 << 20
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
