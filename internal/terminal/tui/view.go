package tui

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

const (
	leastWidth, leastHeight = 44, 16
	mostWidth, mostHeight   = 132, 44
	// sideFrom is the width from which the players and the commentary stand beside the game.
	sideFrom = 78
	keyLines = 2
	// frameLines are the title, the status line and the keys.
	frameLines = 2 + keyLines
)

// View draws the whole terminal.
func (m *Model) View() tea.View { return fullScreen(m.width, m.height, m.draw) }

// fullScreen draws on no more room than is comfortable to read, in the middle.
func fullScreen(width, height int, draw func(width, height int) []string) tea.View {
	var view tea.View
	view.AltScreen = true
	if width < leastWidth || height < leastHeight {
		view.SetContent(ansi.Wrap(fmt.Sprintf("Make the window at least %d×%d.", leastWidth, leastHeight), max(width, 1), ""))
		return view
	}
	used := min(width, mostWidth)
	margin := strings.Repeat(" ", (width-used)/2)
	view.SetContent(margin + strings.Join(draw(used, min(height, mostHeight)), "\n"+margin))
	return view
}

func (m *Model) draw(width, height int) []string {
	room := height - frameLines
	body, keys := m.body(width, room), m.keys()
	if m.leaving || m.helpPage > 0 {
		keys = nil
	} else if m.table.dialog != nil {
		keys = m.table.dialog.keys()
	}
	return slices.Concat(
		[]string{m.header(width)},
		box(body, width, room),
		[]string{Fit(" "+m.status(width-1), width)},
		keyBar(keys, width),
	)
}

func titleBar(left, right string, width int) string {
	right = ansi.Truncate(right, width/2, "…")
	return Chosen.Render(" " + Fit(left, width-2-ansi.StringWidth(right)) + right + " ")
}

func (m *Model) header(width int) string {
	t := &m.table
	if t.Snapshot == nil {
		return titleBar("Sobremesa", "", width)
	}
	title := t.Game
	if g, err := m.session.Games.Find(t.Game); err == nil {
		title = g.Title
	}
	facts := []string{Decode[string](t.Setup.Options["rules"])}
	if t.Typed {
		facts = append(facts, "typed chance")
	}
	if t.Round > 1 {
		facts = append(facts, fmt.Sprintf("round %d", t.Round))
	}
	if m.session.Link != "" {
		facts = append(facts, "table "+t.Code)
	}
	return titleBar(text.Safe(title), text.Safe(strings.Join(facts, " · ")), width)
}

func (m *Model) body(width, height int) string {
	t := &m.table
	choices, choosing := t.dialog.(*list)
	switch {
	case t.Snapshot == nil:
		return ""
	case m.helpPage > 0:
		pages := m.helpPages()
		return "\n " + strings.Join(pages[min(m.helpPage, len(pages))-1], "\n ")
	case width < sideFrom && choosing:
		return choices.draw(height)
	case width < sideFrom:
		game := box(m.screen.Draw(t, width, height-2), width, height-2)
		return strings.Join(slices.Concat(game, []string{m.scoreLine()}, m.commentary(width, 1)), "\n")
	}
	// A list takes the foot of the body, where it has the whole width.
	var foot []string
	if choosing {
		foot = strings.Split(Faint.Render(strings.Repeat("─", width-2))+"\n"+choices.draw(height/2-1), "\n")
	}
	side, upper := width/3+1, height-len(foot)
	own := width - side - 2
	lines := box(m.screen.Draw(t, own, height), own, upper)
	for i, line := range box(m.panel(side-1, upper), side, upper) {
		lines[i] += Faint.Render("│ ") + line
	}
	for _, line := range foot {
		lines = append(lines, " "+line)
	}
	return strings.Join(lines, "\n")
}

const frameHelp = "After a colon you can type any move, with a name first if it is not for the player in turn, as in \"Ben: MOVE\"."

// helpPages are the game's help and all the keys, in as many pages as the window needs.
func (m *Model) helpPages() [][]string {
	width, height := min(max(m.width, leastWidth), sideFrom)-2, min(max(m.height, leastHeight), mostHeight)-frameLines-1
	lines := slices.Concat(Wrap(m.drawing.Help+"\n\n"+frameHelp+"\n", width), flowKeys(m.keys(), width))
	return slices.Collect(slices.Chunk(lines, height))
}

func (m *Model) status(width int) string {
	t := &m.table
	asked, asking := t.dialog.(*prompt)
	switch {
	case m.leaving:
		return Bad.Render("Leave the game?") + " " + KeyLabel("y", "leaves, other keys stay")
	case t.Snapshot == nil:
		return "Connecting…"
	case !m.online:
		return Bad.Render("The connection is lost; trying again…")
	case m.helpPage > 0 && m.helpPage < len(m.helpPages()):
		return "Any key shows more. The game goes on."
	case m.helpPage > 0:
		return "Any key goes back. The game goes on."
	case asking: // in a narrow window the question gives way to the answer
		line := asked.input.View()
		return ansi.TruncateLeft(line, lipgloss.Width(line)-width, "")
	case t.Fault != nil:
		return Bad.Render(text.Safe(*t.Fault))
	}
	clock := m.clock()
	return Fit(m.situation(), width-lipgloss.Width(clock)) + clock
}

// situation says whose move it is, or how the game ended.
func (m *Model) situation() string {
	t := &m.table
	switch {
	case t.notice != "":
		return Accent.Render(t.notice)
	case t.Phase == protocol.Lobby && t.Host:
		return "Start when everybody is here"
	case t.Phase == protocol.Lobby:
		return "Waiting for the host to start"
	case t.Phase == protocol.Over:
		players := t.Names()
		winners := slices.DeleteFunc(slices.Clone(t.Winners), func(seat int) bool { return seat < 0 || seat >= len(players) })
		return Good.Render("★ " + record.TellWinners(players, winners))
	case t.Settings.Paused:
		return Bold.Render("Paused")
	case t.WaitsForNextRound():
		return "You have a seat in the next round"
	}
	if hand, ok := t.Awaited(); ok {
		return Good.Render("▸ Your turn, " + t.Name(hand.Seat))
	}
	if len(t.Waiting) == 0 {
		return ""
	}
	var awaited []string
	for _, seat := range t.Waiting {
		awaited = append(awaited, t.Name(seat))
	}
	return "Waiting for " + text.List(awaited, "and")
}

// clock is the time left, as a bar that loses a cell each half second.
func (m *Model) clock() string {
	const cells = 20
	left := time.Until(m.table.Deadline).Seconds()
	if left <= 0 || m.table.Settings.Paused {
		return ""
	}
	return Accent.Render(strings.Repeat("━", min(int(math.Ceil(2*left)), cells))) + fmt.Sprintf(" %2.0f s ", math.Ceil(left))
}
