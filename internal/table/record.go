package table

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// Record writes the record of a table's latest finished game.
func (h *Hub) Record(ctx context.Context, code string, w io.Writer) error {
	return h.record(ctx, code, w, (*state.State).LatestFinished)
}

// RecordSoFar writes the record of the game on the table, finished or not. It
// holds the seed, so it is only for a table in the player's own process.
func (h *Hub) RecordSoFar(ctx context.Context, code string, w io.Writer) error {
	return h.record(ctx, code, w, func(s *state.State) state.Span {
		if s.Game == nil {
			return s.Finished
		}
		return s.RoundSpan
	})
}

func (h *Hub) record(ctx context.Context, code string, w io.Writer, where func(*state.State) state.Span) error {
	s, err := look(ctx, h, code, func(t *table) (state.Span, error) { return where(t.state), nil })
	if err != nil {
		return err
	}
	if s.To == 0 {
		return game.Refuse("not_over", "no game at this table is over yet")
	}
	var unread []byte
	err = h.config.Store.Read(ctx, strings.ToUpper(code), s.From, s.To, func(data []byte) error {
		unread = append(unread, data...)
		entries := unread[:bytes.LastIndexByte(unread, '\n')+1]
		unread = unread[len(entries):]
		return writeRecord(w, entries)
	})
	if err == nil {
		return nil
	}
	return errors.Join(protocol.ErrUnavailable, err)
}

// writeRecord writes the part of some entries that belongs in a record.
func writeRecord(w io.Writer, entries []byte) error {
	var out []byte
	for line := range bytes.Lines(entries) {
		var en state.Entry
		if err := json.Unmarshal(line, &en); err != nil {
			return err
		}
		if en.Header != nil {
			out = append(out, record.Encode(*en.Header)...)
		}
		if en.Line != nil {
			out = append(out, record.Encode(*en.Line)...)
		}
	}
	_, err := w.Write(out)
	return err
}
