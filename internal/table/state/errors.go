package state

import "github.com/sobremesa-games/sobremesa/game"

// Refusals that the table gives too.
var (
	ErrUnauthorized = game.Refuse("unauthorized", "this needs the token of a seat at this table")
	ErrNotHost      = game.Refuse("not_host", "only the host can do that")
	ErrSeatGone     = game.Refuse("unauthorized", "the seat that this join was given is no longer its own")
	ErrTooLate      = game.Refuse("no_race", "too late: that race is over")
)

var (
	errNotStarted = game.Refuse("not_started", "the game has not started yet")
	errStarted    = game.Refuse("already_started", "the game has already started")
	errBadEntropy = game.Refuse("bad_request", "entropy is 1 to 128 printable ASCII characters")
)
