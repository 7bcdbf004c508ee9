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

var errBadFont = game.Refuse("bad_font", "the font cannot be read: use a TrueType file (.ttf or .ttc) with outlines, not .otf, .woff or colour emoji")

// fontFile is a font that somebody supplied. gopdf trusts the sizes in it, so a
// stricter parser looks first at the whole, and then at each glyph that is used.
type fontFile struct {
	data     []byte
	strict   *sfnt.Font
	mappings gopdf.SubsetFontObj
}

// openFont panics on some damaged files, as gopdf does.
func openFont(data []byte) (*fontFile, error) {
	f := &fontFile{data: firstFont(data)}
	var err error
	if f.strict, err = sfnt.Parse(f.data); err != nil {
		return nil, err
	}
	if _, err := f.outline(0); err != nil { // Every subset has glyph 0.
		return nil, err
	}
	return f, f.mappings.SetTTFData(f.data)
}

// firstFont turns a collection (.ttc), as most Chinese and Japanese fonts are,
// into its first font: a directory, and its tables at multiples of four bytes.
func firstFont(data []byte) []byte {
	const header, entry = 12, 16
	if !bytes.HasPrefix(data, []byte("ttcf")) {
		return data
	}
	directory := data[binary.BigEndian.Uint32(data[header:]):]
	directory = slices.Clone(directory[:header+entry*int(binary.BigEndian.Uint16(directory[4:]))])
	var tables []byte
	for table := range slices.Chunk(directory[header:], entry) {
		content := data[binary.BigEndian.Uint32(table[8:]):][:binary.BigEndian.Uint32(table[12:])]
		if len(tables)+len(content) > MaxFontBytes {
			return nil
		}
		binary.BigEndian.PutUint32(table[8:], uint32(len(directory)+len(tables)))
		tables = append(append(tables, content...), make([]byte, -len(content)&3)...)
	}
	return append(directory, tables...)
}

// draws reports whether the font has a sound outline for a character. A colour
// font may have an empty one.
func (f *fontFile) draws(char rune) bool {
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
