//go:build !js

package pdf

import (
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shaper turns text into placed glyphs. Its zero value is ready.
type shaper struct {
	harfbuzz  shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
	faces     faces
	bitmaps   map[bitmapKey]*Picture
}

type bitmapKey struct {
	face  *font.Face
	glyph font.GID
}

func points(n fixed.Int26_6) float64 { return float64(n) / 64 }

// shape narrows the spaces of an emoji font, which are as wide as its pictures. A space stays in the run before it.
func (s *shaper) shape(run shaping.Input) shaping.Output {
	shaped := s.harfbuzz.Shape(run)
	for i, g := range shaped.Glyphs {
		if run.Text[g.TextIndex()] == ' ' && g.Advance >= run.Size {
			shaped.Glyphs[i].Advance = run.Size / 4
		}
	}
	shaped.RecomputeAdvance()
	return shaped
}

// split cuts a text into runs of one direction, script and font.
func (d *Doc) split(text string, isBold bool) []shaping.Input {
	chars := []rune(text)
	whole := shaping.Input{Text: chars, RunEnd: len(chars), Direction: di.DirectionLTR, Size: fixed.I(em)}
	if readsLeftward(text) {
		whole.Direction = di.DirectionRTL
	}
	return d.shaper.segmenter.Split(whole, &faceChooser{doc: d, text: text, ahead: string(chars), bold: isBold})
}

func (d *Doc) shapedWidth(text string, isBold bool) (width float64) {
	d.fail(d.guard(func() error {
		for _, run := range d.split(text, isBold) {
			if run.Face != nil {
				width += points(d.shaper.shape(run).Advance) / em
			}
		}
		return nil
	}))
	return width
}

// shapeLines sets the lines of one text. Directions are those of the whole, since a bracket may close on a later line.
func (d *Doc) shapeLines(lines []string, isBold bool) (set []line) {
	text := strings.Join(lines, "")
	levels := levelsOf(text)
	d.fail(d.guard(func() error {
		runs := d.split(text, isBold)
		start := 0
		for _, content := range lines {
			end := start + utf8.RuneCountInString(strings.TrimRight(content, " "))
			parts := partsBetween(runs, levels, start, end)
			reorder(parts, func(run shaping.Input) int { return levels[run.RunStart] })
			set = append(set, d.trace(parts))
			start += utf8.RuneCountInString(content)
		}
		return nil
	}))
	return set
}

// levelsOf gives each character's depth of embedding, which is odd where it is read leftward.
func levelsOf(text string) (levels []int) {
	direction := bidi.LeftToRight
	if readsLeftward(text) {
		direction = bidi.RightToLeft
	}
	var paragraph bidi.Paragraph
	runs := paragraph.Segment([]rune(text), direction)
	// The library's runs join levels of one direction, such as a number inside Hebrew
	// and the English after it. It has the level of each character, but does not export it.
	for _, level := range reflect.ValueOf(runs).FieldByName("levels").Seq2() {
		levels = append(levels, int(level.Int()))
	}
	return levels
}

// partsBetween returns what lies of the runs between two characters, cut wherever the level changes.
func partsBetween(runs []shaping.Input, levels []int, start, end int) (parts []shaping.Input) {
	for _, run := range runs {
		for at := max(run.RunStart, start); at < min(run.RunEnd, end); at++ {
			if at == start || at == run.RunStart || levels[at] != levels[at-1] {
				parts = append(parts, run)
				parts[len(parts)-1].RunStart = at
			}
			parts[len(parts)-1].RunEnd = at + 1
		}
	}
	return parts
}

// trace shapes runs from left to right, into outlines and the pictures of colour glyphs.
func (d *Doc) trace(runs []shaping.Input) (l line) {
	l.outlines = NewDrawing(0, 2*overhang*em)
	x := 0.0
	for _, run := range runs {
		scale := em / float64(run.Face.Upem())
		for _, g := range d.shaper.shape(run).Glyphs {
			left, up := x+points(g.XOffset), points(g.YOffset)
			x += points(g.Advance)
			if g.GlyphID == 0 {
				d.noteMissing(run.Text[g.TextIndex()], string(run.Text))
				continue
			}
			if picture := d.bitmap(run.Face, g.GlyphID); picture != nil {
				box := Box{(left + points(g.XBearing)) / em, -(up + points(g.YBearing)) / em, points(g.Width) / em, -points(g.Height) / em}
				l.bitmaps = append(l.bitmaps, bitmap{picture, box})
				continue
			}
			outline, _ := run.Face.GlyphDataOutline(g.GlyphID)
			const bytesPerSegment = 96 // as text, with room to grow, and packed
			if len(outline.Segments) > 0 && d.afford(bytesPerSegment*len(outline.Segments)) {
				l.outlines.trace(pathOf(outline, scale).Moved(overhang*em+left, overhang*em-up), "f")
			}
		}
	}
	l.width = x / em
	l.outlines.width = x + 2*overhang*em
	d.afford(formCost)
	return l
}

func pathOf(outline font.GlyphOutline, scale float64) Path {
	var t tracer
	for _, segment := range outline.Segments {
		var at [3]fixed.Point26_6
		for i, p := range segment.ArgsSlice() {
			at[i] = fixed.Point26_6{X: fixed.Int26_6(float64(p.X) * scale * 64), Y: fixed.Int26_6(float64(-p.Y) * scale * 64)}
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			t.Start(at[0])
		case opentype.SegmentOpLineTo:
			t.Line(at[0])
		case opentype.SegmentOpQuadTo:
			t.QuadBezier(at[0], at[1])
		case opentype.SegmentOpCubeTo:
			t.CubeBezier(at[0], at[1], at[2])
		}
	}
	return t.path
}

// bitmap returns the picture of a colour glyph, or nil for any other.
func (d *Doc) bitmap(face *font.Face, glyph font.GID) *Picture {
	key := bitmapKey{face, glyph}
	if picture, ok := d.shaper.bitmaps[key]; ok {
		return picture
	}
	data, ok := face.GlyphDataBitmap(glyph)
	if !ok || data.Format != font.PNG {
		return nil
	}
	file, err := plainPNG(data.Data)
	if err != nil {
		d.fail(err)
		return nil
	}
	picture, err := d.NewPicture(file, White)
	d.fail(err)
	if d.shaper.bitmaps == nil {
		d.shaper.bitmaps = map[bitmapKey]*Picture{}
	}
	d.shaper.bitmaps[key] = picture
	return picture
}
