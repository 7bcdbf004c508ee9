package pdf

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"

	"github.com/sobremesa-games/sobremesa/game"
)

func TestRunsStandInTheOrderOfTheirDirections(t *testing.T) {
	for text, want := range map[string]string{
		"abc": "abc", "אב 12": "12 בא", "a אב": "a בא", "a אב 12 גד b": "a דג 12 בא b", "a אב 12": "a 12 בא",
		"a אב 12 b": "a 12 בא b", "a ١٢ אב": "a בא ١٢", "אב a 12": "a 12 בא",
		"אב (cat)": ")cat( בא", // The shaper mirrors the brackets.
	} {
		chars, levels := []rune(text), levelsOf(text)
		parts := partsBetween(newPage(t, nil).split(text, false), levels, 0, len(chars))
		reorder(parts, func(part shaping.Input) int { return levels[part.RunStart] })
		var got []rune
		for _, part := range parts {
			letters := slices.Clone(chars[part.RunStart:part.RunEnd])
			if part.Direction == di.DirectionRTL {
				slices.Reverse(letters)
			}
			got = append(got, letters...)
		}
		if string(got) != want {
			t.Errorf("%q: got %+q, want %+q", text, string(got), want)
		}
	}
}

func TestArabicIsJoinedAndItsVowelsTakeNoRoom(t *testing.T) {
	d := newPage(t, nil)
	if joined, apart := d.shapedWidth("ببب", false), 3*d.shapedWidth("ب", false); joined >= apart {
		t.Errorf("joined letters take %v, and apart %v", joined, apart)
	}
	if marked, bare := d.shapedWidth("قِطَّة", false), d.shapedWidth("قطة", false); marked != bare {
		t.Errorf("%v wide with vowels, and %v without", marked, bare)
	}
	d.Text("قِطَّة عبد الله", textBox, Style{Size: 12})
	if !bytes.Contains(finish(t, d), []byte("/Subtype/Form")) {
		t.Error("no outlines were drawn")
	}
}

func TestADrawnTextNeedsNoFont(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewNRGBA(image.Rect(0, 0, 40, 20))); err != nil {
		t.Fatal(err)
	}
	d := newPage(t, nil)
	if err := d.Letter(Lettering{Drawn: []DrawnText{{"猫", 16, file.Bytes()}}}); err != nil {
		t.Fatal(err)
	}
	d.Text("猫", textBox, Style{Size: 12})
	if !bytes.Contains(finish(t, d), []byte("/Image")) {
		t.Error("the picture is not in the file")
	}
	for _, bad := range []DrawnText{{"a", 0, file.Bytes()}, {"a", 16, nil}, {"a", 16, slices.Clone(file.Bytes()[:50])}} {
		if err := d.Letter(Lettering{Drawn: []DrawnText{bad}}); game.Code(err) != "bad_picture" {
			t.Errorf("got %v", err)
		}
	}
}
