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
)

// Record writes the record of a table's latest finished game.
func (h *Hub) Record(ctx context.Context, code string, w io.Writer) error {
	return h.record(ctx, code, w, (*table).latestFinished)
}

// RecordSoFar writes the record of the game on the table, finished or not. It
// holds the seed, so it is only for a table in the player's own process.
func (h *Hub) RecordSoFar(ctx context.Context, code string, w io.Writer) error {
	return h.record(ctx, code, w, func(t *table) span {
		if t.game == nil {
			return t.Finished
		}
		return span{t.roundFrom, t.size}
	})
}

func (h *Hub) record(ctx context.Context, code string, w io.Writer, where func(*table) span) error {
	var s span
	err := h.ask(ctx, code, &job{readOnly: true, run: func(*table) error { return nil }}, func(t *table) error {
		if s = where(t); s.To == 0 {
			return game.Refuse("not_over", "no game at this table is over yet")
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = h.config.Store.Read(ctx, strings.ToUpper(code), s.From, func(piece []byte) error {
		piece = piece[:min(int64(len(piece)), s.To-s.From)]
		if err := writeRecord(w, piece); err != nil {
			return err
		}
		if s.From += int64(len(piece)); s.From == s.To {
			return io.EOF
		}
		return nil
	})
	if errors.Is(err, io.EOF) {
		return nil
	}
	return errors.Join(errUnavailable, err)
}

// writeRecord writes the part of some entries that belongs in a record.
func writeRecord(w io.Writer, entries []byte) error {
	var out []byte
	for line := range bytes.Lines(entries) {
		var en entry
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
