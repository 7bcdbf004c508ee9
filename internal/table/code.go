package table

import (
	"crypto/rand"
	"strings"
)

const (
	// With no vowels a code spells no word, and with no Q it holds nothing like 0 or 1.
	codeLetters  = "BCDFGHJKLMNPRSTVWXZ"
	shortestCode = 5
	longestCode  = 10
)

func newCode(length int) string {
	// A byte from here on would favour the first letters.
	const unfairFrom = 256 - 256%len(codeLetters)
	code := make([]byte, 0, length)
	for len(code) < length {
		var b [1]byte
		_, _ = rand.Read(b[:]) // it never fails
		if int(b[0]) < unfairFrom {
			code = append(code, codeLetters[int(b[0])%len(codeLetters)])
		}
	}
	return string(code)
}

func validCode(code string) bool {
	return len(code) >= shortestCode && len(code) <= longestCode && strings.Trim(code, codeLetters) == ""
}
