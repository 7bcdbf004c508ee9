package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// panel has the players, what the game adds, and as much commentary as fits.
func (m *Model) panel(width, height int) string {
	const leastCommentary = 4
	rule := Faint.Render(strings.Repeat("─", width))
	lines := append(m.players(width, height/2), rule)
	if annotator, ok := m.screen.(Annotator); ok {
		aside := annotator.Aside(&m.table, width)
		if more := strings.Split(aside, "\n"); aside != "" && len(lines)+len(more)+leastCommentary < height {
			lines = append(append(lines, more...), rule)
		}
	}
	return strings.Join(append(lines, m.commentary(width, height-len(lines))...), "\n")
}

// seatsShown lists the seats in order, by rank at the end. Where not all fit,
// those that matter here stay: the winners, this keyboard's and the awaited.
func (m *Model) seatsShown(most int) []int {
	t := &m.table
	seats := make([]int, len(t.Players))
	for seat := range seats {
		seats[seat] = seat
	}
	if len(seats) > most {
		matters := func(seat int) int {
			return slices.Index([]bool{slices.Contains(t.Winners, seat), slices.Contains(t.Waiting, seat), t.Holds(seat), true}, true)
		}
		slices.SortStableFunc(seats, func(a, b int) int { return matters(a) - matters(b) })
		seats = seats[:most-1]
		slices.Sort(seats)
	}
	if len(t.Ranks) == len(t.Players) {
		slices.SortStableFunc(seats, func(a, b int) int { return t.Ranks[a] - t.Ranks[b] })
	}
	return seats
}

func (m *Model) players(width, most int) (lines []string) {
	t := &m.table
	for _, seat := range m.seatsShown(most) {
		before, note := m.mark(seat), m.presence(t.Players[seat])
		if annotator, ok := m.screen.(Annotator); ok {
			badge, more := annotator.Seat(t, seat)
			before, note = before+badge, strings.TrimSpace(more+" "+note)
		}
		name := t.Name(seat)
		if t.Holds(seat) {
			name = Bold.Render(name)
		}
		if wins := t.Players[seat].Wins; wins > 0 && t.Round > 1 {
			name += Faint.Render(fmt.Sprintf(" %d★", wins))
		}
		after := " " + note + Bold.Render(fmt.Sprintf(" %3s", m.score(seat)))
		lines = append(lines, Fit(before+name, width-ansi.StringWidth(after))+after)
	}
	if hidden := len(t.Players) - len(lines); hidden > 0 {
		lines = append(lines, Faint.Render(fmt.Sprintf("  and %d more", hidden)))
	}
	if waiting := t.Names()[len(t.Players):]; len(waiting) > 0 {
		lines = append(lines, Faint.Render(Fit("  Next round: "+strings.Join(waiting, ", "), width)))
	}
	return lines
}

func (m *Model) mark(seat int) string {
	switch {
	case slices.Contains(m.table.Winners, seat):
		return Good.Render("★ ")
	case slices.Contains(m.table.Waiting, seat):
		return Accent.Render("▸ ")
	}
	return "  "
}

func (m *Model) presence(p protocol.Player) string {
	switch {
	case m.session.Link == "":
		return ""
	case p.Left:
		return Faint.Render("left")
	case p.StandIn:
		return Faint.Render("stand-in")
	case p.Bot == "" && !p.Online && !p.Offline:
		return Faint.Render("away")
	}
	return ""
}

func (m *Model) score(seat int) string {
	if seat >= len(m.table.Scores) {
		return ""
	}
	return strconv.Itoa(m.table.Scores[seat])
}

// scoreLine stands for the players in a narrow window.
func (m *Model) scoreLine() string {
	const most, longestName = 5, 8
	var line strings.Builder
	for _, seat := range m.seatsShown(most) {
		line.WriteString(m.mark(seat) + ansi.Truncate(m.table.Name(seat), longestName, "…") + " " + Bold.Render(m.score(seat)) + " ")
	}
	return line.String()
}

// commentary is the latest events, with the older ones faint.
func (m *Model) commentary(width, height int) (lines []string) {
	events := m.table.Events
	for _, e := range slices.Backward(events) {
		if len(lines) >= height {
			break
		}
		// The status line gives the result, and a table at one keyboard needs no word of arrivals.
		// An undo's own event says what it took back.
		if e.Text == "" || e.Undone != 0 || e.Type == "table.over" || e.Type == "table.joined" && m.session.Link == "" {
			continue
		}
		var told []string
		for sentence := range strings.SplitSeq(text.SafeLines(e.Text), "\n") {
			for i, line := range Wrap(sentence, width-1) {
				if e.Seq != events[len(events)-1].Seq {
					line = Faint.Render(line)
				}
				told = append(told, strings.Repeat(" ", min(i, 1))+line)
			}
		}
		if len(lines)+len(told) > height {
			if len(lines) == 0 {
				return told[:height]
			}
			break
		}
		lines = append(told, lines...)
	}
	return lines
}
