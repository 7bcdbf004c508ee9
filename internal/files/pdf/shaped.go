package pdf

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

const (
	// em is the size at which text is shaped and its outlines are drawn.
	em = 100
	// overhang is the room around a shaped line's baseline, as a share of the size.
	overhang = 2
)

// bitmap is a colour glyph. Its box is at size 1, from the start of the baseline.
type bitmap struct {
	picture *Picture
	box     Box
}

type shapedKey struct {
	lines string
	bold  bool
}

// unjoined are the scripts whose letters stand side by side as they are typed.
var unjoined = []*unicode.RangeTable{
	unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Armenian, unicode.Georgian, unicode.Common,
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Co,
}

// isEmoji reports whether a character is shown in colour with no selector after it.
func isEmoji(char rune) bool {
	return unicode.In(char, unicode.So, unicode.Sk) && (char < 0x2e80 || char >= 0x1f000) && uniseg.StringWidth(string(char)) == 2
}

// needsShaping is false of a text that can be written letter by letter, and so can be searched and copied.
func (d *Doc) needsShaping(text string, isBold bool) bool {
	return strings.ContainsFunc(text, func(char rune) bool {
		return !unicode.In(char, unjoined...) || isShapeless(char) || isEmoji(char) || d.glyph(char, isBold).family == ""
	})
}

// shapeOnce shares the outlines of a text among its sizes.
func (d *Doc) shapeOnce(lines []string, isBold bool) []line {
	key := shapedKey{strings.Join(lines, "\n"), isBold}
	if _, ok := d.shaped[key]; !ok {
		d.shaped[key] = d.shapeLines(lines, isBold)
	}
	return d.shaped[key]
}

// placeShaped draws a line whose baseline starts at x, y.
func (d *Doc) placeShaped(l line, x, y, size float64, color Color) {
	d.Place(l.outlines.inked(color), Box{x - overhang*size, y - overhang*size, (l.width + 2*overhang) * size, 2 * overhang * size})
	for _, b := range l.bitmaps {
		d.Picture(b.picture, Box{x + b.box.X*size, y + b.box.Y*size, b.box.W * size, b.box.H * size})
	}
}

// inked returns, in one colour, a drawing that sets none.
func (g *Drawing) inked(color Color) *Drawing {
	if g.inks[color] == nil {
		inked := NewDrawing(g.width, g.height)
		inked.setColor(color, "rg")
		inked.content = slices.Concat(inked.content, g.content)
		g.inks[color] = inked
	}
	return g.inks[color]
}
