package pdf

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode"

	"github.com/signintech/gopdf"
	"golang.org/x/image/font/sfnt"

	"github.com/sobremesa-games/sobremesa/game"
)

// MaxFontBytes is the largest font file that [New] takes.
const MaxFontBytes = 32 << 20

var errBadFont = game.Refuse("bad_font", "the font cannot be read: use a TrueType or OpenType file (.ttf, .otf or .ttc) with outlines")

// fontFile is a font that somebody supplied. gopdf trusts the sizes in it, so a
// stricter parser looks first at the whole, and then at each glyph that is used.
type fontFile struct {
	data     []byte
	strict   *sfnt.Font
	mappings gopdf.SubsetFontObj
	// postScript outlines are beyond gopdf, so the shaper draws them.
	postScript bool
}

// openFont panics on some damaged files, as gopdf does.
func openFont(data []byte) (*fontFile, error) {
	f := &fontFile{data: firstFont(data)}
	var err error
	f.strict, err = sfnt.Parse(f.data)
	if err != nil {
		return nil, err
	}
	if _, err := f.outline(0); err != nil { // Every subset has glyph 0.
		return nil, err
	}
	f.postScript = bytes.HasPrefix(f.data, []byte("OTTO"))
	if f.postScript {
		return f, f.parseWhole()
	}
	if err := f.mappings.SetTTFData(f.data); err != nil {
		return nil, err
	}
	// Glyphs that overlap would make a subset far larger than its font.
	if !slices.IsSorted(f.mappings.GetTTFParser().LocaTable) {
		return nil, errBadFont
	}
	return f, nil
}

// firstFont turns a collection (.ttc), as most Chinese and Japanese fonts are,
// into its first font: a directory, and its tables at multiples of four bytes.
func firstFont(data []byte) []byte {
	const header, entry = 12, 16
	if !bytes.HasPrefix(data, []byte("ttcf")) {
		return data
	}
	directory := data[binary.BigEndian.Uint32(data[header:]):]
	directory = directory[:header+entry*int(binary.BigEndian.Uint16(directory[4:]))]
	// The room is ample for the padding, so font never moves and table stays a part of it.
	font := append(make([]byte, 0, len(data)+2*len(directory)), directory...)
	for table := range slices.Chunk(font[header:], entry) {
		content := data[binary.BigEndian.Uint32(table[8:]):][:binary.BigEndian.Uint32(table[12:])]
		if len(font)+len(content)+3 > cap(font) {
			return nil
		}
		binary.BigEndian.PutUint32(table[8:], uint32(len(font)))
		font = append(append(font, content...), make([]byte, -len(content)&3)...)
	}
	return font
}

// draws reports whether the font has a sound outline for a character. A colour
// font may have an empty one.
func (f *fontFile) draws(char rune) bool {
	if f.postScript {
		index, err := f.strict.GlyphIndex(nil, char)
		return err == nil && index != 0
	}
	index, err := f.mappings.CharCodeToGlyphIndex(char)
	if err != nil || index >= uint(f.strict.NumGlyphs()) {
		return false
	}
	outline, err := f.outline(index)
	return err == nil && (len(outline) > 0 || unicode.In(char, unicode.Z, unicode.Cf))
}

func (f *fontFile) outline(index uint) (sfnt.Segments, error) {
	const anySize = 64
	return f.strict.LoadGlyph(nil, sfnt.GlyphIndex(index), anySize, nil)
}
