//go:build !js

package pdf

import (
	"bytes"
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// faces are the fonts that a document has read for shaping. A nil one could not be read.
type faces struct {
	builtIn   map[bool]*font.Face
	installed map[fontscan.Location]*font.Face
	supplied  *font.Face
}

func readFace(file font.Resource, index int) *font.Face {
	loaders, err := opentype.NewLoaders(file)
	if err != nil || index >= len(loaders) {
		return nil
	}
	parsed, err := font.NewFont(loaders[index])
	if err != nil {
		return nil
	}
	return font.NewFace(parsed)
}

// parseWhole checks a font that only the shaper can use.
func (f *fontFile) parseWhole() error {
	if _, err := opentype.NewLoader(bytes.NewReader(f.data)); err != nil {
		return errBadFont
	}
	return nil
}

// ownFaces returns the supplied font, if any, and then the built-in ones.
func (d *Doc) ownFaces(isBold bool) []*font.Face {
	f := &d.shaper.faces
	if f.builtIn == nil {
		f.builtIn = map[bool]*font.Face{false: readFace(bytes.NewReader(regularFont), 0), true: readFace(bytes.NewReader(boldFont), 0)}
		f.installed = map[fontscan.Location]*font.Face{}
		const builtInCost = 8 << 20
		d.afford(builtInCost)
		if file := d.fonts.supplied; file != nil && (d.fonts.system || d.afford(file.shapingCost())) {
			f.supplied = readFace(bytes.NewReader(file.data), 0)
		}
	}
	return []*font.Face{f.supplied, f.builtIn[isBold], f.builtIn[!isBold]}
}

// installedFonts is empty on a machine with no fonts, where what ours lack is then refused by name.
var installedFonts = sync.OnceValue(func() []fontscan.Footprint {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), filepath.Join(cache, "sobremesa"))
	return found
})

// emojiSelector asks for the character before it in colour.
const emojiSelector = "\ufe0f"

// faceChooser is the shaping.Fontmap of one text.
type faceChooser struct {
	doc  *Doc
	text string
	// ahead is what follows the character last asked about. They are asked about in order.
	ahead    string
	bold     bool
	last     *font.Face
	byScript map[language.Script]*font.Face
}

// ResolveFace keeps a script in one font where it can, since letters join only within a font.
func (c *faceChooser) ResolveFace(char rune) *font.Face {
	script := language.LookupScript(char)
	_, c.ahead, _ = strings.Cut(c.ahead, string(char))
	var face *font.Face
	switch {
	case c.last != nil && (script == language.Inherited && has(c.last, char) || isShapeless(char)):
		face = c.last
	case isEmoji(char) || strings.HasPrefix(c.ahead, emojiSelector):
		face = c.installed([]rune{char}, "emoji")
	case script != language.Common && script != language.Inherited:
		face = c.forScript(script)
	}
	if face == nil {
		face = c.covering([]rune{char})
	}
	c.last = cmp.Or(face, c.doc.shaper.faces.builtIn[c.bold])
	return c.last
}

func (c *faceChooser) forScript(script language.Script) *font.Face {
	if c.byScript == nil {
		c.byScript = map[language.Script]*font.Face{}
	}
	if _, ok := c.byScript[script]; !ok {
		c.byScript[script] = c.covering(slices.DeleteFunc([]rune(c.text), func(char rune) bool { return language.LookupScript(char) != script }))
	}
	return c.byScript[script]
}

func has(face *font.Face, char rune) bool {
	glyph, ok := face.NominalGlyph(char)
	if !ok {
		return false
	}
	outline, _ := face.GlyphDataOutline(glyph)
	if len(outline.Segments) > 0 || unicode.IsSpace(char) || isShapeless(char) {
		return true
	}
	picture, ok := face.GlyphDataBitmap(glyph)
	return ok && picture.Format == font.PNG
}

func hasAll(face *font.Face, chars []rune) bool {
	return face != nil && !slices.ContainsFunc(chars, func(char rune) bool { return !has(face, char) })
}

func (c *faceChooser) covering(chars []rune) *font.Face {
	own := c.doc.ownFaces(c.bold)
	// The built-in font sets the vowels of Arabic and Hebrew poorly, so an installed one comes before it.
	if !hasAll(own[0], chars) && unicode.In(chars[0], unicode.Arabic, unicode.Hebrew) {
		own = slices.Insert(own, 1, c.installed(chars, "noto"))
	}
	for _, face := range own {
		if hasAll(face, chars) {
			return face
		}
	}
	return c.installed(chars, "")
}

// installed returns the machine's best font that has the characters, among those with family in their name.
func (c *faceChooser) installed(chars []rune, family string) *font.Face {
	c.doc.ownFaces(c.bold)
	if !c.doc.fonts.system {
		return nil
	}
	var candidates []fontscan.Footprint
	for _, f := range installedFonts() {
		if strings.Contains(f.Family, family) && !slices.ContainsFunc(chars, func(char rune) bool { return !f.Runes.Contains(char) }) {
			candidates = append(candidates, f)
		}
	}
	slices.SortStableFunc(candidates, func(a, b fontscan.Footprint) int { return cmp.Compare(c.distance(a), c.distance(b)) })
	read := c.doc.shaper.faces.installed
	for _, f := range candidates {
		if _, ok := read[f.Location]; !ok {
			read[f.Location] = readInstalled(f.Location)
		}
		if hasAll(read[f.Location], chars) {
			return read[f.Location]
		}
	}
	return nil
}

func readInstalled(at fontscan.Location) *font.Face {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	return readFace(file, int(at.Index))
}

// distance is least for an upright sans serif of the wanted weight, with the Han forms of the text's language.
func (c *faceChooser) distance(f fontscan.Footprint) float64 {
	weight := font.WeightNormal
	if c.bold {
		weight = font.WeightBold
	}
	region := "cjksc"
	if strings.ContainsFunc(c.text, func(char rune) bool { return unicode.In(char, unicode.Hiragana, unicode.Katakana) }) {
		region = "cjkjp"
	} else if strings.ContainsFunc(c.text, isHangul) {
		region = "cjkkr"
	}
	distance := math.Abs(float64(f.Aspect.Weight - weight))
	for _, wanted := range []bool{f.Aspect.Style == font.StyleNormal, strings.Contains(f.Family, "sans"), !strings.Contains(f.Family, "mono"), strings.HasSuffix(f.Family, region)} {
		if !wanted {
			distance += 1000
		}
	}
	return distance
}

// shapingCost is the memory that the shaper takes to read the font. It unpacks every TrueType outline at once.
func (f *fontFile) shapingCost() int {
	const copies, bytesPerSegment = 3, 24
	cost := copies * len(f.data)
	for index := 0; !f.postScript && index < f.strict.NumGlyphs() && cost <= budget; index++ {
		outline, _ := f.outline(uint(index))
		cost += bytesPerSegment * len(outline)
	}
	return cost
}
