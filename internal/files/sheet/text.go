package sheet

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding/htmlindex"
)

var (
	errNotText  = Facts{}.Refuse("bad_file", "this is neither text nor an .xlsx workbook; save it as CSV or .xlsx")
	errEncoding = Facts{Kind: "encoding"}.Refuse("bad_file", "the file's encoding is not known; "+saveAsUTF8)

	// markup begins a web page, or a piece of one. A list may well begin with another tag, such as <b>.
	markup = regexp.MustCompile(`(?i)^\s*<(?:\?xml|!doctype|html|table|[ou]l[ >])`)
	// fence stands around text that was copied from a chat or a README.
	fence    = regexp.MustCompile("(?m)^```[a-z]* *$")
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

const saveAsUTF8 = "save the file as UTF-8 (in Excel, CSV UTF-8) or .xlsx"

// decode returns a file's text with "\n" at each line's end. If the file is not
// Unicode, a warning names the encoding that it was taken for.
func decode(data []byte) (string, []Warning, error) {
	label := "utf-8"
	hasZeros := bytes.Contains(data, []byte{0})
	if hasZeros || !utf8.Valid(data) {
		sample := sampleBytes
		if hasZeros {
			sample = 8 // UTF-16 with no mark shows only in Latin letters, and other scripts may follow
		}
		label = chardet.Detect(data[:min(len(data), sample)]).Charset
	}
	charset, err := htmlindex.Get(strings.TrimSuffix(label, "-SIG")) // UTF-8-SIG has a byte-order mark
	if err != nil && hasZeros {
		return "", nil, errNotText
	} else if err != nil {
		return "", nil, errEncoding
	}
	decoded, err := charset.NewDecoder().Bytes(data)
	text := lineEnds.Replace(string(bytes.TrimRight(bytes.TrimLeft(decoded, "\ufeff"), "\x1a")))
	switch {
	case err != nil || strings.Contains(text, "\x00"):
		return "", nil, errNotText
	case markup.MatchString(text):
		return "", nil, errDocument
	case strings.Contains(text, "```"):
		text = fence.ReplaceAllString(text, "")
	}
	name, _ := htmlindex.Name(charset) // it came from the index
	if strings.HasPrefix(name, "utf-") {
		return text, nil, nil
	}
	return text, []Warning{guessedEncoding(name, text)}, nil
}

// guessedEncoding shows the first line that a wrong guess would spoil.
func guessedEncoding(name, text string) Warning {
	first := max(strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }), 0)
	line, _, _ := strings.Cut(text[strings.LastIndex(text[:first], "\n")+1:], "\n")
	at := Passage{Line: lineAt(text, first), Text: line}
	warning := at.Warn("encoding_guessed", "the file is not Unicode, and was read as "+name+"; if %q looks wrong, "+saveAsUTF8)
	warning.Encoding = name
	return warning
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
