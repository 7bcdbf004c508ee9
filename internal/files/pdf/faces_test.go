//go:build full

package pdf

import "testing"

func TestInstalledFontsShapeEveryScript(t *testing.T) {
	d := newPage(t, nil)
	if err := d.Letter(Lettering{System: true}); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"बिल्ली", "น้ำแข็ง", "ٹوپی ہے", "שָׁלוֹם", "猫", "ねこ", "고양이", "🦒"} {
		d.Text(text, textBox, Style{Size: 12})
	}
	finish(t, d)
	if glyphs := d.shaper.harfbuzz.Shape(d.split("कि", false)[0]).Glyphs; len(glyphs) != 2 || glyphs[0].Advance >= glyphs[1].Advance {
		t.Errorf("the narrow vowel does not come before its consonant: %+v", glyphs)
	}
	if family := d.shapeLines([]string{"👨\u200d👩\u200d👧"}, false)[0]; len(family.bitmaps) != 1 {
		t.Errorf("a family is %d pictures", len(family.bitmaps))
	}
	if keycap := d.shapeLines([]string{"1 is 1\ufe0f\u20e3, 1"}, false)[0]; len(keycap.bitmaps) != 1 {
		t.Errorf("one keycap among plain digits is %d pictures", len(keycap.bitmaps))
	}
	if space := d.shapedWidth("🚗 car", false) - d.shapedWidth("🚗car", false); space <= 0 || space > 0.3 {
		t.Errorf("the space after an emoji is %.2f em", space)
	}
}
