package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

var errDamaged = Facts{}.Refuse("bad_file", "this is a damaged workbook, or not an .xlsx file; save it again as .xlsx or CSV")

func workbook(data []byte) (tables []Table, err error) {
	defer func() {
		// excelize trusts the indexes in a workbook, and panics on some damaged ones.
		panicked := recover() != nil
		if _, worded := errors.AsType[*refusal](err); panicked || err != nil && !worded {
			tables, err = nil, errDamaged
		}
	}()
	found, surveyed, err := surveyArchive(data)
	if err != nil {
		return nil, err
	}
	// Equal limits keep every part in memory, and none in a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(surveyed), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, err
	}
	defer func() { _ = book.Close() }()
	if book.SheetCount == 0 {
		return nil, errDamaged
	}
	r := sheetReader{book: book, survey: found}
	for i, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		r.warnings = nil
		rows, err := r.read(name)
		if err != nil {
			return nil, err
		}
		tables = append(tables, Table{fmt.Sprintf("%.60s", name), i == book.GetActiveSheetIndex(), rows, r.warnings})
	}
	return tables, nil
}

type sheetReader struct {
	book   *excelize.File
	survey *survey
	// warnings are about the sheet being read.
	warnings []Warning
	// cells and text are how much has been read, of all sheets.
	cells, text int
}

// properFraction is how excelize writes a fraction below 1, which Excel shows without the 0.
var properFraction = regexp.MustCompile(`^(-?)0 +(\d+/\d+)`)

// read returns a worksheet's cells as they are shown.
func (r *sheetReader) read(name string) (rows []Row, err error) {
	stream, err := r.book.Rows(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = stream.Close() }()
	for line := 1; stream.Next(); line++ {
		hidden := stream.GetRowOpts().Hidden
		cells, err := stream.Columns()
		if err != nil {
			return nil, err
		}
		r.cells += max(len(cells), 1)
		if r.cells > maxCells {
			return nil, errTooManyCells
		}
		if hidden {
			if text := strings.TrimSpace(strings.Join(cells, " ")); text != "" {
				r.warnOnce(Passage{Line: line, Text: text}.Warn("hidden_rows", "left out the hidden or filtered rows, of which the first is %q"))
			}
			continue
		}
		for column, cell := range cells {
			r.text += len(cell)
			if r.text > MaxFile {
				return nil, errWorkbookTooLarge
			}
			cells[column] = r.asShown(cell, column, line)
		}
		rows, err = appendRow(rows, line, cells)
		if err != nil {
			return nil, err
		}
	}
	return rows, stream.Error()
}

// asShown mends what excelize gives for a cell, and warns of what may differ from the screen.
func (r *sheetReader) asShown(cell string, column, line int) string {
	name := func() string {
		name, _ := excelize.CoordinatesToCellName(column+1, line) // both came from a cell's name
		return name
	}
	switch {
	case cell == "#VALUE!" && r.survey.pictured[name()]:
		r.warnOnce(Passage{Line: line, Text: name()}.Warn("cell_picture", "left out the pictures in cells, as in %q; add them as files"))
		return ""
	case cell == "" && len(r.survey.uncalculated) > 0 && r.survey.uncalculated[name()]:
		return noValue
	case r.survey.hasFractions && strings.Contains(cell, "/"):
		return properFraction.ReplaceAllString(cell, "$1$2")
	case decimal.MatchString(cell):
		r.warnOnce(Passage{Line: line, Text: cell}.Warn("maybe_number", "the spreadsheet may show numbers such as %q with another point or comma; to keep them as shown, "+RetypeAsText))
	}
	return cell
}

// decimal is a number whose marks depend on the country, which a workbook does not store.
var decimal = regexp.MustCompile(`^[-\p{Sc} ]*\d+(?:,\d{3})*(?:\.\d+|,\d{3})[\p{Sc}% ]*$`)

func (r *sheetReader) warnOnce(warning Warning) {
	if !slices.ContainsFunc(r.warnings, func(w Warning) bool { return w.Code == warning.Code }) {
		r.warnings = append(r.warnings, warning)
	}
}
