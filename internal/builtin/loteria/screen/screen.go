// Package screen draws Lotería in a terminal.
package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/plain"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// Drawing is Lotería on the full screen and in plain text.
var Drawing = tui.Drawing{
	Game:  loteria.Definition.Name,
	New:   func() tui.Screen { return &screen{} },
	Plain: plain.Voice{Seat: tellTablas, Chance: chance, Ask: askClue},
	Help: "Cards are called one by one. Put a bean on each that is on your tabla, and when they make a prize's pattern, " +
		"be first to shout ¡Lotería! Nobody wins without shouting, and a false shout sits you out for a few cards.\n\n" +
		"A line is any row, column or diagonal. The bean key catches up on every called card that you have.\n\n" +
		"In a game of clues, answer before the card is revealed. If your answer makes a pattern, you may shout at once.",
}

// seatView is a seat's private part.
type seatView struct {
	Tablas [][]int
	Beans  []int
	Ready  bool
	Out    int
	Answer *answer
}

type rules struct {
	Deck  loteria.Deck
	Side  int
	Beans loteria.Beans
	// PatternNames names drawn patterns.
	PatternNames map[string]string `json:"pattern_names"`
}

func readRules(options []byte) rules {
	r := tui.Decode[rules](options)
	r.Side = max(r.Side, 1)
	return r
}

func (r rules) name(card int) string {
	if card < 1 || card > len(r.Deck) {
		return ""
	}
	return text.Safe(r.Deck[card-1].Name)
}

// label is a card's number, unless that is its name too, and then its name.
func (r rules) label(card int) (number, name string) {
	switch number, name := strconv.Itoa(card), r.name(card); {
	case card == loteria.FreeCell:
		return "★", "Free"
	case name == number:
		return number, ""
	default:
		return number, name
	}
}

// title is a card on one line.
func (r rules) title(card int) string {
	number, name := r.label(card)
	return fmt.Sprintf("%2s %s", number, name)
}

// hasBean is always true of the free cell.
func (v seatView) hasBean(card int) bool {
	return card == loteria.FreeCell || slices.Contains(v.Beans, card)
}

type screen struct {
	rules rules
	view  loteria.View
	seats []seatView // of the table's Hands
	// cursor is a cell of the one tabla of somebody who plays alone.
	cursor int
	// paging says that not all tablas fit, and page is the one of their pages on show.
	page   int
	paging bool
	// tabPressed is when the host last pressed the key that calls.
	tabPressed time.Time
}

func (s *screen) Update(t *tui.Table, _ []protocol.Event) {
	if s.rules.Deck == nil {
		s.rules = readRules(t.Options())
	}
	s.view, s.seats = tui.Decode[loteria.View](t.View), nil
	for _, hand := range t.Hands {
		s.seats = append(s.seats, tui.Decode[seatView](hand.Private))
	}
}

func (s *screen) alone() bool {
	return len(s.seats) == 1 && len(s.seats[0].Tablas) == 1 && len(s.seats[0].Tablas[0]) == s.rules.Side*s.rules.Side
}

func (*screen) Seat(*tui.Table, int) (badge, note string) { return "", "" }

// Aside lists the prizes, and who has won them.
func (s *screen) Aside(t *tui.Table, width int) string {
	var lines []string
	if tally := s.tellTally(t); tally != "" {
		lines = append(lines, tui.Accent.Render(tally))
	}
	for _, prize := range s.view.Prizes {
		var patterns, winners []string
		for _, pattern := range prize.Patterns {
			patterns = append(patterns, text.Safe(cmp.Or(s.rules.PatternNames[string(pattern)], string(pattern))))
		}
		for _, win := range prize.Wins {
			winners = append(winners, t.Name(win.Seat))
		}
		wanted := text.List(patterns, "or")
		if prize.Name != "" {
			wanted = text.Safe(prize.Name) + " (" + wanted + ")"
		}
		line := "Prize: " + tui.Bold.Render(wanted)
		if !prize.Open {
			line = tui.Faint.Render("✓ " + wanted)
		}
		if len(winners) > 0 {
			line += " · " + strings.Join(winners, ", ")
		}
		lines = append(lines, tui.Wrap(line, width)...)
	}
	return strings.Join(lines, "\n")
}
