// Package text prepares words for people at a terminal.
package text

import (
	"strings"
	"unicode"
)

// Safe makes one line of somebody else's text harmless to a terminal. It is
// [WithoutControls], and the marks that reorder what follows them become U+FFFD too.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		if r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069' {
			return unicode.ReplacementChar
		}
		return r
	}, WithoutControls(s))
}

// WithoutControls turns line breaks and tabs into spaces, and other control
// characters and bytes that are not UTF-8 into U+FFFD.
func WithoutControls(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\r', r == '\t', r == '\u2028', r == '\u2029':
			return ' '
		case unicode.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// SafeLines is [Safe] for text that keeps its line breaks.
func SafeLines(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = Safe(line)
	}
	return strings.Join(lines, "\n")
}
