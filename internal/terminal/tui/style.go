package tui

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Text takes the terminal's own colours, so that it reads on light and dark
// alike. Pieces set both ink and paper. Colour is never the only signal.
var (
	Bold   = lipgloss.NewStyle().Bold(true)
	Faint  = lipgloss.NewStyle().Faint(true)
	Accent = Bold.Foreground(lipgloss.Color("166"))
	Good   = Bold.Foreground(lipgloss.Green)
	Bad    = Bold.Foreground(lipgloss.Red)
	Chosen = Accent.Reverse(true)
	// Ivory is the face of a die or a card.
	Ivory = lipgloss.NewStyle().Foreground(lipgloss.Color("234")).Background(lipgloss.Color("230"))
)

var seatColours = []string{"160", "26", "28", "127", "166", "30", "94", "55", "161", "24", "64", "88", "61", "130", "240", "22"}

// SeatStyle is a seat's own colour, as a block that stands out with no colour too.
func SeatStyle(seat int) lipgloss.Style {
	return Bold.Reverse(true).Foreground(lipgloss.Color(seatColours[wrap(seat, len(seatColours))])).Background(lipgloss.Color("231"))
}

// Fit cuts or pads one line to a width.
func Fit(line string, width int) string {
	line = ansi.Truncate(line, max(width, 0), "…")
	return line + strings.Repeat(" ", max(width-ansi.StringWidth(line), 0))
}

// Centre puts one line in the middle of a width.
func Centre(line string, width int) string {
	return Fit(strings.Repeat(" ", max(width-ansi.StringWidth(line), 0)/2)+line, width)
}

// Wrap breaks text into lines of a width.
func Wrap(words string, width int) []string {
	return strings.Split(ansi.Wrap(words, max(width, 1), ""), "\n")
}

// Stack sets blocks one under another, each in the middle of a width.
func Stack(width int, blocks ...string) string {
	var lines []string
	for _, block := range blocks {
		own := min(lipgloss.Width(block), width)
		for line := range strings.SplitSeq(block, "\n") {
			lines = append(lines, Centre(Fit(line, own), width))
		}
	}
	return strings.Join(lines, "\n")
}

// Row sets blocks side by side.
func Row(gap int, blocks ...string) string {
	var spaced []string
	for i, block := range blocks {
		if i > 0 {
			spaced = append(spaced, strings.Repeat(" ", gap))
		}
		spaced = append(spaced, block)
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, spaced...)
}

// Grid sets blocks of one size in as many columns as fit a width.
func Grid(width, gap int, blocks ...string) string {
	if len(blocks) == 0 {
		return ""
	}
	var rows []string
	for row := range slices.Chunk(blocks, max((width+gap)/max(lipgloss.Width(blocks[0])+gap, 1), 1)) {
		rows = append(rows, Row(gap, row...))
	}
	return strings.Join(rows, "\n")
}

// Window is the first of the items to show so that the focus is in the middle.
func Window(focus, shown, total int) int { return max(min(focus-shown/2, total-shown), 0) }

// box cuts or pads a block to exactly that many lines of that width.
func box(block string, width, height int) []string {
	given, lines := strings.Split(block, "\n"), make([]string, max(height, 0))
	for i := range lines {
		if i < len(given) {
			lines[i] = given[i]
		}
		lines[i] = Fit(lines[i], width)
	}
	return lines
}

var pips = [][3]string{
	{"     ", "     ", "     "},
	{"     ", "  ●  ", "     "},
	{"●    ", "     ", "    ●"},
	{"●    ", "  ●  ", "    ●"},
	{"●   ●", "     ", "●   ●"},
	{"●   ●", "  ●  ", "●   ●"},
	{"●   ●", "●   ●", "●   ●"},
}

// Die draws a die, 9 wide and 5 high: blank for 0, and with a number above 6.
func Die(value int) string {
	face := [3]string{"     ", Centre(strconv.Itoa(value), 5), "     "}
	if value >= 0 && value < len(pips) {
		face = pips[value]
	}
	return Ivory.Render("╭───────╮\n│ " + strings.Join(face[:], " │\n│ ") + " │\n╰───────╯")
}
