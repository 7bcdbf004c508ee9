package screen

import (
	"fmt"
	"slices"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// answer is a seat's answer to the clue on show.
type answer struct {
	// Card is 0 for "not on my tabla".
	Card    int
	Claimed bool
	// Right is nil until the reveal.
	Right *bool
}

const notOnTabla = "not on my tabla"

func answerMove(card int) string { return loteria.Move{Action: loteria.Answer, Number: card}.String() }

// tellAnswer says what a seat answered and, after the reveal, whether it was right.
func (r rules) tellAnswer(a *answer) string {
	said := notOnTabla
	if a.Card != 0 {
		said = r.name(a.Card)
	}
	switch {
	case a.Claimed:
		return "Shouted on: " + said
	case a.Right == nil:
		return "Answer: " + said
	case *a.Right:
		return "Right: " + said
	}
	return "Wrong: " + said
}

// cards are those on a seat's tablas, each once, by number.
func (v seatView) cards() []int {
	cards := slices.Concat(v.Tablas...)
	slices.Sort(cards)
	return slices.DeleteFunc(slices.Compact(cards), func(card int) bool { return card == loteria.FreeCell })
}

// chooseAnswer lists a person's cards, for those who have no cursor.
func (s *screen) chooseAnswer(t *tui.Table, person int) {
	seat, race := t.Hands[person].Seat, t.Race
	choice := func(label string, card int) tui.Choice {
		return tui.Choice{Label: label, Do: func() { t.PlayDuring(race, seat, answerMove(card)) }}
	}
	choices := []tui.Choice{choice("Not on my tabla", 0)}
	for _, card := range s.seats[person].cards() {
		choices = append(choices, choice(s.rules.title(card), card))
	}
	t.Choose(t.Name(seat)+", which card is it?", choices)
}

// tellTally says how many have answered, to the host alone.
func (s *screen) tellTally(t *tui.Table) string {
	tally := tui.Decode[*struct{ Answered, Right int }](t.HostView)
	switch {
	case tally == nil || t.Phase != protocol.Playing || s.view.Clue == "":
		return ""
	case s.view.Riddle:
		return fmt.Sprintf("%d of %d answered", tally.Answered, len(t.Players))
	}
	return fmt.Sprintf("%d of %d right", tally.Right, tally.Answered)
}
