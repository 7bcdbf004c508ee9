package pdf

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/runenames"

	"github.com/sobremesa-games/sobremesa/game"
)

var (
	//go:embed fonts/DejaVuSansCondensed.ttf
	regularFont []byte
	//go:embed fonts/DejaVuSansCondensed-Bold.ttf
	boldFont []byte
)

// The families that a document registers with gopdf, which also become the
// fonts' names in the file. There a subset must begin with six capitals and a plus.
const (
	regular  = "SOBREA+DejaVuSansCondensed"
	bold     = "SOBREB+DejaVuSansCondensed-Bold"
	supplied = "SOBREC+Supplied"
)

type fonts struct {
	// supplied may be nil.
	supplied *fontFile
	glyphs   map[glyphKey]glyph
	missing  []Missing
	system   bool
}

type glyphKey struct {
	char rune
	bold bool
}

type glyph struct {
	family string  // empty if no font has it
	width  float64 // at size 1
}

func (d *Doc) loadFonts(font []byte) error {
	d.fonts = fonts{glyphs: map[glyphKey]glyph{}}
	d.fail(d.pdf.AddTTFFontData(regular, regularFont))
	d.fail(d.pdf.AddTTFFontData(bold, boldFont))
	switch {
	case len(font) == 0:
		return nil
	case len(font) > MaxFontBytes:
		return game.Refuse("too_large", "a font may be at most %d MiB", MaxFontBytes>>20)
	}
	return guardFont(func() (err error) {
		d.fonts.supplied, err = openFont(font)
		if err != nil {
			return err
		}
		d.spent += 2 * len(font) // the file, and its subset or the first font of its collection
		if d.fonts.supplied.postScript {
			return nil
		}
		return d.pdf.AddTTFFontData(supplied, d.fonts.supplied.data)
	})
}

// guardFont runs work in which gopdf reads a supplied font. It panics on some damaged ones.
func guardFont(work func() error) (err error) {
	defer func() {
		if recover() != nil || err != nil {
			err = errBadFont
		}
	}()
	return work()
}

// guard is guardFont, if there is a supplied font to blame.
func (d *Doc) guard(work func() error) error {
	if d.fonts.supplied == nil {
		return work()
	}
	return guardFont(work)
}

// glyph finds the font for a character. gopdf would draw a space for one that
// its current font lacks.
func (d *Doc) glyph(char rune, isBold bool) glyph {
	key := glyphKey{char, isBold}
	found, ok := d.fonts.glyphs[key]
	if ok {
		return found
	}
	families := []string{regular, bold}
	if isBold {
		slices.Reverse(families)
	}
	d.fail(d.guard(func() error {
		if d.fonts.supplied != nil && d.fonts.supplied.draws(char) {
			if d.fonts.supplied.postScript {
				return nil
			}
			families = slices.Insert(families, 0, supplied)
		}
		for _, family := range families {
			if err := d.pdf.SetFont(family, "", 1000); err != nil {
				return err
			}
			if has, _ := d.pdf.IsCurrFontContainGlyph(char); has {
				width, err := d.pdf.MeasureTextWidth(string(char))
				found = glyph{family, width / 1000}
				return err
			}
		}
		return nil
	}))
	d.fonts.glyphs[key] = found
	return found
}

// mostMissing bounds the characters that a refusal lists.
const mostMissing = 500

// isShapeless is true of joiners and the like, which no font needs to have.
func isShapeless(char rune) bool { return unicode.In(char, unicode.Cf, unicode.Variation_Selector) }

// noteMissing records a character of text that no font has.
func (d *Doc) noteMissing(char rune, text string) {
	known := slices.ContainsFunc(d.fonts.missing, func(m Missing) bool { return m.Character == string(char) })
	if known || isShapeless(char) || len(d.fonts.missing) == mostMissing {
		return
	}
	name := fmt.Sprintf("%U %s", char, strings.Trim(runenames.Name(char), "<>"))
	d.fonts.missing = append(d.fonts.missing, Missing{string(char), strings.TrimSpace(name), fmt.Sprintf("%.60s", text)})
}

// Missing is a character that no font of the document has.
type Missing struct {
	Character string `json:"character"`
	// Name is its code point and name in Unicode.
	Name string `json:"name"`
	// Text is the start of the first text that has it.
	Text string `json:"text"`
}

// MissingError refuses a document that would have lost characters.
type MissingError struct{ Characters []Missing }

func (e *MissingError) Error() string {
	const most = 8
	var list []string
	for _, m := range e.Characters[:min(most, len(e.Characters))] {
		list = append(list, fmt.Sprintf("%q (%s) in %q", m.Character, m.Name, m.Text))
	}
	if more := len(e.Characters) - most; more > 0 {
		list = append(list, fmt.Sprintf("%d more", more))
	}
	return "the PDF's font lacks " + strings.Join(list, ", ")
}

// Code is "missing_characters".
func (e *MissingError) Code() string { return "missing_characters" }

// Details lists the first characters for a client.
func (e *MissingError) Details() any {
	const most = 30 // longer details would be left out of the refusal
	return map[string]any{"characters": e.Characters[:min(most, len(e.Characters))]}
}
