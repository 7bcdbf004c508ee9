package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

// isArchive reports whether data is a zip archive, as every .xlsx file is.
func isArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

var errWorkbookTooLarge = Facts{}.Refuse("too_large", "the workbook holds too much; save the one sheet that is needed by itself, or as CSV")

// survey is a first look through a workbook's XML, for what excelize does not
// tell. It takes damage in a worksheet for its end, a formula with no value for
// an empty cell, and as much memory as the file asks for.
type survey struct {
	elements, sheets, cells int64
	// longest is the size of the largest text or format that cells can share.
	longest int64
	// uncalculated names the cells, of any sheet, with a formula and no value.
	uncalculated map[string]bool
}

// tooLarge allows for each sheet being the largest, and each cell the longest.
func (s *survey) tooLarge() bool {
	return s.elements > 1_000_000 || s.sheets > 500 || s.sheets*s.elements > 20_000_000 || s.cells*s.longest > 256<<20
}

func surveyArchive(data []byte) (*survey, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	// The declared sizes can be trusted: archive/zip fails on a member that unpacks to more.
	left := uint64(maxUnpacked)
	for _, member := range archive.File {
		switch {
		case member.Name == "word/document.xml", member.Name == "ppt/presentation.xml":
			return nil, errDocument
		case member.Name == "mimetype", member.Name == "Index/Document.iwa", member.Name == "xl/workbook.bin":
			return nil, errSpreadsheet
		case member.UncompressedSize64 > left:
			return nil, Facts{}.Refuse("too_large", "unpacked, the workbook is over the limit of %d MiB", maxUnpacked>>20)
		}
		left -= member.UncompressedSize64
	}
	s := &survey{uncalculated: map[string]bool{}}
	for _, member := range archive.File {
		// A part that excelize reads may have any name, so all are tried as XML.
		if err := s.scan(member); s.tooLarge() {
			return nil, errWorkbookTooLarge
		} else if err != nil && strings.HasPrefix(member.Name, "xl/worksheets/") {
			return nil, err
		}
	}
	return s, nil
}

func (s *survey) scan(member *zip.File) error {
	part, err := member.Open()
	if err != nil {
		return err
	}
	defer func() { _ = part.Close() }()
	var cell xml.StartElement
	var inside string
	var sharedFrom int64
	var formula, value bool
	for decoder := xml.NewDecoder(part); !s.tooLarge(); {
		offset := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			s.elements++
			switch inside = token.Name.Local; inside {
			case "sheet":
				s.sheets++
			case "si", "numFmt":
				sharedFrom = offset
			case "c":
				s.cells++
				cell, formula, value = token, false, false
			case "f":
				formula = true
			}
		case xml.CharData:
			value = value || inside == "v"
		case xml.EndElement:
			switch inside = ""; token.Name.Local {
			case "si", "numFmt":
				s.longest = max(s.longest, decoder.InputOffset()-sharedFrom)
			case "c":
				// A formula of the type str may rightly give an empty text.
				if formula && !value && attribute(cell, "t") != "str" {
					s.uncalculated[attribute(cell, "r")] = true
				}
			}
		}
	}
	return nil
}

func attribute(element xml.StartElement, name string) string {
	if i := slices.IndexFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return element.Attr[i].Value
	}
	return ""
}
