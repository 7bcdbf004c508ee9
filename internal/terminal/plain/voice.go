// Package plain plays games a line at a time: for pipes, screen readers and
// terminals that cannot draw. It names no game.
package plain

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/terminal/layout"
)

// Scene is what a game shows at one moment, in the JSON of docs/reference.
type Scene struct {
	// Names are safe to print.
	Names         []string
	Options, View json.RawMessage
	// Seat is whose Private part this is, and negative for none.
	Seat    int
	Private json.RawMessage
	Scores  []int
	// HostView is what the game shows to the host alone.
	HostView json.RawMessage
}

// Voice is how one game puts itself in plain text. The zero Voice outlines the
// game's JSON; in any other, what is nil is left unsaid.
type Voice struct {
	// Board is the picture for everybody.
	Board func(Scene) string
	// Seat is what a person needs to see before answering.
	Seat func(Scene) string
	// Chance says what to ask for before a listed move, under typed chance.
	Chance func(s Scene, move string) Chance
	// Prompt, unless it gives "", follows a name in place of the usual question. Enter then makes no move.
	Prompt func(Scene) string
	// Host is what the host is told on typing "peek".
	Host func(Scene) string
	// Ask returns what a seat is asked while a race is open, or nil.
	Ask func(Scene) *Question

	// outlines is set for the zero Voice. Its view is printed at each change, since the game's events may say little.
	outlines bool
}

// Question is one that a seat may answer or let pass.
type Question struct {
	// Text follows the player's name.
	Text string
	// Move is the one that a reply stands for, or "".
	Move func(reply string) string
}

func (v Voice) question(seat int, scene func(seat int) Scene) *Question {
	if v.Ask == nil {
		return nil
	}
	return v.Ask(scene(seat))
}

// Chance describes the real dice or cards behind a move. The zero value is none.
type Chance struct {
	// Noun is "die" or "card".
	Noun  string
	Count int
	// Values, if any, are all that one of them can show.
	Values []int
}

func (v Voice) orGeneric() Voice {
	if v.Board != nil || v.Seat != nil {
		return v
	}
	v.outlines = true
	v.Board = func(s Scene) string { return layout.Outline(s.View, s.Names) }
	v.Seat = func(s Scene) string { return layout.Outline(s.Private, s.Names) }
	return v
}

// picture is what a seat sees, or with game.Public the board.
func (v Voice) picture(seat int, scene func(seat int) Scene) string {
	draw := v.Seat
	if seat == game.Public {
		draw = v.Board
	}
	if draw == nil {
		return ""
	}
	return draw(scene(seat))
}

// abridged shortens each run of moves with one first word to its ends, for a game that has no voice to explain them.
func (v Voice) abridged(moves []string) (short []string) {
	if !v.outlines || len(moves) <= mostMovesInQuestion {
		return moves
	}
	for len(moves) > 0 {
		first, _, _ := strings.Cut(moves[0], " ")
		run := 1
		for run < len(moves) && strings.HasPrefix(moves[run], first+" ") {
			run++
		}
		if run > 2 {
			short = append(short, moves[0]+" … "+moves[run-1])
		} else {
			short = append(short, moves[:run]...)
		}
		moves = moves[run:]
	}
	return short
}

func (v Voice) prompt(s Scene) string {
	if v.Prompt == nil {
		return ""
	}
	return v.Prompt(s)
}

// peek answers the command of that name.
func (v Voice) peek(s Scene) string {
	const nothing = "there is nothing for you to peek at"
	if v.Host == nil {
		return nothing
	}
	return cmp.Or(v.Host(s), nothing)
}

// usualMove is what Enter means among these moves: the only one, the throw, or "".
func (v Voice) usualMove(s Scene, moves []string) string {
	if v.prompt(s) != "" {
		return ""
	}
	if len(moves) == 1 || len(moves) > 1 && v.Chance != nil && v.Chance(s, moves[0]).Count > 0 {
		return moves[0]
	}
	return ""
}

// meant is the move that an answer stands for: with typed chance, bare numbers
// are those of the usual move.
func meant(answer, usual string, typed bool) string {
	if answer == "" || typed && usual != "" && answer != usual && isNumbers(answer) {
		return strings.TrimSpace(usual + " " + answer)
	}
	return answer
}
