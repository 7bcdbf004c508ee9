package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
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
	r := sheetReader{book: book, uncalculated: found.uncalculated}
	for i, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		rows, err := r.read(name)
		if err != nil {
			return nil, err
		}
		tables = append(tables, Table{fmt.Sprintf("%.60s", name), i == book.GetActiveSheetIndex(), rows})
	}
	return tables, nil
}

type sheetReader struct {
	book         *excelize.File
	uncalculated map[string]bool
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
		cells, err := stream.Columns()
		if err != nil {
			return nil, err
		}
		r.cells += max(len(cells), 1)
		if r.cells > maxCells {
			return nil, errTooManyCells
		}
		for column, cell := range cells {
			r.text += len(cell)
			if r.text > MaxFile {
				return nil, errWorkbookTooLarge
			}
			if strings.Contains(cell, "/") {
				cells[column] = properFraction.ReplaceAllString(cell, "$1$2")
			} else if cell == "" && len(r.uncalculated) > 0 {
				if at, _ := excelize.CoordinatesToCellName(column+1, line); r.uncalculated[at] {
					cells[column] = noValue
				}
			}
		}
		rows, err = appendRow(rows, line, cells)
		if err != nil {
			return nil, err
		}
	}
	return rows, stream.Error()
}
