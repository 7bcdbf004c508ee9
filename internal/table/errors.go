package table

import (
	"errors"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

var (
	errNoMove     = badRequest(`"move" is needed`)
	errNoTable    = game.Refuse("not_found", "there is no table with that code")
	errStopping   = game.Refuse("unavailable", "the server is stopping; try again in a moment")
	errBusy       = game.Refuse("too_fast", "the table has more than %d requests waiting", maxQueue)
	errGameFailed = game.Refuse("game_failed", "the game's rules crashed; the server's log has the details")
	errDamaged    = game.Refuse("table_damaged", "this table cannot be read from the store; the server's log has the details")

	// errLater says that a request stays with the table, to be answered after a race.
	errLater = errors.New("answered later")
)

func badRequest(format string, args ...any) error {
	return game.Refuse("bad_request", format, args...)
}

func errHeldBy(p *state.Player) error {
	return game.Refuse("held", "%s has asked for a moment", p.Name)
}

func errPresent(p *state.Player) error {
	return game.Refuse("seat_present", "%s is still connected", p.Name)
}

// storeFailure logs what went wrong in the store, and words it for clients.
func (h *Hub) storeFailure(err error) error {
	if _, elsewhere := errors.AsType[*store.ElsewhereError](err); err == nil || elsewhere || errors.Is(err, store.ErrExists) {
		return err
	}
	if errors.Is(err, store.ErrNotFound) {
		return errNoTable
	}
	h.Stats.StoreFailures.Add(1)
	h.config.Log.Error("the store failed", "error", err)
	return protocol.ErrUnavailable
}

func (h *Hub) crashed(crash error) {
	h.Stats.Crashes.Add(1)
	h.config.Log.Error("a game's rules crashed", "error", crash)
}

// damaged logs why a table cannot be read, and words it for clients.
func (h *Hub) damaged(code string, cause error) error {
	h.config.Log.Error("a stored table is damaged", "table", code, "error", cause)
	return errDamaged
}
