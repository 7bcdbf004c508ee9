package sheet_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/dev/costly"
	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

var format = sheet.Format{IsHeading: func(key string) bool { return key == "name" || key == "numero" }, BadJSON: "bad_json"}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func outline(t *testing.T, data []byte) string {
	t.Helper()
	contents, err := format.Parse(data)
	must(t, err)
	var rows []string
	for _, table := range contents.Tables {
		for _, row := range table.Rows {
			rows = append(rows, fmt.Sprintf("%s%d:%s", table.Name, row.Line, strings.Join(row.Cells, "/")))
		}
	}
	return strings.Join(rows, " ")
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"commas":              {"a,b\nc,d", "1:a/b 2:c/d"},
		"tabs and CR":         {"a\tb, c\r\rd\te\r", "1:a/b, c 3:d/e"},
		"title and BOM":       {"\ufeffMy deck;;\r\n;;\r\nName;Clue\r\nx ; y, z\r\n", "1:My deck 3:Name/Clue 4:x/y, z"},
		"Windows-1252":        {"N\xfamero|x\n1|b\xfaho", "1:Número/x 2:1/búho"},
		"decomposed":          {"bu\u0301ho", "1:búho"},
		"UTF-16":              {"\xff\xfea\x00\t\x00\xf1\x00", "1:a/ñ"},
		"UTF-16 unmarked":     {"\x00a\x00;\x00b\x00\n\x00c\x00;\x00d", "1:a/b 2:c/d"},
		"sep line":            {"sep=:\na:b,c\n", "2:a/b,c"},
		"names with commas":   {"Paz, Octavio\nKahlo, Frida\n", "1:Paz, Octavio 2:Kahlo, Frida"},
		"a few commas":        {"one\n1,000\ntwo\n", "1:one 2:1,000 3:two"},
		"one titled column":   {"Name\na,b\nc,d\n", "1:Name 2:a,b 3:c,d"},
		"padded column":       {"Name;\na;\n;\n", "1:Name 2:a"},
		"quoted column":       {"\"a, b\"\nc\n", "1:a, b 2:c"},
		"header with spaces":  {"Name, Clue\na, b\n", "1:Name/Clue 2:a/b"},
		"line in a cell":      {"a,\"b\n\"\"c\"\"\"\nd,e", "1:a/b\n\"c\" 3:d/e"},
		"decimal commas":      {"Halves\n1,5\n2,5 €\n$12,000,500", "1:Halves 2:1,5 3:2,5 € 4:$12,000,500"},
		"wrapped prose":       {"a, b,\nc, d", "1:a, b, 2:c, d"},
		"Markdown":            {"```md\n| a | b |\n|---|:-:|\n| c | d |\n```", "2:/a/b 4:/c/d"},
		"soft breaks":         {"a\vb\u2028c", "1:a 2:b 3:c"},
		"from a web page":     {"\u200eabe\u00adja\u00a0", "1:abeja"},
		"one damaged letter":  {"\ufeffbúho\nleón\n\xf1u", "1:búho 2:león 3:\ufffdu"},
		"Windows punctuation": {"don\x92t \x96 \xa35 cr\xe9\xe9e \xa1s\xed!", "1:don’t – £5 créée ¡sí!"},
		"braces":              {"{1, 2}\n{3}", "1:{1, 2} 2:{3}"},
		"stray quotes":        {"\"Weird\" Al\n\"open\nnext", "1:\"Weird\" Al 2:\"open 3:next"},
	} {
		if got := outline(t, []byte(c.file)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAChosenEncodingIsObeyed(t *testing.T) {
	for encoding, word := range map[string]string{"windows-1251": "кошка", "utf-16le": "búho", "utf-16be": "قطة", "shift_jis": "ねこ"} {
		charset, err := htmlindex.Get(encoding)
		must(t, err)
		data, err := charset.NewEncoder().Bytes([]byte("cat\n" + word))
		must(t, err)
		chosen := format
		chosen.Encoding = encoding
		contents, err := chosen.Parse(data)
		must(t, err)
		if got := contents.Tables[0].Rows[1].Cell(0); got != word || len(contents.Warnings) > 0 {
			t.Errorf("%s: read %q with %v, want %q", encoding, got, contents.Warnings, word)
		}
	}
}

func TestAGuessedEncodingIsNamed(t *testing.T) {
	for _, c := range []struct{ encoding, text string }{
		{"windows-1252", "oso\nbúho"},
		{"windows-1252", "1 2\n4 – 14"},
		{"windows-1252", "6\n3 × 7"},
		{"windows-1251", "1\nкошка собака лошадь корова свинья овца коза курица утка гусь мышь волк"},
		{"utf-8", "oso\nbúho"},
		{"utf-16le", "oso\nbúho"},
		{"utf-16be", "cat\nقطة"},
	} {
		charset, err := htmlindex.Get(c.encoding)
		must(t, err)
		data, err := charset.NewEncoder().Bytes([]byte(c.text))
		must(t, err)
		contents, err := format.Parse(data)
		must(t, err)
		_, second, _ := strings.Cut(c.text, "\n")
		if got := contents.Tables[0].Rows[1].Cell(0); got != second {
			t.Errorf("%s: read %q, want %q", c.encoding, got, second)
		}
		named := slices.ContainsFunc(contents.Warnings, func(w sheet.Warning) bool {
			return w.Code == "encoding_guessed" && w.Line == 2 && w.Encoding == c.encoding && strings.Contains(w.Message, c.encoding)
		})
		if named == strings.HasPrefix(c.encoding, "utf-") {
			t.Errorf("%s: the warnings are %v", c.encoding, contents.Warnings)
		}
	}
}

func TestHeaderLiesUnderTitles(t *testing.T) {
	contents, err := format.Parse([]byte("Name,Ana\n\nNúmero,NAME\n1,a\n"))
	must(t, err)
	if got, _ := format.Header(contents.Tables[0].Rows); got != 1 {
		t.Errorf("header is row %d, want 1", got)
	}
}

func TestWorkbookKeepsRowNumbersAndSkipsHiddenSheets(t *testing.T) {
	book := excelize.NewFile()
	must(t, book.SetSheetRow("Sheet1", "B3", &[]any{"Name", 17}))
	must(t, book.SetSheetRow("Sheet1", "A7", &[]any{" x "}))
	_, err := book.NewSheet("Hidden")
	must(t, err)
	must(t, book.SetCellValue("Hidden", "A1", "no"))
	must(t, book.SetSheetVisible("Hidden", false))
	file, err := book.WriteToBuffer()
	must(t, err)
	if got, want := outline(t, file.Bytes()), "Sheet13:/Name/17 Sheet17:x"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// withSheet returns a workbook whose one worksheet has these rows, beside any other parts.
func withSheet(t *testing.T, rows string, parts map[string]string) []byte {
	t.Helper()
	empty, err := excelize.NewFile().WriteToBuffer()
	must(t, err)
	source, err := zip.NewReader(bytes.NewReader(empty.Bytes()), int64(empty.Len()))
	must(t, err)
	all := map[string]string{"xl/worksheets/sheet1.xml": "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}
	maps.Copy(all, parts)
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, member := range source.File {
		if all[member.Name] == "" {
			must(t, archive.Copy(member))
		}
	}
	for name, content := range all {
		w, err := archive.Create(name)
		must(t, err)
		_, err = io.WriteString(w, content)
		must(t, err)
	}
	must(t, archive.Close())
	return file.Bytes()
}

func TestFormulasShowTheirValueOrThatTheyHaveNone(t *testing.T) {
	row := `<row r="1"><c r="A1"><f>7*8</f><v>56</v></c><c r="B1" t="str"><f>""</f><v></v></c><c r="C1"><f>7*9</f><v/></c></row>`
	if got, want := outline(t, withSheet(t, row, nil)), "Sheet11:56//#NOVALUE!"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPictureInAWorkbookIsPassedOver(t *testing.T) {
	picture := map[string]string{"xl/media/image1.bmp": "BM" + strings.Repeat("\xff", 1<<20)}
	if got, want := outline(t, withSheet(t, "<row><c><v>7</v></c></row>", picture)), "Sheet11:7"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFractionsAreAsExcelShowsThem(t *testing.T) {
	book := excelize.NewFile()
	must(t, book.SetSheetRow("Sheet1", "A1", &[]any{0.75, 1.5}))
	fraction, err := book.NewStyle(&excelize.Style{NumFmt: 12})
	must(t, err)
	must(t, book.SetCellStyle("Sheet1", "A1", "B1", fraction))
	file, err := book.WriteToBuffer()
	must(t, err)
	if got, want := outline(t, file.Bytes()), "Sheet11:3/4/1 1/2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func archiveOf(t *testing.T, member string, declared uint64) []byte {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: member, UncompressedSize64: declared})
	must(t, err)
	must(t, archive.Close())
	return file.Bytes()
}

func TestRefusals(t *testing.T) {
	const word = `<row><c t="inlineStr"><is><t>a</t></is></c></row>`
	longText := map[string]string{"xl/sharedStrings.xml": "<sst><si><t>" + strings.Repeat("a", 100_000) + "</t></si></sst>"}
	for name, c := range map[string]struct {
		file             []byte
		code, kind, says string
	}{
		"empty":             {[]byte(";;\n \n"), "bad_file", "empty", "empty"},
		"picture":           {[]byte("\x89PNG\r\n\x1a\n\x00\x00"), "bad_file", "picture", "is a picture"},
		"cut workbook":      {[]byte("PK\x03\x04abc"), "bad_file", "", "damaged"},
		"damaged sheet":     {withSheet(t, word+"<row <"+word, nil), "bad_file", "", "damaged"},
		"other archive":     {archiveOf(t, "a.txt", 0), "bad_file", "", "not an .xlsx"},
		"Word":              {archiveOf(t, "word/document.xml", 0), "bad_file", "document", "copy its list"},
		"TextEdit":          {[]byte(`{\rtf1\ansi a}`), "bad_file", "document", "copy its list"},
		"web page":          {[]byte("<!DOCTYPE html>\n<p>a"), "bad_file", "document", "copy its list"},
		"ods":               {archiveOf(t, "mimetype", 0), "bad_file", "spreadsheet", ".xlsx or CSV"},
		"xls":               {[]byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00"), "bad_file", "spreadsheet", ".xlsx or CSV"},
		"bad JSON":          {[]byte("[\"a\",\n]"), "bad_json", "", "line 2"},
		"huge workbook":     {archiveOf(t, "a.xml", 64<<20+1), "too_large", "", "64 MiB"},
		"repeated text":     {withSheet(t, "<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 3000)+"</row>", longText), "too_large", "", "holds too much"},
		"many attributes":   {costly.Workbook(costly.Sheet("<row", ` a=""`, "/>", 200_000)), "too_large", "", "holds too much"},
		"after an encoding": {costly.Workbook(costly.Part{Name: "xl/styles.xml", Before: `<?xml version="1.0" encoding="latin1"?><a`, Repeated: ` a=""`, After: "/>", Times: 200_000}), "too_large", "", "holds too much"},
		"many styles":       {costly.Workbook(costly.Part{Name: "xl/styles.xml", Before: "<styleSheet><dxfs>", Repeated: "<dxf/>", After: "</dxfs></styleSheet>", Times: 200_000}), "too_large", "", "holds too much"},
		"one row in parts":  {withSheet(t, strings.Repeat(`<row r="1"><c t="s"><v>0</v></c></row>`, 2000), longText), "too_large", "", "holds too much"},
		"many parts":        {[]byte("PK\x03\x04" + strings.Repeat("PK\x01\x02", 10_001)), "too_large", "", "holds too much"},
		"huge file":         {make([]byte, sheet.MaxFile+1), "too_large", "", "16 MiB"},
		"too wide":          {[]byte(strings.Repeat("a;", 1001)), "too_large", "", "1000 columns"},
	} {
		_, err := format.Parse(c.file)
		var detailed interface{ Details() any }
		if game.Code(err) != c.code || !strings.Contains(err.Error(), c.says) || !errors.As(err, &detailed) || detailed.Details().(sheet.Facts).Kind != c.kind {
			t.Errorf("%s: got %v, want %s %s about %q", name, err, c.code, c.kind, c.says)
		}
	}
}

func TestAPictureInACellIsLeftOutWithANote(t *testing.T) {
	contents, err := format.Parse(withSheet(t, `<row r="1"><c r="A1"><v>7</v></c><c r="B1" t="e" vm="1"><v>#VALUE!</v></c></row>`, nil))
	must(t, err)
	table := contents.Tables[0]
	if !slices.Equal(table.Rows[0].Cells, []string{"7"}) || len(table.Warnings) != 1 || table.Warnings[0].Code != "cell_picture" {
		t.Errorf("got %v", table)
	}
}
