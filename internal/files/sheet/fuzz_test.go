package sheet_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

// checkParse holds Parse to what its readers count on, and returns what it read.
func checkParse(t *testing.T, f sheet.Format, data []byte) sheet.Contents {
	contents, err := f.Parse(data)
	if err != nil {
		if game.Code(err) == "" {
			t.Fatalf("a refusal has no code: %v", err)
		}
		return sheet.Contents{}
	}
	if (contents.JSON != nil) == (len(contents.Tables) > 0) {
		t.Fatalf("it is JSON and tables, or neither: %+v", contents)
	}
	for _, table := range contents.Tables {
		line := 0
		for _, row := range table.Rows {
			if row.Line < max(line, 1) || len(row.Cells) == 0 || row.Cells[len(row.Cells)-1] == "" {
				t.Fatalf("after line %d comes %+v", line, row)
			}
			line = row.Line
			for _, cell := range row.Cells {
				if !utf8.ValidString(cell) || cell != sheet.Tidy(cell) {
					t.Fatalf("the cell %+q is not tidy", cell)
				}
			}
		}
	}
	return contents
}

// FuzzText also holds that choosing what was guessed, as the page does, changes no word.
func FuzzText(f *testing.F) {
	for _, text := range []string{
		"a,b\nc,\"d\ne\"", "\ufeffName;Clue\r\nx ; y, z\r\n", "N\xfamero|x\n1|b\xfaho", "\xff\xfea\x00\t\x00b\x00", "sep=;\na;b",
		"#separator:tab\n#html:true\n#tags column:3\n<b>a</b>\tb&amp;c\ttag\n", `{"a":[1,null,{"b":"c"}]} `, "```\n猫、cat\n```",
	} {
		f.Add([]byte(text), "", "")
	}
	f.Add([]byte("a:b c"), "colon", "shift_jis")
	f.Fuzz(func(t *testing.T, data []byte, separator, encoding string) {
		chosen := format
		chosen.Separator, chosen.Encoding = separator, encoding
		guessed := checkParse(t, chosen, data)
		if len(guessed.Tables) == 0 {
			return
		}
		chosen.Separator, chosen.Encoding = guessed.Separator, guessed.Encoding
		if again := checkParse(t, chosen, data); lettersIn(again) != lettersIn(guessed) {
			t.Errorf("it reads as %+v, but by %q and %q as %+v", guessed.Tables, chosen.Separator, chosen.Encoding, again.Tables)
		}
	})
}

func lettersIn(contents sheet.Contents) string {
	var all strings.Builder
	for _, table := range contents.Tables {
		for _, row := range table.Rows {
			all.WriteString(sheet.Key(strings.Join(row.Cells, "")))
		}
	}
	return all.String()
}

// FuzzCSV holds that any cells which encoding/csv writes are read back.
func FuzzCSV(f *testing.F) {
	f.Add("a|b, \"c\"|d\ne|f;g", uint8(0))
	f.Add(`"Weird Al" Yankovic| x|"|""`, uint8(1))
	f.Fuzz(func(t *testing.T, cells string, which uint8) {
		isRewritten := func(r rune) bool {
			return r == utf8.RuneError || r == '`' || unicode.IsControl(r) && r != '\n' && r != '\t'
		}
		if strings.ContainsFunc(cells, isRewritten) {
			return
		}
		var file bytes.Buffer
		out := csv.NewWriter(&file)
		out.Comma = rune(",;\t"[which%3])
		want := [][]string{{"name", "clue", "end"}}
		for pair := range slices.Chunk(strings.Split(cells, "|"), 2) {
			want = append(want, append(pair, "end"))
		}
		must(t, out.WriteAll(want))
		chosen := format
		chosen.Separator = string(out.Comma)
		contents, err := chosen.Parse(file.Bytes())
		must(t, err)
		same := func(row sheet.Row, written []string) bool {
			return slices.EqualFunc(row.Cells, written, func(got, cell string) bool { return got == sheet.Tidy(cell) })
		}
		if rows := contents.Tables[0].Rows; !slices.EqualFunc(rows, want, same) {
			t.Errorf("wrote %q, and read %+v", want, rows)
		}
	})
}

// FuzzWorkbook changes one part of a workbook, since a changed archive fails its checksum and shows little.
func FuzzWorkbook(f *testing.F) {
	book := excelize.NewFile()
	_ = book.SetSheetRow("Sheet1", "A1", &[]any{"name", 0.75, true, "b\u00faho"})
	_ = book.SetSheetRow("Sheet1", "B3", &[]any{"hidden", 7})
	_ = book.SetRowVisible("Sheet1", 3, false)
	_ = book.SetCellFormula("Sheet1", "A4", "B3+1")
	style, _ := book.NewStyle(&excelize.Style{CustomNumFmt: new(`# ?/?;[Red]0.0;"none";@`)})
	_ = book.SetCellStyle("Sheet1", "B1", "D1", style)
	file, err := book.WriteToBuffer()
	if err != nil {
		f.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		f.Fatal(err)
	}
	parts := slices.DeleteFunc(archive.File, func(part *zip.File) bool {
		return strings.Contains(part.Name, "theme") || strings.HasPrefix(part.Name, "docProps")
	})
	slices.SortFunc(parts, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	for i, part := range parts {
		opened, _ := part.Open()
		content, _ := io.ReadAll(opened)
		f.Add(uint8(i), content)
	}
	f.Fuzz(func(t *testing.T, which uint8, content []byte) {
		var changed bytes.Buffer
		out := zip.NewWriter(&changed)
		for i, part := range parts {
			if i != int(which)%len(parts) {
				must(t, out.Copy(part))
				continue
			}
			w, err := out.CreateHeader(&zip.FileHeader{Name: part.Name})
			must(t, err)
			_, err = w.Write(content)
			must(t, err)
		}
		must(t, out.Close())
		checkParse(t, format, changed.Bytes())
	})
}
