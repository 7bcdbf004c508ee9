package indexeddb

import (
	"errors"
	"sync/atomic"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

var errTaken = errors.New("another tab has taken the table")

// log is a [store.Log]. It learns that another tab has taken its table only when it next writes.
type log struct {
	store        *Store
	code, holder string
	checkpoint   int64
	lost         atomic.Bool
	onLost       func()
}

func (l *log) Append(piece store.Piece) error {
	return l.write(func(t transaction, row table) int {
		t.append(l.code, row, piece)
		return len(piece.Data)
	})
}

func (l *log) Delete() error {
	return l.write(func(t transaction, row table) int {
		t.deleteTable(l.code)
		return -int(row.Size)
	})
}

// write runs work, unless another tab has taken the table. work returns by how many bytes it has changed the store.
func (l *log) write(work func(transaction, table) int) error {
	err := l.store.write(func(t transaction) (int, error) {
		row, err := t.table(l.code)
		if err != nil {
			return 0, err
		}
		if row.Holder != l.holder {
			return 0, errTaken
		}
		return work(t, row), nil
	})
	if errors.Is(err, errTaken) && !l.lost.Swap(true) && l.onLost != nil {
		go l.onLost()
	}
	return err
}

func (l *log) Checkpoint() int64 { return l.checkpoint }

func (l *log) Held() bool { return !l.lost.Load() }

func (l *log) OnLost(lost func()) { l.onLost = lost }

func (l *log) Close() { l.store.held.Delete(l) }
