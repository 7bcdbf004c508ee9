package snakes

import (
	"unicode/utf8"

	"github.com/sobremesa-games/sobremesa/game"
)

// Question is what everybody may know of a question before it is answered.
type Question struct {
	Clue string `json:"clue"`
	// Choices are four cards without their clues, of which one is right. There are none under aloud.
	Choices []Card `json:"choices,omitempty"`
	// Dice are those thrown already: under only_jumps, or if they were typed.
	Dice []int `json:"dice,omitempty"`
	// Jump is the snake or ladder that the pawn has walked to, under only_jumps.
	Jump *Jump `json:"jump,omitempty"`
}

// Tally is how many questions a seat has answered, and how many of them rightly.
type Tally struct {
	Asked int `json:"asked"`
	Right int `json:"right"`
}

// hostView is what a host who judges spoken answers is shown of the open question.
type hostView struct {
	// Answers are the cards that fit the clue.
	Answers []Card `json:"answers"`
}

// shown is the memory behind a view. A game keeps one, so that a bot's look allocates nothing.
type shown struct {
	view     View
	question Question
	choices  [choices]Card
	dice     [maxDice]int
	jump     Jump
	finished [maxSeats]int
}

func (q *quiz) View(seat int) any {
	if seat != game.Public {
		return nil
	}
	view := &q.shown.view
	*view = View{Finished: q.finishers(q.shown.finished[:]), Answered: q.tallies[:q.seats]}
	if q.turn != game.Over {
		view.Dice, view.Sixes = q.rules.Dice(q.square()), q.sixes
	}
	if q.open != nil {
		q.shown.question = q.question(&q.shown)
		view.Question, view.known = &q.shown.question, q.rightMove()
	}
	return view
}

// HostView is nil unless the host has an answer to judge.
func (q *quiz) HostView() any {
	if q.open == nil || !q.aloud() {
		return nil
	}
	return &hostView{Answers: q.answers()}
}

// Report is nil, since the view has the tallies for all to see.
func (*quiz) Report(func(seat int) bool) game.Report { return nil }

// ReadingMS lets people try a bot's question themselves, and see any answer before the next question.
func (q *quiz) ReadingMS() int {
	const question, eachLetter, longest, rightAnswer, wrongAnswer = 3000, 50, 8000, 2400, 3400
	switch {
	case q.open != nil:
		return min(question+eachLetter*utf8.RuneCountInString(q.open.text), longest)
	case q.last == answeredRight:
		return rightAnswer
	case q.last == answeredWrong:
		return wrongAnswer
	}
	return 0
}

// question describes the open one, in the memory given.
func (q *quiz) question(in *shown) Question {
	question := Question{Clue: q.open.text, Dice: append(in.dice[:0], q.thrown...)}
	if q.onlyJumps() {
		in.jump = q.jump
		question.Jump = &in.jump
	}
	if !q.aloud() {
		for place, card := range q.offered {
			in.choices[place] = q.pile.cards[card].face()
		}
		question.Choices = in.choices[:]
	}
	return question
}

// answers lists the right ones to the open question: of four choices, only the one on offer.
func (q *quiz) answers() (cards []Card) {
	if !q.aloud() {
		return []Card{q.pile.cards[q.offered[q.right]].face()}
	}
	for _, card := range q.open.right {
		cards = append(cards, q.pile.cards[card].face())
	}
	return cards
}

func (q *quiz) rightMove() Move {
	if q.aloud() {
		return newMove(moveCard, q.open.right[0]+1)
	}
	return newMove(moveAnswer, q.right+1)
}
