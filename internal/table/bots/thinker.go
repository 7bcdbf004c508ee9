// Package bots lets a table's bots think on goroutines of their own, within a
// share of the processors, while the table goes on serving its people.
//
// A game's state is for one goroutine at a time, and its views may share memory
// with it. So bots think about a copy of the game, which replays the same record.
package bots

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

const (
	// quick is the longest thought that costs about as much as a move does, and needs no turn in the pool.
	quick = 200 * time.Microsecond
	// maxBehind is how many lines a copy may be behind before it is not worth keeping.
	maxBehind = 1000
)

// Bot is a seat, and the level that plays it.
type Bot struct {
	Seat  int
	Level game.Level
}

// Question asks bots about one position.
type Question struct {
	// Seq names the position, and comes back in the answer.
	Seq int
	// OutOfTurn are asked first, until one moves. Failing that, all of Awaited are asked.
	OutOfTurn, Awaited []Bot
	Rand               game.Rand
}

// Move is what a bot chose. MS is its reaction time, for a shout.
type Move struct {
	Seat int
	Text string
	MS   int
	// Fault stands in for the move of a bot whose search failed. The thinker is then of no more use.
	Fault *match.GuessFault
}

// Answer is the bots' choice.
type Answer struct {
	Seq   int
	Moves []Move
	// Rand goes on from the question's.
	Rand game.Rand
	// Err says that the copy could not be made, and Crash that the rules or a bot are at fault.
	Err, Crash error
}

// Thinker answers the questions about one round of one table. The table calls its methods in its turn.
type Thinker struct {
	pool *Pool
	// unseen are the lines that the copy has yet to play.
	unseen  []record.Line
	asked   bool
	answers chan Answer

	// The rest belongs to the goroutine that thinks.
	open    func() (*record.Game, error)
	game    *record.Game
	slowest time.Duration
}

// NewThinker takes the function that makes the copy, of the game as it is now.
func (p *Pool) NewThinker(open func() (*record.Game, error)) *Thinker {
	return &Thinker{pool: p, open: open, answers: make(chan Answer, 1)}
}

// Follow notes a line that the game has played, and reports whether the thinker is still of use.
func (t *Thinker) Follow(line record.Line) bool {
	t.unseen = append(t.unseen, line)
	return len(t.unseen) <= maxBehind
}

// Asked reports whether there is a question whose answer has not been taken.
func (t *Thinker) Asked() bool { return t.asked }

// Thinking reports whether that answer is still to come.
func (t *Thinker) Thinking() bool { return t.asked && len(t.answers) == 0 }

// Take returns the answer, if it is ready.
func (t *Thinker) Take() (answer Answer, ready bool) {
	select {
	case answer = <-t.answers:
		t.asked = false
		return answer, true
	default:
		return answer, false
	}
}

// Ask starts on a question, and has ready called when there is an answer to take.
func (t *Thinker) Ask(q Question, ready func()) {
	lines := t.unseen
	t.unseen, t.asked = nil, true
	go func() {
		answer := Answer{Seq: q.Seq, Rand: q.Rand}
		defer func() {
			if value := recover(); value != nil {
				answer.Crash = fmt.Errorf("%v\n%s", value, debug.Stack())
			}
			t.answers <- answer
			ready()
		}()
		isFirst := t.game == nil
		if isFirst {
			t.game, answer.Err = t.open()
		}
		switch {
		case answer.Err != nil:
		case isFirst || t.slowest > quick:
			t.pool.Run(func() { t.think(lines, q, &answer) })
		default:
			t.think(lines, q, &answer)
		}
	}()
}

func (t *Thinker) think(lines []record.Line, q Question, answer *Answer) {
	began := time.Now()
	defer func() { t.slowest = max(t.slowest, time.Since(began)) }()
	for _, line := range lines {
		if _, err := t.game.Apply(line); err != nil {
			panic("the rules are not pure: a copy of the game refuses a line: " + err.Error())
		}
	}
	for _, bot := range q.OutOfTurn {
		if t.choose(bot, answer) {
			return
		}
	}
	for _, bot := range q.Awaited {
		t.choose(bot, answer)
	}
}

// choose adds a bot's move to the answer, and reports whether it has one.
func (t *Thinker) choose(bot Bot, answer *Answer) bool {
	var d game.Decision[string]
	fault := match.CatchGuessFault(func() { d = t.game.Match.Think(bot.Level, bot.Seat, &answer.Rand) })
	if fault != nil {
		answer.Moves = append(answer.Moves, Move{Seat: bot.Seat, Fault: fault})
		return false
	}
	if d.Wait {
		return false
	}
	if _, err := t.game.Match.Check(bot.Seat, d.Move); err != nil {
		panic("the rules refuse a bot's move: " + err.Error())
	}
	answer.Moves = append(answer.Moves, Move{Seat: bot.Seat, Text: d.Move, MS: d.MS})
	return true
}
