// Package screen draws Climb in a terminal.
package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/games/climb"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/plain"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// Drawing is Climb on the full screen and in plain text.
var Drawing = tui.Drawing{
	Game:  climb.Definition.Name,
	New:   func() tui.Screen { return &screen{seat: nobody} },
	Plain: plain.Voice{Seat: tellHand},
	Help: "Get rid of your cards. A set is cards of one colour or one digit, and is worth its digits from high to low: 8 and 2 are 82.\n\n" +
		"Lead one card, or your whole hand if it is a set. Beat a set with a higher one of as many cards or one more, " +
		"and then take one of the beaten cards. When somebody goes out, each card left costs a point, and the lowest total wins.",
}

const (
	nobody = -1
	// cardKeys are the home row, which has a key for each card of a full hand.
	cardKeys = "asdfghjkl"
)

func tellHand(s plain.Scene) string {
	view, hand := tui.Decode[climb.View](s.View), tui.Decode[climb.PrivateView](s.Private).Hand
	if s.Seat < 0 || s.Seat >= len(s.Names) {
		return ""
	}
	told := fmt.Sprintf("%s's hand: %s\n", s.Names[s.Seat], hand)
	switch {
	case view.Phase == climb.PhaseTake:
		return told + fmt.Sprintf("Take one of %s", view.Beaten)
	case view.Table == 0:
		return told + "The table is empty: lead, as in \"play r7\""
	}
	return told + fmt.Sprintf("To beat: %s (%d). Play %d or %d cards, or pass", view.Table, view.Value, view.Table.Len(), view.Table.Len()+1)
}

type screen struct {
	view climb.View
	// seat is whose hand is held, and moves what it may do.
	seat  int
	hand  climb.Cards
	moves []string
	// covered hides the hand while the keyboard goes to the next person.
	covered  bool
	picked   climb.Cards
	hints    int
	byColour bool
	// took is the seq at which a lone card was last taken for the player.
	took int
}

func (s *screen) Update(t *tui.Table, _ []protocol.Event) {
	s.view = tui.Decode[climb.View](t.View)
	held, ok := t.Awaited()
	if len(t.Hands) == 1 {
		held = t.Hands[0]
	} else if !ok {
		held = protocol.Held{Seat: nobody}
	}
	if held.Seat != s.seat {
		s.covered = len(t.Hands) > 1
	}
	hand := tui.Decode[climb.PrivateView](held.Private).Hand
	if hand != s.hand {
		s.picked = 0
	}
	s.seat = held.Seat
	s.hand = hand
	s.moves = held.Moves
	s.hints = 0
	if s.taking() && len(s.moves) == 1 && s.took != t.Seq && !t.Settings.Paused && !t.Typed {
		s.took = t.Seq
		t.Play(s.seat, s.moves[0])
	}
}

func (s *screen) taking() bool { return s.view.Phase == climb.PhaseTake && len(s.moves) > 0 }

func (s *screen) ordered() []climb.Card {
	cards := slices.Collect(s.hand.All())
	if s.byColour {
		slices.SortStableFunc(cards, func(a, b climb.Card) int { return cmp.Compare(a.Colour(), b.Colour()) })
	}
	return cards
}

func (s *screen) Keys(t *tui.Table) []tui.Key {
	switch {
	case s.seat == nobody:
		return nil
	case s.covered:
		return []tui.Key{{Name: "space", Help: "show my hand", Do: func() { s.covered = false }}}
	case s.taking():
		return keysFor(slices.Collect(s.view.Beaten.All()), "take", func(c climb.Card) { t.Play(s.seat, "take "+c.String()) })
	}
	keys := keysFor(s.ordered(), "pick", func(c climb.Card) { s.picked ^= climb.CardsOf(c) })
	// Out of turn p does nothing, so that a late pass does not pause the game.
	pass := tui.Key{Name: "p", Do: func() {}}
	if slices.Contains(s.moves, "pass") {
		pass.Help, pass.Do = "pass", func() { s.picked = 0; t.Play(s.seat, "pass") }
	}
	if len(s.plays()) > 0 {
		keys = append(keys, tui.Key{Name: "enter", Help: "play", Do: func() { s.play(t) }}, tui.Key{Name: "tab", Help: "suggest", Do: s.suggest})
	}
	return append(keys, pass, tui.Key{Name: "o", Help: "order", Do: func() { s.byColour = !s.byColour }})
}

func keysFor(cards []climb.Card, help string, do func(climb.Card)) (keys []tui.Key) {
	for i, card := range cards[:min(len(cards), len(cardKeys))] {
		keys = append(keys, tui.Key{Name: cardKeys[i : i+1], Do: func() { do(card) }})
	}
	if len(keys) > 0 {
		keys[0].Help, keys[0].Shown = help, "letter"
	}
	return keys
}

func (s *screen) play(t *tui.Table) {
	if s.picked == 0 {
		t.Say("Pick cards first, with the letters under them")
		return
	}
	t.Play(s.seat, "play "+s.picked.String())
}

// plays are the sets that may be played, lowest first.
func (s *screen) plays() (sets []climb.Cards) {
	for _, move := range s.moves {
		if cards, ok := strings.CutPrefix(move, "play "); ok {
			if set, err := climb.ParseCards(cards); err == nil {
				sets = append(sets, set)
			}
		}
	}
	slices.SortStableFunc(sets, func(a, b climb.Cards) int { return a.Value() - b.Value() })
	return sets
}

func (s *screen) suggest() {
	plays := s.plays()
	s.picked = plays[s.hints%len(plays)]
	s.hints++
}

func (s *screen) Seat(_ *tui.Table, seat int) (badge, note string) {
	if seat >= len(s.view.Seats) {
		return "", ""
	}
	note = fmt.Sprintf("%d▮", s.view.Seats[seat].Cards)
	if s.view.Seats[seat].Passed {
		note = "pass " + note
	}
	return "", tui.Faint.Render(note)
}

func (s *screen) Aside(*tui.Table, int) string {
	if s.view.Goal == 0 {
		return "One hand; fewest cards win"
	}
	return fmt.Sprintf("Hand %d · game ends at %d", s.view.Hand, s.view.Goal)
}
