package pdf

import (
	"slices"

	"golang.org/x/text/unicode/bidi"
)

// readsLeftward reports whether a text's first letter is read from right to left.
func readsLeftward(text string) bool {
	for _, char := range text {
		properties, _ := bidi.LookupRune(char)
		if class := properties.Class(); class == bidi.L || class == bidi.R || class == bidi.AL {
			return class != bidi.L
		}
	}
	return false
}

// reorder puts the runs of a line as they stand from left to right, by rule L2 of Unicode's bidirectional algorithm.
func reorder[T any](runs []T, level func(T) int) {
	highest := 0
	for _, run := range runs {
		highest = max(highest, level(run))
	}
	for least := highest; least > 0; least-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && level(runs[end]) >= least {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
