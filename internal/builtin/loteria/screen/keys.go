package screen

import (
	"fmt"
	"strings"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// doublePress is how soon a second press is taken for a slip, or for a key held down.
const doublePress = 350 * time.Millisecond

// personKeys are a person's keys for beans and for shouting.
func personKeys(t *tui.Table, person int) (bean, shout string, ok bool) {
	if len(t.Hands) == 1 {
		return "b", "space", true
	}
	return tui.PlayerKeys(person)
}

func (s *screen) Keys(t *tui.Table) (keys []tui.Key) {
	for person, hand := range t.Hands {
		bean, shout, ok := personKeys(t, person)
		if !ok {
			break
		}
		own := []tui.Key{
			{Name: shout, Help: "¡Lotería!", Do: func() { s.claim(t, person) }},
			{Name: bean, Help: "bean on called", Do: func() { catchUp(t, hand) }},
		}
		if s.view.Riddle && !s.alone() {
			own[1] = tui.Key{Name: bean, Help: "answer", Do: func() { s.chooseAnswer(t, person) }}
		} else if s.rules.Beans == loteria.BeansEarned {
			own[1] = tui.Key{Name: bean, Do: func() { t.Say("Only a right answer earns a bean") }}
		}
		if len(t.Hands) > 1 {
			own[0].Help, own[1].Help = "", ""
		}
		keys = append(keys, own...)
	}
	if s.alone() {
		keys = append(keys, s.cursorKeys(t)...)
	}
	if s.paging {
		keys = append(keys, tui.Key{Name: "down", Shown: "↓", Help: "more tablas", Do: func() { s.page++ }})
	}
	return append(keys, s.hostKeys(t)...)
}

func (s *screen) claim(t *tui.Table, person int) {
	switch own := s.seats[person]; {
	case t.Race == nil:
		t.Say("No card has been called yet")
	case s.view.Riddle && own.Answer == nil && !own.Ready:
		// The claim would be false, however well the clue was solved.
		t.Say("Answer first, and then shout")
	default:
		t.Shout(t.Hands[person].Seat, "claim")
	}
}

func catchUp(t *tui.Table, hand protocol.Held) {
	placed := false
	for _, move := range hand.Moves {
		if strings.HasPrefix(move, "mark ") {
			placed = true
			t.Play(hand.Seat, move)
		}
	}
	if !placed {
		t.Say(t.Name(hand.Seat) + " has no called card without a bean")
	}
}

func (s *screen) cursorKeys(t *tui.Table) []tui.Key {
	side := s.rules.Side
	move := func(down, right int) func() {
		return func() { s.cursor = (s.cursor/side+down+side)%side*side + (s.cursor+right+side)%side }
	}
	keys := []tui.Key{
		{Name: "left", Shown: "←↑↓→", Help: "point", Do: move(0, -1)},
		{Name: "right", Do: move(0, 1)},
		{Name: "up", Do: move(-1, 0)},
		{Name: "down", Do: move(1, 0)},
	}
	choose := tui.Key{Name: "enter", Help: "bean there", Do: func() { s.chooseAtCursor(t) }}
	switch {
	case s.view.Riddle:
		choose.Help = "answer"
		none := func() { t.PlayDuring(t.Race, t.Hands[0].Seat, answerMove(0)) }
		return append(keys, choose, tui.Key{Name: "n", Help: notOnTabla, Do: none})
	case s.rules.Beans == loteria.BeansEarned:
		choose.Help = ""
	}
	return append(keys, choose)
}

func (s *screen) chooseAtCursor(t *tui.Table) {
	switch card, seat := s.seats[0].Tablas[0][s.cursor], t.Hands[0].Seat; {
	case card == loteria.FreeCell:
		t.Say("The middle is free: it needs no bean")
	case s.view.Riddle:
		t.PlayDuring(t.Race, seat, answerMove(card))
	default:
		t.Play(seat, fmt.Sprint("mark ", card))
	}
}

// hostMoves are those for the host's key, with their labels. It makes the first that the table lists.
var hostMoves = map[string]string{"call": "next card", "reveal": "reveal", "again": "missed card", "finish": "finish", "continue": "continue"}

func (s *screen) hostKeys(t *tui.Table) []tui.Key {
	for _, move := range t.Moves {
		if hostMoves[move] == "" {
			continue
		}
		do := func() {
			if time.Since(s.tabPressed) > doublePress {
				t.Play(game.Host, move)
			}
			s.tabPressed = time.Now()
		}
		if move == "call" && t.Typed {
			do = func() { t.AskChance(game.Host, "Which card came up?", "", move) }
		}
		return []tui.Key{{Name: "tab", Help: hostMoves[move], Do: do}}
	}
	return nil
}
