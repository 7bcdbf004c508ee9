package pdf

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/text/unicode/norm"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/files/pdf/pdftest"
)

// FuzzText holds that a text stays inside its box, and that one which is not shaped reads back whole.
func FuzzText(f *testing.F) {
	for _, text := range []string{
		"Ñandú (x)\\", "قِطَّة عبد الله 12", "a אב 12 b (גד)", "e\u0301\u0323 so\u00adft \u2067אב\u2069", "猫 🦒\u200d", "𝔸 🂡", "مستشفياتهم",
	} {
		f.Add(text, uint8(70), false)
		f.Add(text, uint8(0), true)
	}
	f.Fuzz(func(t *testing.T, text string, width uint8, isBold bool) {
		if len(text) > 500 || !utf8.ValidString(text) || strings.TrimSpace(text) == "" {
			return
		}
		d, box := newPage(t, nil), Box{W: 20 + float64(width), H: 60}
		d.Text(text, box, Style{Size: 20, Bold: isBold})
		file, err := d.Bytes()
		if game.Code(err) == "missing_characters" {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		fit := d.fit(fitKey{text, box.W, box.H, 20, isBold})
		for _, line := range fit.lines {
			if line.width*fit.size > box.W+0.01 {
				t.Errorf("a line of %+q is %.2f wide, in a box of %v", text, line.width*fit.size, box.W)
			}
		}
		if fit.leading == shapedLineHeight {
			return
		}
		unspaced := func(s string) string { return strings.Join(strings.Fields(norm.NFC.String(s)), "") }
		if got := pdftest.Pages(t, file)[0].String(); unspaced(got) != unspaced(text) {
			t.Errorf("wrote %+q, and read %+q", text, got)
		}
	})
}

// FuzzFont overwrites a part of one table of a font, since a whole one is too long for the fuzzer.
func FuzzFont(f *testing.F) {
	fonts := [][]byte{goregular.TTF, regularFont} // The second has tables for shaping.
	for table := range uint8(20) {
		f.Add(table%2 == 0, table, uint16(4), []byte{0xff, 0xff})
	}
	f.Fuzz(func(t *testing.T, shapes bool, table uint8, offset uint16, patch []byte) {
		font := slices.Clone(fonts[0])
		if shapes {
			font = slices.Clone(fonts[1])
		}
		starts := []int{0}
		for entry := range tables(font) {
			starts = append(starts, int(entry[9])<<16|int(entry[10])<<8|int(entry[11]))
		}
		copy(font[min(starts[int(table)%len(starts)]+int(offset), len(font)):], patch)
		d, err := New("", font)
		var file []byte
		if err == nil {
			d.AddPage(A4)
			d.Text("!\"#A ñ", textBox, Style{Size: 12})
			d.Text("fi قِطَّة", textBox, Style{Size: 12})
			file, err = d.Bytes()
		}
		if err != nil && !slices.Contains([]string{"bad_font", "missing_characters", "too_much_text"}, game.Code(err)) {
			t.Errorf("the refusal is %q: %v", game.Code(err), err)
		}
		if len(file) > 2*len(font) {
			t.Errorf("a font of %d bytes gives a file of %d", len(font), len(file))
		}
	})
}

// FuzzDrawnText holds that a picture from a page is refused at once, or else printed.
func FuzzDrawnText(f *testing.F) {
	for _, picture := range []image.Image{image.NewNRGBA(image.Rect(0, 0, 4, 2)), image.NewGray16(image.Rect(0, 0, 1, 3))} {
		var file bytes.Buffer
		_ = png.Encode(&file, picture)
		f.Add(file.Bytes(), 16)
	}
	f.Fuzz(func(t *testing.T, file []byte, size int) {
		d := newPage(t, nil)
		if err := d.Letter(Lettering{Drawn: []DrawnText{{"猫", size, file}}}); err != nil {
			if game.Code(err) != "bad_picture" {
				t.Error(err)
			}
			return
		}
		d.Text("猫", textBox, Style{Size: 12})
		if !bytes.Contains(finish(t, d), []byte("/Subtype /Image")) {
			t.Error("the picture is not in the file")
		}
	})
}
