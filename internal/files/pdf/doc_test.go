package pdf

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"iter"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/files/pdf/pdftest"
)

// gopher is in the Go font and not in ours.
const gopher = "\uf800"

var textBox = Box{X: 100, Y: 100, W: 90, H: 40}

func newPage(t *testing.T, font []byte) *Doc {
	t.Helper()
	d, err := New("test", font)
	if err != nil {
		t.Fatal(err)
	}
	d.AddPage(A4)
	return d
}

func finish(t *testing.T, d *Doc) []byte {
	t.Helper()
	file, err := d.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTextIsWholeAndInsideItsBox(t *testing.T) {
	for _, text := range []string{
		"Ñandú", "Ελλάδα Россия Việt Łódź", `<b>(x)\ =1+1 "y"`, "7 × 8 ≠ ½",
		strings.Repeat("W", 120), strings.Repeat("una palabra ", 40),
	} {
		d := newPage(t, nil)
		d.Text(text, textBox, Style{Size: 20, Bold: true})
		var got string
		for _, line := range pdftest.Pages(t, finish(t, d))[0].Texts {
			got += line.Text
			right := line.X + d.width(line.Text, true)*line.Size
			if line.X < textBox.X-0.1 || right > textBox.X+textBox.W+0.1 || line.Y-line.Size*0.8 < textBox.Y || line.Y > textBox.Y+textBox.H {
				t.Errorf("%+v ends at %.1f, outside %v", line, right, textBox)
			}
		}
		if want := strings.ReplaceAll(text, " ", ""); strings.ReplaceAll(got, " ", "") != want {
			t.Errorf("got %q, want %q", got, text)
		}
	}
}

func TestWordsAreWrappedBeforeTheyAreSplit(t *testing.T) {
	d := newPage(t, nil)
	d.Text("oso  hormiguero\n", textBox, Style{Size: 20})
	if got := pdftest.Pages(t, finish(t, d))[0]; got.String() != "oso hormiguero" || len(got.Texts) != 2 {
		t.Errorf("got %+v", got.Texts)
	}
}

func TestNoLineEndsInsideAKoreanWordOrAThaiSyllable(t *testing.T) {
	if got := strings.Join(words("한국어 공부 學習"), "|"); got != "한국어 |공부 |學|習" {
		t.Errorf("got %s", got)
	}
	tooWide := func(string) float64 { return 1 }
	if got := strings.Join(splitLong(words("โลกมาก"), fitKey{size: 20}, tooWide), "|"); got != "โล|ก|มา|ก" {
		t.Errorf("got %s", got)
	}
}

func TestEndlessTextIsRefused(t *testing.T) {
	d := newPage(t, nil)
	d.spent = budget - runCost
	d.Text("oso hormiguero", textBox, Style{Size: 20})
	if _, err := d.Bytes(); game.Code(err) != "too_much_text" {
		t.Errorf("got %v", err)
	}
}

func TestMissingCharactersAreNamed(t *testing.T) {
	d := newPage(t, nil)
	d.Text("el 猫 🦒\u200d 猫", textBox, Style{Size: 12})
	_, err := d.Bytes()
	missing, ok := errors.AsType[*MissingError](err)
	if !ok || len(missing.Characters) != 2 || game.Code(err) != "missing_characters" {
		t.Fatalf("got %v", err)
	}
	for _, want := range []string{"U+732B", "U+1F992 GIRAFFE FACE", "el 猫"} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%q does not mention %q", err, want)
		}
	}
}

func TestSuppliedFontFillsGapsAndOursFillsItsOwn(t *testing.T) {
	d := newPage(t, nil)
	d.Text(gopher, textBox, Style{Size: 12})
	if _, err := d.Bytes(); game.Code(err) != "missing_characters" {
		t.Fatalf("without the font: got %v", err)
	}
	d = newPage(t, goregular.TTF)
	d.Text(gopher+"ệ", textBox, Style{Size: 12})
	if got := pdftest.Pages(t, finish(t, d))[0].String(); got != gopher+" ệ" {
		t.Errorf("got %q", got)
	}
}

// tables returns the entries of a font's directory: a tag, a checksum, an offset and a length each.
func tables(font []byte) iter.Seq[[]byte] {
	return slices.Chunk(font[12:12+16*int(font[5])], 16)
}

func TestACollectionGivesItsFirstFont(t *testing.T) {
	const header = "ttcf\x00\x01\x00\x00\x00\x00\x00\x01\x00\x00\x00\x10"
	collection := append([]byte(header), goregular.TTF...)
	for table := range tables(collection[len(header):]) {
		binary.BigEndian.PutUint32(table[8:], binary.BigEndian.Uint32(table[8:])+uint32(len(header)))
	}
	d := newPage(t, collection)
	d.Text(gopher, textBox, Style{Size: 12})
	if got := pdftest.Pages(t, finish(t, d))[0].String(); got != gopher {
		t.Errorf("got %q", got)
	}
}

func TestAGlyphWithNoOutlineCountsAsMissing(t *testing.T) {
	blank := slices.Clone(goregular.TTF)
	for table := range tables(blank) {
		if string(table[:4]) == "loca" {
			clear(blank[binary.BigEndian.Uint32(table[8:]):][:binary.BigEndian.Uint32(table[12:])])
		}
	}
	d := newPage(t, blank)
	d.Text(gopher, textBox, Style{Size: 12})
	if _, err := d.Bytes(); game.Code(err) != "missing_characters" {
		t.Errorf("got %v", err)
	}
}

func TestBadFontsAreRefused(t *testing.T) {
	for _, font := range [][]byte{[]byte("hello"), []byte("ttcf"), goregular.TTF[:2000], append([]byte("OTTO"), goregular.TTF[4:]...)} {
		if _, err := New("", font); game.Code(err) != "bad_font" {
			t.Errorf("%.8q: got %v", font, err)
		}
	}
}

func TestDrawingsAreEmbeddedOnceAndFilesRepeat(t *testing.T) {
	build := func() []byte {
		d := newPage(t, nil)
		for i := range 20 {
			dot := NewDrawing(10, 10)
			dot.Fill(Circle(5, 5, 4), Color(i))
			d.Place(dot, textBox)
			d.Place(dot, textBox.Inset(3))
		}
		d.Text("the same again", textBox, Style{Size: 12})
		return finish(t, d)
	}
	file := build()
	if forms := bytes.Count(file, []byte("/Subtype/Form")); forms != 20 {
		t.Errorf("%d forms, want 20", forms)
	}
	if !bytes.Equal(file, build()) {
		t.Error("the same calls gave another file")
	}
}

func outline(p Path) string {
	var parts []string
	for _, s := range p {
		for _, n := range s.numbers {
			parts = append(parts, fmt.Sprint(math.Round(n*10)/10))
		}
		parts = append(parts, s.operator)
	}
	return strings.ReplaceAll(strings.Join(parts, " "), "-0 ", "0 ")
}

func TestParsePath(t *testing.T) {
	for d, want := range map[string]string{
		"m1,2 3-4h.5.5V1e1zl1 1":   "1 2 m 4 -2 l 4.5 -2 l 5 -2 l 5 10 l h 2 3 l",
		"M0 0c1 1 2 1 3 0s2-1 3 0": "0 0 m 1 1 2 1 3 0 c 4 -1 5 -1 6 0 c",
		"M0 0q3 3 6 0t6 0":         "0 0 m 2 2 4 2 6 0 c 8 -2 10 -2 12 0 c",
	} {
		if p, err := ParsePath(d); err != nil || outline(p) != want {
			t.Errorf("%s: got %s, %v; want %s", d, outline(p), err, want)
		}
	}
	// However an arc is cut into curves, they end on its circle.
	arc, err := ParsePath("M10 0a10 10 0 1 1-10-10")
	if err != nil || !strings.HasSuffix(outline(arc), " 0 -10 c") {
		t.Errorf("the arc is %s, %v", outline(arc), err)
	}
	for _, s := range arc {
		if end := s.numbers[len(s.numbers)-2:]; math.Abs(math.Hypot(end[0], end[1])-10) > 0.05 {
			t.Errorf("the arc passes through %v", end)
		}
	}
	for _, d := range []string{"M1", "M1 2x", "M1 2z3"} {
		if _, err := ParsePath(d); err == nil {
			t.Errorf("%q was accepted", d)
		}
	}
}

func TestPicturesThatAddUpToTooMuchAreRefused(t *testing.T) {
	d := newPage(t, nil)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		t.Fatal(err)
	}
	large := append(file.Bytes(), make([]byte, MaxPictureBytes/2)...)
	for _, want := range []string{"", "too_large"} {
		if _, err := d.NewPicture(large, White); game.Code(err) != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
