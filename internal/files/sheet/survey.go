package sheet

import (
	"archive/zip"
	"bufio"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"
)

const (
	// maxToken bounds one tag or text. A cell holds at most 32,767 characters.
	maxToken = 512 << 10
	// maxFormat bounds the tag of a number format, which Excel keeps to 255 characters.
	maxFormat = 4 << 10
	// maxParsingCost leaves the rest of [MaxCost] for the rows that are read.
	maxParsingCost = 112 << 20
)

// elementCosts are the bytes that excelize keeps for an element, beside its text.
// It streams rows, keeps shared texts in small structs, and all else in large ones.
var elementCosts = map[string]int64{"row": 16, "c": 64, "v": 16, "f": 16, "is": 16, "t": 96, "si": 192}

const (
	otherElementCost = 640
	// namespaceCost is for an xmlns attribute, which the decoder keeps while its element is open.
	namespaceCost = 128
)

// survey is a first look through a workbook's XML, needed because excelize takes
// as much memory as a file asks for, stops silently at damage in a worksheet,
// and shows a formula with no value as an empty cell.
type survey struct {
	// cost is the memory that excelize would need to open the workbook.
	cost                    int64
	elements, sheets, cells int64
	// longestShared is the size of the largest text or format that cells can share.
	longestShared int64
	// widestRow is in cells, and longestRow in bytes.
	widestRow, longestRow int64
	// repeats is the most times that a number format shows its cell's text.
	repeats int64
	// uncalculated names the cells, of any sheet, with a formula and no value.
	uncalculated map[string]bool
	// pictured names those that hold a picture, for which the file has the value #VALUE!.
	pictured map[string]bool
	// hasFractions says that some format shows numbers as fractions.
	hasFractions bool
}

// tooLarge assumes that each sheet is the largest, and each cell the longest.
func (s *survey) tooLarge() bool {
	rowText := (s.longestRow + s.widestRow*s.longestShared) * max(s.repeats, 1)
	return s.cost > maxParsingCost || rowText > MaxFile ||
		s.elements > 1_000_000 || s.sheets > 500 || s.sheets*s.elements > 20_000_000 || s.cells*s.longestShared > 256<<20
}

// tokenLimiter fails a read that would make one XML token longer than maxToken.
type tokenLimiter struct {
	part   io.Reader
	length int
}

func (l *tokenLimiter) Read(into []byte) (int, error) {
	if l.length > maxToken {
		return 0, errWorkbookTooLarge
	}
	n, err := l.part.Read(into)
	l.length += n
	return n, err
}

func (s *survey) scan(member *zip.File) error {
	part, err := member.Open()
	if err != nil {
		return err
	}
	defer func() { _ = part.Close() }()
	limiter := &tokenLimiter{part: part}
	decoder := xml.NewDecoder(bufio.NewReader(limiter))
	decoder.CharsetReader = charset.NewReaderLabel // as in excelize, which must not get further than this does
	scanner := partScanner{survey: s}
	for !s.tooLarge() {
		limiter.length = 0
		from := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			if token.Name.Local == "numFmt" && decoder.InputOffset()-from > maxFormat {
				return errWorkbookTooLarge
			}
			scanner.start(token, from)
		case xml.CharData:
			scanner.hasValue = scanner.hasValue || scanner.inside == "v"
		case xml.EndElement:
			scanner.end(token, decoder.InputOffset())
		}
	}
	return nil
}

// fractionFormats are the ids of the built-in "# ?/?" and "# ??/??".
var fractionFormats = []string{"12", "13"}

// partScanner adds one part's elements to a survey.
type partScanner struct {
	*survey
	// inside names the element that began last, until any element ends.
	inside string
	// sharedFrom and rowFrom are the offsets at which those elements began.
	sharedFrom, rowFrom        int64
	depthInShared, depthInCell int
	row, highestRow            int
	rowCells                   int64

	cell                 xml.StartElement
	hasFormula, hasValue bool
}

func (p *partScanner) start(element xml.StartElement, offset int64) {
	p.inside = element.Name.Local
	p.elements++
	cost, known := elementCosts[p.inside]
	if !known {
		cost = otherElementCost
	}
	p.cost += cost
	for _, a := range element.Attr {
		if a.Name.Space == "xmlns" || a.Name.Local == "xmlns" {
			p.cost += namespaceCost
		}
	}
	switch p.inside {
	case "sheet":
		p.sheets++
	case "si", "numFmt":
		if p.depthInShared == 0 {
			p.sharedFrom = offset
		}
		p.depthInShared++
		p.repeats = max(p.repeats, int64(strings.Count(attribute(element, "formatCode"), "@")))
		p.hasFractions = p.hasFractions || strings.Contains(attribute(element, "formatCode"), "/")
	case "xf":
		p.hasFractions = p.hasFractions || slices.Contains(fractionFormats, attribute(element, "numFmtId"))
	case "row":
		p.startRow(element, offset)
	case "c":
		p.cells++
		p.depthInCell++
		p.rowCells++
		p.cell = element
		p.hasFormula, p.hasValue = false, false
	case "f":
		p.hasFormula = true
	}
}

// startRow follows excelize, which joins a row to the one before unless its number is higher.
func (p *partScanner) startRow(element xml.StartElement, offset int64) {
	if p.depthInCell > 0 {
		return
	}
	number, _ := strconv.Atoi(attribute(element, "r"))
	p.row = cmp.Or(number, p.row+1)
	if p.row > p.highestRow {
		p.highestRow = p.row
		p.rowFrom, p.rowCells = offset, 0
	}
}

func (p *partScanner) end(element xml.EndElement, offset int64) {
	p.inside = ""
	switch element.Name.Local {
	case "si", "numFmt":
		p.depthInShared--
		p.longestShared = max(p.longestShared, offset-p.sharedFrom)
	case "c":
		p.depthInCell--
		p.widestRow = max(p.widestRow, p.rowCells)
		p.longestRow = max(p.longestRow, offset-p.rowFrom)
		if attribute(p.cell, "vm") != "" {
			p.pictured[attribute(p.cell, "r")] = true
		}
		// A formula of the type str may rightly give an empty text.
		if p.hasFormula && !p.hasValue && attribute(p.cell, "t") != "str" {
			p.uncalculated[attribute(p.cell, "r")] = true
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	if i := slices.IndexFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return element.Attr[i].Value
	}
	return ""
}
