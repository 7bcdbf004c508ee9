package pdf

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Align places the lines of a text across its box.
type Align int

// Center is the zero value.
const (
	Center Align = iota
	Left
	Right
)

// start is where a line of this width begins.
func (a Align) start(box Box, width float64) float64 {
	return box.X + (box.W-width)*[...]float64{Center: 0.5, Left: 0, Right: 1}[a]
}

// Style is how a text is set.
type Style struct {
	// Size is the largest size to use, in points.
	Size  float64
	Bold  bool
	Color Color
	Align Align
}

// As shares of the size.
const (
	lineHeight = 1.16
	// Shaped scripts stack marks above and below their letters.
	shapedLineHeight = 1.4
	baseline         = 0.92
)

// Text sets text in the middle of box's height, wrapped and made smaller as
// needed. It is never cut, and never read as markup.
func (d *Doc) Text(text string, box Box, style Style) {
	if drawn, ok := d.drawn[text]; ok {
		d.placeDrawn(drawn, box, style)
		return
	}
	fit := d.fit(fitKey{text, box.W, box.H, style.Size, style.Bold})
	d.pdf.SetTextColor(style.Color.rgb())
	y := box.Y + (box.H-float64(len(fit.lines))*fit.size*fit.leading)/2 + fit.size*(baseline+(fit.leading-lineHeight)/2)
	for _, line := range fit.lines {
		x := style.Align.start(box, line.width*fit.size)
		if line.outlines != nil {
			d.placeShaped(line, x, y, fit.size, style.Color)
		}
		if !d.afford(len(line.runs) * runCost) {
			return
		}
		for _, run := range line.runs {
			d.fail(d.pdf.SetFont(run.family, "", fit.size))
			d.pdf.SetXY(x, y)
			d.fail(d.pdf.Text(run.text))
			x += run.width * fit.size
		}
		y += fit.size * fit.leading
	}
}

type fitKey struct {
	text                string
	width, height, size float64
	bold                bool
}

// tiny is the size below which a text is hard to read, or out of keeping.
func (k fitKey) tiny() float64 { return min(k.size/2, 7) }

type fitted struct {
	size, leading float64
	lines         []line
}

// Widths are at size 1.
type line struct {
	runs []run
	// A shaped line has these in place of runs.
	outlines *Drawing
	bitmaps  []bitmap
	width    float64
}

type run struct {
	family, text string
	width        float64
}

func (d *Doc) fit(key fitKey) fitted {
	if fit, ok := d.fitted[key]; ok {
		return fit
	}
	text := norm.NFC.String(strings.Join(strings.Fields(key.text), " "))
	fit := fitted{leading: lineHeight}
	measure := func(text string) float64 { return d.width(text, key.bold) }
	shaped := d.needsShaping(text, key.bold)
	if shaped {
		fit.leading = shapedLineHeight
		measure = func(text string) float64 { return d.shapedWidth(text, key.bold) }
	}
	if d.spent > budget {
		return fit
	}

	// A word is split only when keeping it whole would make the text tiny.
	size, lines := shrink(words(text), key, fit.leading, measure)
	if size < key.tiny() {
		if splitSize, split := shrink(splitLong(words(text), key, measure), key, fit.leading, measure); splitSize > size {
			size, lines = splitSize, split
		}
	}
	fit.size = size
	if shaped {
		fit.lines = d.shapeOnce(lines, key.bold)
		// A line can come out wider than its pieces, since fonts and joins depend on the whole text.
		for _, line := range fit.lines {
			if key.width > 0 && line.width*fit.size > key.width {
				fit.size = key.width / line.width
			}
		}
	} else {
		for _, line := range lines {
			fit.lines = append(fit.lines, d.set(strings.TrimRight(line, " "), key.bold))
		}
	}
	d.fitted[key] = fit
	return fit
}

func (d *Doc) width(text string, isBold bool) (width float64) {
	for _, char := range text {
		width += d.glyph(char, isBold).width
	}
	return width
}

// set groups the characters of a line by font.
func (d *Doc) set(text string, isBold bool) (l line) {
	for _, char := range text {
		g := d.glyph(char, isBold)
		if len(l.runs) == 0 || l.runs[len(l.runs)-1].family != g.family {
			l.runs = append(l.runs, run{family: g.family})
		}
		last := &l.runs[len(l.runs)-1]
		last.text += string(char)
		last.width += g.width
		l.width += g.width
	}
	return l
}
