package screen

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/plain"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// quiz is the part of the screen for a game with a deck.
type quiz struct {
	question *snakes.Question
	tallies  []snakes.Tally
	// verdict is the last answer, which stays until the next question.
	verdict *verdict
	// peeking says that the host has asked to see the answer. Others may share the screen.
	peeking bool
}

// verdict is what the screen reads of the event "answer".
type verdict struct {
	Seat     int
	Right    bool
	Question snakes.Question
	Answers  []snakes.Card
}

func (q *quiz) update(t *tui.Table, events []protocol.Event) {
	view := tui.Decode[snakes.View](t.View)
	q.question, q.tallies = view.Question, view.Answered
	q.peeking = q.peeking && len(events) == 0
	for _, e := range events {
		switch e.Type {
		case "answer":
			q.verdict = new(tui.Decode[verdict](e.Data))
		case "ask", "table.undo":
			q.verdict = nil
		}
	}
}

func (q *quiz) tally(seat int) string {
	if seat >= len(q.tallies) || q.tallies[seat].Asked == 0 {
		return ""
	}
	return fmt.Sprintf("✓%d/%d", q.tallies[seat].Right, q.tallies[seat].Asked)
}

func (q *quiz) keys(t *tui.Table) (keys []tui.Key) {
	move := func(seat int, move string) func() { return func() { t.Play(seat, move) } }
	hand, awaited := t.Awaited()
	if awaited && q.question.Choices != nil {
		for place := range q.question.Choices {
			number := strconv.Itoa(place + 1)
			keys = append(keys, tui.Key{Name: number, Do: move(hand.Seat, "answer "+number)})
		}
		keys[0].Shown, keys[0].Help = "1-"+strconv.Itoa(len(keys)), "answer"
	}
	if judges(t) {
		keys = append(keys,
			tui.Key{Name: "y", Help: "right", Do: move(game.Host, "right")},
			tui.Key{Name: "n", Help: "wrong", Do: move(game.Host, "wrong")},
			tui.Key{Name: "a", Help: "see the answer", Do: func() { q.peeking = !q.peeking }})
	}
	if awaited {
		keys = append(keys, tui.Key{Name: "x", Help: "pass", Do: move(hand.Seat, "pass")})
	}
	return keys
}

// judges reports whether this keyboard's host has a person's spoken answer to judge.
func judges(t *tui.Table) bool {
	if len(t.Waiting) == 0 || t.Waiting[0] < 0 || t.Waiting[0] >= len(t.Players) {
		return false
	}
	return t.Players[t.Waiting[0]].Bot == "" && rightAnswers(t.HostView) != nil
}

// lines are the open question, or else the last verdict.
func (q *quiz) lines(t *tui.Table, width int) []string {
	var lines []string
	add := func(render func(...string) string, words string) {
		for _, line := range tui.Wrap(text.Safe(words), width-2) {
			lines = append(lines, " "+render(line))
		}
	}
	asItIs := func(words ...string) string { return strings.Join(words, "") }
	switch v := q.verdict; {
	case q.question != nil:
		add(tui.Faint.Render, stakes(q.question))
		add(tui.Accent.Render, q.question.Clue)
		for place, choice := range q.question.Choices {
			add(asItIs, fmt.Sprintf("%d) %s", place+1, choice.Name))
		}
		if q.peeking {
			add(tui.Good.Render, "Answer: "+namesOf(rightAnswers(t.HostView)))
		}
	case v != nil && v.Right:
		add(tui.Good.Render, "✓ "+t.Name(v.Seat)+" is right")
		add(asItIs, v.Question.Clue+" → "+namesOf(v.Answers))
	case v != nil:
		add(tui.Bad.Render, "✗ "+t.Name(v.Seat)+" missed it")
		add(asItIs, v.Question.Clue+" → "+namesOf(v.Answers))
	}
	return lines
}

func stakes(q *snakes.Question) string {
	switch {
	case q.Jump == nil:
		return "Answer to move"
	case q.Jump.To > q.Jump.From:
		return fmt.Sprintf("Answer to climb from %d to %d", q.Jump.From, q.Jump.To)
	}
	return fmt.Sprintf("Answer, or slide from %d to %d", q.Jump.From, q.Jump.To)
}

func namesOf(cards []snakes.Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.Name
	}
	return strings.Join(names, ", or ")
}

// prompt asks for an answer in plain text. The commentary has told the question.
func prompt(s plain.Scene) string {
	switch question := tui.Decode[snakes.View](s.View).Question; {
	case question == nil:
		return ""
	case question.Choices != nil:
		return fmt.Sprintf("your answer (1 to %d, or pass):", len(question.Choices))
	}
	return "answer aloud. Host, type right or wrong (peek shows the answer):"
}

func hostAnswers(s plain.Scene) string {
	answers := rightAnswers(s.HostView)
	if answers == nil {
		return ""
	}
	return "The answer is " + text.Safe(namesOf(answers))
}

// rightAnswers are those that a host who judges spoken answers is shown. For anybody else there are none.
func rightAnswers(hostView json.RawMessage) []snakes.Card {
	return tui.Decode[struct{ Answers []snakes.Card }](hostView).Answers
}
