package pdf

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/signintech/gopdf"
	"golang.org/x/text/unicode/bidi"
)

func isRightToLeft(r rune) bool {
	return unicode.In(r, unicode.Hebrew, unicode.Arabic) && unicode.IsLetter(r)
}

// readsLeftward reports whether a text's first letter is Hebrew or Arabic.
func readsLeftward(text string) bool {
	first := strings.IndexFunc(text, isRightToLeft)
	return first >= 0 && first == strings.IndexFunc(text, unicode.IsLetter)
}

// visualOrder returns a line's characters as they stand from left to right,
// with Arabic letters joined, since a PDF does neither for itself. Leftward is
// the direction of the whole text.
func visualOrder(line string, leftward bool) string {
	line = strings.TrimRight(line, " ")
	if !leftward && !strings.ContainsFunc(line, isRightToLeft) {
		return line
	}
	mark := "\u200e"
	if leftward {
		mark = "\u200f"
	}
	var paragraph bidi.Paragraph
	if _, err := paragraph.SetString(mark + line); err != nil {
		return line
	}
	order, err := paragraph.Order()
	if err != nil {
		return line
	}
	// A stretch is the runs that are read from right to left, with any numbers among them.
	var done, stretch []string
	for i := range order.NumRuns() {
		run := order.Run(i)
		text := strings.TrimPrefix(run.String(), mark)
		switch {
		case run.Direction() == bidi.RightToLeft:
			stretch = slices.Insert(stretch, 0, turned(text))
		case leftward, len(stretch) > 0 && !strings.ContainsFunc(text, unicode.IsLetter):
			stretch = slices.Insert(stretch, 0, text)
		default:
			done, stretch = slices.Concat(done, stretch, []string{text}), nil
		}
	}
	return strings.Join(append(done, stretch...), "")
}

var (
	mirrored = strings.NewReplacer("(", ")", ")", "(", "[", "]", "]", "[", "{", "}", "}", "{", "«", "»", "»", "«", "<", ">", ">", "<")

	// gopdf would make ligatures that few fonts have, of a vowel before a shadda
	// and of "Allah" without its shadda, and would join a letter to a hamza.
	vowelAndShadda = regexp.MustCompile("([\u064b-\u0650\u0670])\u0651")
	respelled      = strings.NewReplacer("\u0627\u0644\u0644\u0647", "\u0627\u0644\u0644\u0651\u0647", "\u0621", "\u200c\u0621\u200c")
)

// turned reverses a right-to-left run. Its marks then come before their letters, where fonts expect them.
func turned(run string) string {
	run = respelled.Replace(vowelAndShadda.ReplaceAllString(mirrored.Replace(run), "\u0651$1"))
	if strings.ContainsFunc(run, func(r rune) bool { return unicode.Is(unicode.Arabic, r) }) {
		return strings.ReplaceAll(gopdf.ToArabic(run), "\u200c", "")
	}
	chars := []rune(run)
	slices.Reverse(chars)
	return string(chars)
}
