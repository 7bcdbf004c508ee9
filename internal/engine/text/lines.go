package text

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// List joins words as a sentence does: "a, b and c" for the conjunction "and".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Flow sets pieces side by side on lines of a width, and never breaks one.
func Flow(pieces []string, gap string, width int) (lines []string) {
	for _, piece := range pieces {
		if last := len(lines) - 1; last >= 0 && ansi.StringWidth(lines[last]+gap+piece) <= width {
			lines[last] += gap + piece
		} else {
			lines = append(lines, piece)
		}
	}
	return lines
}

// Players words how many a game is for: "2 to 6 players", or "2 players".
func Players(least, most int) string {
	switch {
	case most == 1:
		return "1 player"
	case least == most:
		return fmt.Sprintf("%d players", most)
	}
	return fmt.Sprintf("%d to %d players", least, most)
}
