package indexeddb

import (
	"context"
	"errors"
	"sync"
	"syscall/js"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Store is a [store.Store]. Several workers may have one database open.
type Store struct {
	store.Meter
	name   string
	onFull func()
	health store.Health
	// held has the code of each open *log.
	held sync.Map

	mu       sync.Mutex
	database js.Value
}

// Open opens the database of that name, or makes it. onFull is called whenever the browser refuses a write for lack of room.
func Open(name string, onFull func()) (*Store, error) {
	s := &Store{name: name, onFull: onFull}
	s.health.Try = s.tryWriting
	return s, s.transact("readonly", func(t transaction) error {
		s.Measured(t.total())
		return nil
	})
}

// begin connects if need be. Safari closes the connections of a page that is in the background.
func (s *Store) begin(mode string) (t transaction, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.database.Truthy() {
		if t, err := begin(s.database, mode); err == nil {
			return t, nil
		}
	}
	s.database, err = connect(s.name, migrations)
	if err != nil {
		return t, err
	}
	return begin(s.database, mode)
}

// transact runs work in a transaction. After an error that is not work's own, the next one gets a new connection.
func (s *Store) transact(mode string, work func(transaction) error) error {
	t, err := s.begin(mode)
	if err != nil {
		return err
	}
	var refusal error
	err = t.run(func(t transaction) error {
		refusal = work(t)
		return refusal
	})
	if err != nil && refusal == nil {
		_ = s.Close()
	}
	return err
}

// write runs work, which returns by how many bytes it has changed the store.
func (s *Store) write(work func(transaction) (int, error)) error {
	var growth int
	var used int64
	err := s.transact("readwrite", func(t transaction) (err error) {
		used = t.total()
		growth, err = work(t)
		switch {
		case growth > 0:
			t.call(totals, "put", used+int64(growth), bytesKey)
		case growth < 0:
			// A full browser takes a transaction only if it does nothing but delete.
			t.call(totals, "delete", bytesKey)
		}
		return err
	})
	if err == nil {
		s.Measured(used + int64(growth))
	}
	if errors.Is(err, store.ErrDiskFull) {
		s.health.Failed(growth)
		s.onFull()
	}
	return err
}

// total is the number of bytes in all logs and pictures.
func (t transaction) total() (bytes int64) {
	if noted := t.get(totals, "get", bytesKey); !noted.IsUndefined() {
		return int64(noted.Float())
	}
	for _, text := range all(t.get(tables, "getAll")) {
		row, _ := decodeTable(text) // a damaged one counts for nothing
		bytes += row.Size
	}
	for _, use := range all(t.get(uses, "getAll")) {
		bytes += int64(use.Get("size").Int())
	}
	return bytes
}

func (s *Store) tryWriting(_ context.Context, size int) error {
	const key = "trial"
	err := s.transact("readwrite", func(t transaction) error {
		t.call(totals, "put", toJS(make([]byte, size)), key)
		return nil
	})
	return errors.Join(err, s.transact("readwrite", func(t transaction) error {
		t.call(totals, "delete", key)
		return nil
	}))
}

// Ping implements [store.Store].
func (s *Store) Ping(ctx context.Context) error {
	if err := s.transact("readonly", func(transaction) error { return nil }); err != nil {
		return err
	}
	return s.health.Check(ctx)
}

// Close implements [store.Store].
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.database.Truthy() {
		s.database.Call("close")
		s.database = js.Undefined()
	}
	return nil
}
