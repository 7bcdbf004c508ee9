package indexeddb

import (
	"context"
	"errors"
	"sync"
	"syscall/js"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// The shelves are IndexedDB's object stores.
const (
	// tables has a [table] as JSON for each code.
	tables = "tables"
	// chunks has the logs' bytes, under [code, the position of the chunk's end].
	chunks = "chunks"
	// pictures has the bytes of each id, and uses has its size and when it was last used.
	pictures, uses = "pictures", "uses"
	// totals has the number of bytes in all logs and pictures.
	totals, bytesKey = "totals", "bytes"
)

var shelves = []any{tables, chunks, pictures, uses, totals}

// Store is a [store.Store]. Several workers may have one database open.
type Store struct {
	store.Meter
	name   string
	onFull func()
	health store.Health
	// held has the code of each open log.
	held sync.Map

	mu       sync.Mutex
	database js.Value
}

// Open opens the database of that name, or makes it. onFull is called whenever the browser refuses a write for lack of room.
func Open(name string, onFull func()) (*Store, error) {
	s := &Store{name: name, onFull: onFull}
	s.health.Try = s.tryWriting
	return s, s.transact("readonly", func(t transaction) error {
		s.Measured(total(t))
		return nil
	})
}

func (s *Store) connect() (js.Value, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.database.Truthy() {
		return s.database, nil
	}
	err := catch(func() error {
		// Reflect throws where Get would crash: a browser that blocks storage throws at the very name.
		factory := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB")
		if !factory.Truthy() {
			return errors.New("this browser has no IndexedDB")
		}
		request := factory.Call("open", s.name, 1)
		upgrade := js.FuncOf(func(js.Value, []js.Value) any {
			for _, shelf := range shelves {
				request.Get("result").Call("createObjectStore", shelf)
			}
			return nil
		})
		defer upgrade.Release()
		request.Set("onupgradeneeded", upgrade)
		s.database = result(request)
		// Otherwise this worker would keep a later version from opening the database.
		s.database.Set("onversionchange", s.database.Get("close"))
		return nil
	})
	return s.database, err
}

// transact connects anew after a failure of the browser's, since Safari drops the connections of a page in the background.
func (s *Store) transact(mode string, work func(transaction) error) error {
	database, err := s.connect()
	if err != nil {
		return err
	}
	var refusal error
	err = transact(database, mode, func(t transaction) error {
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
		used = total(t)
		growth, err = work(t)
		if err == nil {
			t.call(totals, "put", used+int64(growth), bytesKey)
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

func total(t transaction) int64 {
	if bytes := t.get(totals, "get", bytesKey); bytes.Truthy() {
		return int64(bytes.Float())
	}
	return 0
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
