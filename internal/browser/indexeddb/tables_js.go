package indexeddb

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"syscall/js"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// table is all that is known of a log, apart from its bytes.
type table struct {
	// Holder is new with each opening, so that a tab which was asleep cannot append.
	Holder     string    `json:"holder"`
	Size       int64     `json:"size"`
	Checkpoint int64     `json:"checkpoint"`
	Started    bool      `json:"started"`
	Touched    time.Time `json:"touched"`
	Pictures   []string  `json:"pictures"`
}

func decodeTable(text js.Value) (row table, err error) {
	if text.IsUndefined() {
		return row, store.ErrNotFound
	}
	if err := json.Unmarshal([]byte(text.String()), &row); err != nil {
		return row, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	return row, nil
}

func (t transaction) table(code string) (table, error) {
	return decodeTable(t.get(tables, "get", code))
}

func (t transaction) putTable(code string, row table) {
	text, _ := json.Marshal(row) // it has nothing that could fail
	t.call(tables, "put", string(text), code)
}

func (t transaction) append(code string, row table, piece store.Piece) {
	for chunk := range slices.Chunk(piece.Data, store.MaxRead) {
		row.Size += int64(len(chunk))
		t.call(chunks, "add", toJS(chunk), []any{code, row.Size})
	}
	row.Pictures = store.Piece{Pictures: slices.Concat(row.Pictures, piece.Pictures)}.PictureIDs()
	row.Checkpoint = max(row.Checkpoint, piece.Checkpoint)
	row.Started = row.Started || piece.Started
	row.Touched = time.Now()
	t.putTable(code, row)
}

func (t transaction) deleteTable(code string) {
	t.call(tables, "delete", code)
	t.call(chunks, "delete", chunksEnding(code, 0, math.Inf(1)))
}

// chunksEnding selects the chunks that end after one position, and no later than another.
func chunksEnding(code string, after, last float64) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", []any{code, after}, []any{code, last}, true)
}

// Create implements [store.Store].
func (s *Store) Create(_ context.Context, code string, first store.Piece) (store.Log, error) {
	l := &log{store: s, code: code, holder: rand.Text(), checkpoint: first.Checkpoint}
	return s.hold(l, func(t transaction) (int, error) {
		if t.get(tables, "count", code).Int() > 0 {
			return 0, store.ErrExists
		}
		t.append(code, table{Holder: l.holder}, first)
		return len(first.Data), nil
	})
}

// Open implements [store.Store]. It takes the table from any tab that has it.
func (s *Store) Open(_ context.Context, code string) (store.Log, error) {
	l := &log{store: s, code: code, holder: rand.Text()}
	return s.hold(l, func(t transaction) (int, error) {
		row, err := t.table(code)
		if err == nil {
			row.Holder = l.holder
			l.checkpoint = row.Checkpoint
			t.putTable(code, row)
		}
		return 0, err
	})
}

func (s *Store) hold(l *log, take func(transaction) (int, error)) (store.Log, error) {
	s.held.Store(l, l.code)
	if err := s.write(take); err != nil {
		l.Close()
		return nil, err
	}
	return l, nil
}

// Read implements [store.Store].
func (s *Store) Read(ctx context.Context, code string, from, to int64, each func([]byte) error) error {
	return store.ReadInSteps(ctx, from, to, func(from, to int64) (data []byte, size int64, err error) {
		err = s.transact("readonly", func(t transaction) error {
			row, err := t.table(code)
			size = row.Size
			if err == nil && from < size {
				data = t.read(code, from, to)
			}
			return err
		})
		if errors.Is(err, store.ErrNotFound) {
			return nil, 0, nil
		}
		return data, size, err
	}, each)
}

// read returns what there is of a range, which is less than all of it if a chunk is missing.
func (t transaction) read(code string, from, to int64) (data []byte) {
	span := chunksEnding(code, float64(from), float64(to+store.MaxRead))
	ends := all(t.get(chunks, "getAllKeys", span))
	for i, chunk := range all(t.get(chunks, "getAll", span)) {
		end := int64(ends[i].Index(1).Float())
		if start := end - int64(chunk.Length()); start < to {
			data = append(data, fromJS(chunk)[max(from, start)-start:min(to, end)-start]...)
		}
	}
	return data
}

// Sweep implements [store.Store].
func (s *Store) Sweep(_ context.Context, before store.Cutoffs) (store.Swept, error) {
	return s.SweepExcept(before, nil)
}

// SweepExcept is [Store.Sweep], but keeps the tables with these codes however old they are.
func (s *Store) SweepExcept(before store.Cutoffs, spared []string) (store.Swept, error) {
	var swept store.Swept
	err := s.write(func(t transaction) (int, error) {
		var growth int
		var kept []string
		codes := all(t.get(tables, "getAllKeys"))
		for i, text := range all(t.get(tables, "getAll")) {
			row, err := decodeTable(text)
			if err != nil {
				return 0, err
			}
			code, cutoff := codes[i].String(), before.Unstarted
			if row.Started {
				cutoff = before.Started
			}
			if !row.Touched.Before(cutoff) || s.holds(code) || slices.Contains(spared, code) {
				kept = append(kept, row.Pictures...)
				continue
			}
			t.deleteTable(code)
			growth -= int(row.Size)
			swept.Tables++
		}
		count, freed := t.sweepPictures(before.Pictures, kept)
		swept.Pictures = count
		return growth - freed, nil
	})
	if err != nil {
		return store.Swept{}, err
	}
	return swept, nil
}

func (s *Store) holds(code string) bool {
	for _, held := range s.held.Range {
		if held == code {
			return true
		}
	}
	return false
}
