package sheet

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding/htmlindex"
)

var (
	errNotText  = Facts{}.Refuse("bad_file", "this is neither text nor an .xlsx workbook; save it as CSV or .xlsx, or choose its encoding if it is UTF-16")
	errEncoding = Facts{Kind: "encoding"}.Refuse("bad_file", "the file's encoding is not known; choose it, or "+saveAsUTF8)

	// markup begins a web page, or a piece of one. A list may well begin with another tag, such as <b>.
	markup = regexp.MustCompile(`(?i)^\s*<(?:\?xml|!doctype|html|table|[ou]l[ >])`)
	// fence stands around text that was copied from a chat or a README.
	fence    = regexp.MustCompile("(?m)^```[a-z]* *$")
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

const saveAsUTF8 = "save the file as UTF-8 (in Excel, CSV UTF-8) or .xlsx"

// decode returns a file's text with "\n" at each line's end, and the encoding's name.
func decode(data []byte, chosen string) (string, string, error) {
	charset, err := htmlindex.Get(cmp.Or(chosen, guessEncoding(data)))
	switch {
	case err != nil && chosen != "":
		return "", "", Facts{}.Refuse("bad_option", "%.40q is not an encoding; some are utf-8, utf-16le, windows-1251 and shift_jis", chosen)
	case err != nil && bytes.Contains(data, []byte{0}):
		return "", "", errNotText
	case err != nil:
		return "", "", errEncoding
	}
	name, _ := htmlindex.Name(charset) // it came from the index
	decoded, err := charset.NewDecoder().Bytes(data)
	text := lineEnds.Replace(string(bytes.TrimRight(bytes.TrimLeft(decoded, "\ufeff"), "\x1a")))
	switch {
	case err != nil || strings.Contains(text, "\x00"):
		return "", "", errNotText
	case markup.MatchString(text):
		return "", "", errDocument
	case strings.Contains(text, "```"):
		text = fence.ReplaceAllString(text, "")
	}
	return text, name, nil
}

// guessEncoding names the encoding of a file for which none was chosen.
func guessEncoding(data []byte) string {
	sample := sampleBytes
	switch {
	case bytes.Contains(data, []byte{0}):
		sample = 8 // UTF-16 with no mark shows only in Latin letters, and other scripts may follow
	case utf8.Valid(data):
		return "utf-8" // on a short list, the detector takes one accent for another encoding
	}
	guess := chardet.Detect(data[:min(len(data), sample)])
	return strings.TrimSuffix(guess.Charset, "-SIG") // UTF-8-SIG has a byte-order mark
}

// guessedEncoding shows the first line that a wrong guess would spoil.
func guessedEncoding(name, text string) Warning {
	first := max(strings.IndexFunc(text, isBeyondASCII), 0)
	line, _, _ := strings.Cut(text[strings.LastIndex(text[:first], "\n")+1:], "\n")
	at := Passage{Line: lineAt(text, first), Text: line}
	warning := at.Warn("encoding_guessed", "the file is not Unicode, and was read as "+name+"; if %q looks wrong, choose its encoding, or "+saveAsUTF8)
	warning.Encoding = name
	return warning
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

func isBeyondASCII(r rune) bool { return r >= utf8.RuneSelf }
