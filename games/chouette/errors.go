package chouette

import (
	"fmt"

	"github.com/sobremesa-games/sobremesa/game"
)

// StakeError refuses the stake of a challenge or a civet.
type StakeError struct {
	Stake int `json:"stake"`
	// Max is the highest stake allowed. The lowest is 1.
	Max int `json:"max"`
}

func (e *StakeError) Error() string {
	return fmt.Sprintf("the stake must be from 1 to %d, not %d", e.Max, e.Stake)
}

// Code is "bad_stake".
func (e *StakeError) Code() string { return "bad_stake" }

// Details gives clients the fields, for wording in another language.
func (e *StakeError) Details() any { return *e }

// ChallengeError says which seat cannot take part in a challenge, and why.
type ChallengeError struct {
	Seat int `json:"seat"`
	// Reason is "kata", "self", "not_in", "no_grelottine" or "no_points".
	Reason string `json:"reason"`
}

func (e *ChallengeError) Error() string {
	switch e.Reason {
	case "kata":
		return "the kata has no challenges"
	case "self":
		return "you cannot challenge yourself"
	case "not_in":
		return fmt.Sprintf("seat %d is not in the game", e.Seat)
	case "no_grelottine":
		return fmt.Sprintf("both sides of a challenge need a grelottine, and seat %d has none", e.Seat)
	}
	return fmt.Sprintf("both sides of a challenge need a score above 0, and seat %d has not", e.Seat)
}

// Code is "cannot_challenge".
func (e *ChallengeError) Code() string { return "cannot_challenge" }

// Details gives clients the fields, for wording in another language.
func (e *ChallengeError) Details() any { return *e }

func badMove(format string, args ...any) error { return game.Refuse("bad_move", format, args...) }
func notNow(format string, args ...any) error  { return game.Refuse("not_your_turn", format, args...) }

// explained is a refusal with a general code, and details that say which case of it this is.
type explained struct {
	error
	details reason
}

type reason struct {
	Reason string `json:"reason"`
	Total  int    `json:"total,omitempty"`
}

func (e *explained) Unwrap() error { return e.error }
func (e *explained) Details() any  { return e.details }

func outOfTurn(why, format string, args ...any) error {
	return &explained{notNow(format, args...), reason{Reason: why}}
}

func wrongCount(dice int) error {
	return badMove("type three dice, or one in a duel or a sirotage, not %d", dice)
}

func checkDie(die int) error {
	if die < 1 || die > faces {
		return badMove("a die shows 1 to 6, not %d", die)
	}
	return nil
}
