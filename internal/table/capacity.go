package table

import (
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

const (
	// Options of up to smallOptions bytes cost less than the table itself, and are not counted.
	smallOptions = 8 << 10
	// largeOptions is how many bytes of larger ones all loaded tables may have together.
	// A table holds its options about eight times over: given, spelled out, decoded and shown.
	largeOptions = 10 << 20
)

var (
	errStorageFull = game.Refuse("storage_full", "the server has used all the storage that it is allowed; games in play can be finished")
	errNoMemory    = game.Refuse("unavailable", "the server has too many tables with large decks or boards open; try again later, or with a smaller one")
)

// makeRoomFor counts a plan's options as this table's, in place of its last, or refuses them.
func (t *table) makeRoomFor(plan state.Plan) error {
	var size int64
	for _, value := range plan.Given {
		size += int64(len(value))
	}
	if size <= smallOptions {
		size = 0
	}
	growth := size - t.optionBytes
	// The larger the options, the more room they must leave, so that a few huge decks cannot shut ordinary ones out.
	if total := t.hub.optionBytes.Add(growth); growth > 0 && total > size && total+4*size > largeOptions {
		t.hub.optionBytes.Add(-growth)
		return errNoMemory
	}
	t.optionBytes = size
	return nil
}

// requireStorage refuses what would begin something new while the store is at its cap.
func (h *Hub) requireStorage() error {
	if h.config.Store.Full() {
		return errStorageFull
	}
	return nil
}
