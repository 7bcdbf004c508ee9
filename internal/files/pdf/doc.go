// Package pdf makes PDF files of vector drawings, pictures and fitted text.
// Lengths are in points, from the top left corner of the page.
//
// The methods of a [Doc] that draw return no error: [Doc.Bytes] reports the
// first one, or else every character that no font has.
package pdf

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/phpdave11/gofpdi"
	"github.com/signintech/gopdf"

	"github.com/sobremesa-games/sobremesa/game"
)

// Paper is the size of a sheet.
type Paper struct{ Width, Height float64 }

// The sizes that [ParsePaper] knows, upright.
var (
	A4     = Paper{595.28, 841.89}
	Letter = Paper{612, 792}
)

// ParsePaper reads "a4" or "letter", in any letter case.
func ParsePaper(name string) (Paper, error) {
	switch strings.ToLower(name) {
	case "a4":
		return A4, nil
	case "letter":
		return Letter, nil
	}
	return Paper{}, game.Refuse("bad_option", "the paper is a4 or letter, not %.40q", name)
}

// Landscape turns the sheet on its side.
func (p Paper) Landscape() Paper { return Paper{p.Height, p.Width} }

// Box is a rectangle.
type Box struct{ X, Y, W, H float64 }

// Inset moves every side of the box inwards.
func (b Box) Inset(by float64) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }

// Fit returns the largest box of these proportions in the middle of b.
func (b Box) Fit(width, height float64) Box {
	scale := min(b.W/width, b.H/height)
	width, height = width*scale, height*scale
	return Box{b.X + (b.W-width)/2, b.Y + (b.H-height)/2, width, height}
}

// Color is 0xRRGGBB.
type Color uint32

// Black and White are what they say.
const (
	Black Color = 0x000000
	White Color = 0xffffff
)

func (c Color) rgb() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Doc is a PDF in the making. It is not safe for concurrent use.
type Doc struct {
	pdf      gopdf.GoPdf
	importer *gofpdi.Importer
	forms    map[*Drawing]form
	fonts    fonts
	fitted   map[fitKey]fitted
	shaped   map[shapedKey][]line
	shaper   shaper
	drawn    map[string]drawnText
	// spent is the memory that gopdf holds for the document, and pictureBytes the size of its pictures.
	spent, pictureBytes int
	err                 error
}

const longestTitle = 120

// MaxCost is the most memory, in bytes, that making a document takes.
const MaxCost = 160 << 20

// gopdf keeps everything that is drawn until the end. These are in bytes.
const (
	budget    = MaxCost - 24<<20
	runCost   = 320
	placeCost = 112
	imageCost = 224
	formCost  = 32 << 10
)

// afford counts memory that is about to be used, and reports whether there is room for it.
func (d *Doc) afford(bytes int) bool {
	d.spent += bytes
	return d.spent <= budget
}

// New starts a document with no pages. If font is not empty, it is a TrueType or OpenType
// file that is preferred to the built-in fonts for each character that it has;
// any other file is refused with bad_font.
func New(title string, font []byte) (*Doc, error) {
	if utf8.RuneCountInString(title) > longestTitle {
		return nil, game.Refuse("bad_option", "the title is longer than %d characters", longestTitle)
	}
	d := &Doc{importer: gofpdi.NewImporter(), forms: map[*Drawing]form{}, fitted: map[fitKey]fitted{}, shaped: map[shapedKey][]line{}, drawn: map[string]drawnText{}}
	d.pdf.StartWithImporter(gopdf.Config{PageSize: *gopdf.PageSizeA4}, d.importer)
	d.pdf.SetInfo(gopdf.PdfInfo{Title: title, Creator: "Sobremesa"})
	if err := d.loadFonts(font); err != nil {
		return nil, err
	}
	return d, nil
}

// AddPage starts a page, on which the next calls draw.
func (d *Doc) AddPage(paper Paper) {
	d.pdf.AddPageWithOption(gopdf.PageOption{PageSize: &gopdf.Rect{W: paper.Width, H: paper.Height}})
}

func (d *Doc) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

// Bytes finishes the document. The same calls give the same bytes. If a text
// had a character that no font has, the error is a [*MissingError].
func (d *Doc) Bytes() ([]byte, error) {
	if d.err != nil {
		return nil, fmt.Errorf("making the PDF: %w", d.err)
	}
	if len(d.fonts.missing) > 0 {
		return nil, &MissingError{d.fonts.missing}
	}
	if d.spent > budget {
		return nil, game.Refuse("too_much_text", "the PDF would take over %d MiB of memory to make: print fewer pages, or shorten the longest texts", MaxCost>>20)
	}
	var file bytes.Buffer
	file.Grow(d.pictureBytes + d.spent/32) // about what it will take, which saves copies
	if err := d.guard(func() error { _, err := d.pdf.WriteTo(&file); return err }); err != nil {
		return nil, err
	}
	sortFormNames(file.Bytes())
	return file.Bytes(), nil
}
