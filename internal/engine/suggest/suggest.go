// Package suggest finds the word that somebody probably meant.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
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
		d := levenshtein.ComputeDistance(string(word), candidate)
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
