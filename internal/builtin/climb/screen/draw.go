package screen

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/sobremesa-games/sobremesa/games/climb"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

var suits = map[climb.Colour]lipgloss.Style{
	climb.Red: suit("231", "160"), climb.Orange: suit("234", "208"), climb.Yellow: suit("234", "226"),
	climb.Green: suit("231", "28"), climb.Blue: suit("231", "26"), climb.Purple: suit("231", "91"),
}

func suit(ink, paper string) lipgloss.Style {
	return tui.Bold.Foreground(lipgloss.Color(ink)).Background(lipgloss.Color(paper))
}

// layout is the size of a card inside its border.
type layout struct{ width, height int }

func (l layout) card(c climb.Card) string {
	face := []string{fmt.Sprintf("%d%c", c.Digit(), c.Colour())}
	if l.height > 1 {
		face = []string{fmt.Sprint(c.Digit()), tui.Centre(fmt.Sprintf("%c", c.Colour()), l.width), fmt.Sprintf("%*d", l.width, c.Digit())}
	}
	return suits[c.Colour()].Render(l.frame(face...))
}

func (l layout) frame(face ...string) string {
	edge := strings.Repeat("─", l.width)
	lines := []string{"╭" + edge + "╮"}
	for i := range l.height {
		lines = append(lines, "│"+tui.Fit(face[i%len(face)], l.width)+"│")
	}
	return strings.Join(append(lines, "╰"+edge+"╯"), "\n")
}

// row draws cards, each over its key if keyed.
func (l layout) row(cards []climb.Card, keyed bool, lowered func(climb.Card) bool) string {
	blocks := make([]string, len(cards))
	for i, c := range cards {
		blocks[i] = l.card(c)
		if lowered != nil && lowered(c) {
			blocks[i] = "\n" + blocks[i]
		} else if lowered != nil {
			blocks[i] += "\n"
		}
		if keyed && i < len(cardKeys) {
			blocks[i] += "\n" + tui.Centre(tui.Accent.Render(cardKeys[i:i+1]), l.width+2)
		}
	}
	return tui.Row(0, blocks...)
}

func (s *screen) Draw(t *tui.Table, width, height int) string {
	const leastHeight, roomyHeight, fullHand = 11, 18, 9
	size := layout{width: min(width/fullHand-2, 5), height: 1}
	if height >= roomyHeight {
		size.height = 3
	}
	middle := s.table(t, size)
	if height < leastHeight {
		middle = middle[:2] // the cards and their caption
	}
	table := tui.Stack(width, middle...)
	hand := tui.Stack(width, s.held(t, size)...)
	// The table keeps its place whether a hand is shown or not.
	const captionsAndBorders = 9
	gap := strings.Repeat("\n", max(min((height-2*size.height-captionsAndBorders)/3, 3), 0))
	return gap + table + "\n" + gap + gap + hand
}

func (s *screen) table(t *tui.Table, size layout) []string {
	v := s.view
	cards := func(set climb.Cards, keyed bool) string { return size.row(slices.Collect(set.All()), keyed, nil) }
	switch {
	case s.taking() && !s.covered:
		return []string{tui.Accent.Render("Take one of the cards that you beat"), cards(v.Beaten, true)}
	case v.Table == 0:
		return []string{"The table is empty", tui.Faint.Render(size.frame("")), tui.Faint.Render(t.Name(v.Turn) + " leads")}
	}
	task := fmt.Sprintf("Beat it with %d or %d cards", v.Table.Len(), v.Table.Len()+1)
	if v.Phase != climb.PhaseTurn {
		task = ""
	}
	return []string{t.Name(v.Last) + " played " + tui.Bold.Render(fmt.Sprint(v.Value)), cards(v.Table, false), tui.Faint.Render(task)}
}

func (s *screen) held(t *tui.Table, size layout) []string {
	switch {
	case s.seat == nobody:
		return nil
	case s.covered:
		backs := slices.Repeat([]string{tui.Faint.Render(size.frame(strings.Repeat("░", size.width)))}, s.hand.Len())
		return []string{tui.Accent.Render("Pass the keyboard to " + t.Name(s.seat)), "", tui.Row(0, backs...), "Everybody else, look away"}
	}
	hand := size.row(s.ordered(), !s.taking(), func(c climb.Card) bool { return !s.picked.Has(c) })
	return []string{s.verdict(t), hand}
}

// verdict is the line over the hand: what the picked cards come to.
func (s *screen) verdict(t *tui.Table) string {
	plays := s.plays()
	switch {
	case s.picked == 0 && len(plays) == 0 && slices.Contains(s.moves, "pass"):
		return "Nothing beats it: " + tui.KeyLabel("p", "passes")
	case s.picked == 0:
		return tui.Faint.Render(t.Name(s.seat) + "'s hand")
	case !s.picked.IsSet():
		return tui.Bad.Render("✗ A set has one colour or one digit")
	case slices.Contains(plays, s.picked):
		return tui.Good.Render(fmt.Sprintf("✓ %d", s.picked.Value())) + "  " + tui.KeyLabel("enter", "plays it")
	}
	return fmt.Sprintf("Picked: %d", s.picked.Value())
}
