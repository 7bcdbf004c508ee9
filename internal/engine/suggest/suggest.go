// Package suggest finds the word that somebody probably meant.
package suggest

import (
	"fmt"
	"strings"
)

// Hint is ` (did you mean "x"?)` for the nearest of known, or "" if none is near.
func Hint(typed string, known []string) string {
	const longest = 40
	if typed == "" || len(typed) > longest {
		return ""
	}
	word := []rune(strings.ToLower(typed))
	nearest, least := "", len(word)/3+2
	for _, candidate := range known {
		d := distance(word, []rune(candidate))
		if len(word) >= 3 && strings.HasPrefix(candidate, string(word)) {
			d = min(d, 1)
		}
		if d < least {
			nearest, least = candidate, d
		}
	}
	if nearest == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", nearest)
}

// distance is the Levenshtein distance.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			change := diagonal
			if a[i] != b[j] {
				change++
			}
			diagonal, row[j+1] = row[j+1], min(change, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
