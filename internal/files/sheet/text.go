package sheet

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var (
	errDocument    = Facts{Kind: "document"}.Refuse("bad_file", "this is a document or a web page; copy its list, and paste it or save it as plain text")
	errSpreadsheet = Facts{Kind: "spreadsheet"}.Refuse("bad_file", "this kind of office file is not read; save it as .xlsx or CSV, with no password")
)

// compoundFile begins .xls and .doc files, and any workbook with a password.
const compoundFile = "\xd0\xcf\x11\xe0"

var (
	document = regexp.MustCompile(`(?i)^\s*(?:%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<table|<[ou]l[ >])`)
	// garbled is how Windows-1252 shows the letters of old Mac, DOS, Greek and Cyrillic files.
	garbled = regexp.MustCompile(`\pL[‡ˆƒ¤\x{fffd}]|[‡ˆƒ¤]\pL|\pL[‚‰¡¢£]\pL|\p{Ll}[ŽŸ]|[À-ÖØ-öø-ÿ]{5}`)
	// fence stands around text that was copied from a chat or a README.
	fence    = regexp.MustCompile("(?m)^```[a-z]* *$")
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// decode reads UTF-8, UTF-16 or Windows-1252, and ends every line with "\n".
func decode(data []byte) (string, error) {
	charset := encodingOf(data)
	decoded, err := charset.NewDecoder().Bytes(data)
	text := lineEnds.Replace(strings.TrimRight(strings.TrimLeft(string(decoded), "\ufeff"), "\x1a"))
	switch {
	case bytes.HasPrefix(data, []byte(compoundFile)):
		return "", errSpreadsheet
	case document.MatchString(text):
		return "", errDocument
	case err != nil || strings.Contains(text, "\x00"):
		return "", Facts{}.Refuse("bad_file", "this is neither text nor an .xlsx workbook; save it as CSV or .xlsx")
	case charset == charmap.Windows1252:
		if at := garbled.FindStringIndex(text); at != nil {
			return "", Facts{Line: lineAt(text, at[0]), Kind: "encoding"}.Refuse("bad_file",
				"the letters come out wrong, as in %q; save the file as UTF-8 (in Excel, CSV UTF-8) or .xlsx", text[at[0]:at[1]])
		}
	}
	if strings.Contains(text, "```") {
		text = fence.ReplaceAllString(text, "")
	}
	return text, nil
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

func encodingOf(data []byte) encoding.Encoding {
	// Without a mark, UTF-16 shows in the zero half of its first Latin letters.
	zerosAt := func(i int) bool {
		return len(data) >= 4 && data[i] == 0 && data[i+2] == 0 && data[1-i] != 0 && data[3-i] != 0
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zerosAt(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zerosAt(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\ufeff")), mostlyUTF8(data):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

// mostlyUTF8 keeps one damaged letter from spoiling all the others.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			balance--
		} else if r >= utf8.RuneSelf {
			balance++
		}
	}
	return balance > 0 || utf8.Valid(data)
}
