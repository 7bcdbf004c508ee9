// Package pdftest reads back, for tests, the text of a file that package pdf made.
package pdftest

import (
	"compress/zlib"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
)

// Page is a page's size and its texts, in the order in which they were drawn.
type Page struct {
	Width, Height float64
	Texts         []Text
}

// Text is one line, or the part of it that is in one font. X and Y are the
// start of its baseline, from the top left corner.
type Text struct {
	Text       string
	X, Y, Size float64
}

// String joins the page's texts with spaces.
func (p Page) String() string {
	texts := make([]string, len(p.Texts))
	for i, text := range p.Texts {
		texts[i] = text.Text
	}
	return strings.Join(texts, " ")
}

var (
	fontPattern    = regexp.MustCompile(`\t\t/F(\d+) (\d+) 0 R`)
	unicodePattern = regexp.MustCompile(`/ToUnicode (\d+) 0 R`)
	glyphPattern   = regexp.MustCompile(`<(\w{4})><\w{4}><(\w+)>`)
	pagePattern    = regexp.MustCompile(`/Contents +(\d+) 0 R\s+/MediaBox \[ 0 0 (\S+) (\S+) \]`)
	textPattern    = regexp.MustCompile(`BT\n(\S+) (\S+) TD\n/F(\d+) (\S+) Tf[^\[]*\[<(\w*)>\] TJ`)
)

// Pages reads a PDF.
func Pages(t testing.TB, pdf []byte) (pages []Page) {
	t.Helper()
	file := string(pdf)
	object := func(id string) string {
		_, rest, _ := strings.Cut(file, "\n"+id+" 0 obj\n")
		body, _, _ := strings.Cut(rest, "\nendobj")
		return body
	}
	number := func(text string) float64 {
		n, err := strconv.ParseFloat(text, 64)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	characters := map[string][]uint16{} // in UTF-16, by font and glyph
	for _, font := range fontPattern.FindAllStringSubmatch(file, -1) {
		table := object(unicodePattern.FindStringSubmatch(object(font[2]))[1])
		for _, glyph := range glyphPattern.FindAllStringSubmatch(table, -1) {
			key := font[1] + glyph[1]
			characters[key] = nil
			for unit := range slices.Chunk([]byte(glyph[2]), 4) {
				characters[key] = append(characters[key], uint16(number("0x"+string(unit)+"p0")))
			}
		}
	}
	for _, found := range pagePattern.FindAllStringSubmatch(file, -1) {
		page := Page{Width: number(found[2]), Height: number(found[3])}
		for _, text := range textPattern.FindAllStringSubmatch(inflate(t, object(found[1])), -1) {
			var chars []uint16
			for glyph := range slices.Chunk([]byte(text[5]), 4) {
				chars = append(chars, characters[text[3]+string(glyph)]...)
			}
			page.Texts = append(page.Texts, Text{string(utf16.Decode(chars)), number(text[1]), page.Height - number(text[2]), number(text[4])})
		}
		pages = append(pages, page)
	}
	return pages
}

func inflate(t testing.TB, object string) string {
	t.Helper()
	_, stream, _ := strings.Cut(object, "stream\n")
	reader, err := zlib.NewReader(strings.NewReader(stream))
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
