package export

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/text"
)

// mostRows is how many a worksheet can have.
const mostRows = 1 << 20

// The styles, by their place in cellXfs below. Number format 49 is text, and 22 a date with its time.
const (
	textStyle = iota + 1
	headingStyle
	timeStyle
)

const styles = `<styleSheet xmlns="` + sheetSpace + `">` +
	`<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
	`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
	`<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>` +
	`<cellXfs count="4"><xf/><xf numFmtId="49" applyNumberFormat="1"/>` +
	`<xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/><xf numFmtId="22" applyNumberFormat="1"/></cellXfs>` +
	`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`

// worksheetStart keeps the heading in view, and makes columns wide enough for a date.
const worksheetStart = xmlStart + `<worksheet xmlns="` + sheetSpace + `"><sheetViews><sheetView workbookViewId="0">` +
	`<pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>` +
	`<sheetFormatPr defaultColWidth="17" defaultRowHeight="15"/><sheetData>`

type worksheet struct {
	part io.Writer
	rows int
}

func startWorksheet(part io.Writer, heading Row) (*worksheet, error) {
	if _, err := io.WriteString(part, worksheetStart); err != nil {
		return nil, err
	}
	w := &worksheet{part: part}
	return w, w.add(heading, headingStyle)
}

func (w *worksheet) add(row Row, styleOfText int) error {
	w.rows++
	xml := fmt.Appendf(nil, `<row r="%d">`, w.rows)
	for column, cell := range row {
		if cell != nil && cell != "" {
			xml = fmt.Appendf(xml, `<c r="%s%d" %s</c>`, columnName(column), w.rows, content(cell, styleOfText))
		}
	}
	_, err := w.part.Write(append(xml, "</row>"...))
	return err
}

func (w *worksheet) end() error {
	_, err := io.WriteString(w.part, `</sheetData></worksheet>`)
	return err
}

// content is the rest of a cell's opening tag, and its value.
func content(cell any, styleOfText int) string {
	switch value := cell.(type) {
	case string:
		return fmt.Sprintf(`s="%d" t="inlineStr"><is><t xml:space="preserve">%s</t></is>`, styleOfText, escaped(value))
	case bool:
		if value {
			return `t="b"><v>1</v>`
		}
		return `t="b"><v>0</v>`
	case time.Time:
		dayZero := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
		return fmt.Sprintf(`s="%d"><v>%.7f</v>`, timeStyle, value.Sub(dayZero).Hours()/24)
	}
	return fmt.Sprintf(`t="n"><v>%v</v>`, cell)
}

// columnName counts A to Z, and then from AA.
func columnName(column int) string {
	letter := string(rune('A' + column%26))
	if column < 26 {
		return letter
	}
	return columnName(column/26-1) + letter
}

// A spreadsheet reads _x0041_ as "A", unless its underscore is written that way too. XML has no U+FFFE or U+FFFF.
var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "_x", "_x005F_x", "\ufffe", "\ufffd", "\uffff", "\ufffd")

// escaped keeps the marks of direction, which Arabic and Hebrew may need, and which reach no further than their cell.
func escaped(s string) string { return escaper.Replace(text.WithoutControls(s)) }
