package indexeddb

// web/tests/site-store.test.js runs these in a browser.

import (
	"crypto/rand"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

func open(t *testing.T, name string) *Store {
	s, err := Open(name, func() { t.Error("the browser is full") })
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestStore(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() store.Store {
		name := rand.Text()
		return func() store.Store { return open(t, name) }
	})
}

func TestUseKeepsAPicture(t *testing.T) {
	s := open(t, rand.Text())
	storetest.UseKeepsAPicture(t, s, func() {
		err := s.transact("readwrite", func(t transaction) error {
			for _, id := range all(t.get(uses, "getAllKeys")) {
				t.call(uses, "put", map[string]any{"size": 1, "used": time.Now().AddDate(-1, 0, 0).UnixMilli()}, id)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestATabThatLostItsTableCannotAppend(t *testing.T) {
	name := rand.Text()
	asleep, awake := open(t, name), open(t, name)
	old, err := asleep.Create(t.Context(), "BCDFG", storetest.Text("one\n"))
	if err != nil {
		t.Fatal(err)
	}
	taken, err := awake.Open(t.Context(), "BCDFG")
	if err != nil {
		t.Fatal(err)
	}
	if err := old.Append(storetest.Text("late\n")); err == nil || old.Held() {
		t.Errorf("the earlier log appended with %v, and Held is %v", err, old.Held())
	}
	if err := taken.Append(storetest.Text("two\n")); err != nil {
		t.Fatal(err)
	}
	storetest.Expect(t, asleep, "BCDFG", 0, "one\ntwo\n")
}

func TestADroppedConnectionIsMadeAgain(t *testing.T) {
	s := open(t, rand.Text())
	log, err := s.Create(t.Context(), "BCDFG", storetest.Text("one\n"))
	if err != nil {
		t.Fatal(err)
	}
	s.database.Call("close")
	if err := log.Append(storetest.Text("two\n")); err != nil {
		t.Error(err)
	}
	storetest.Expect(t, s, "BCDFG", 0, "one\ntwo\n")
}

func TestWorkThatThrowsLeavesNothing(t *testing.T) {
	s := open(t, rand.Text())
	err := s.transact("readwrite", func(t transaction) error {
		t.append("BCDFG", table{}, storetest.Text("one\n"))
		t.call("no such shelf", "count")
		return nil
	})
	if _, found := s.Open(t.Context(), "BCDFG"); err == nil || !errors.Is(found, store.ErrNotFound) {
		t.Errorf("the work gave %v, and opening its table %v", err, found)
	}
}

func TestALaterReleaseMigratesAllOrNothing(t *testing.T) {
	name := rand.Text()
	s := open(t, name)
	if _, err := s.Create(t.Context(), "BCDFG", storetest.Text("one\n")); err != nil {
		t.Fatal(err)
	}
	var found int
	addShelf := func(t transaction) {
		found = t.get(tables, "count").Int()
		t.createShelves("later")
	}
	if _, err := connect(name, slices.Concat(migrations, []migration{addShelf, addShelf})); err == nil {
		t.Error("a shelf was made twice")
	}
	storetest.Expect(t, s, "BCDFG", 0, "one\n")

	found = 0
	if _, err := connect(name, slices.Concat(migrations, []migration{addShelf})); err != nil || found != 1 {
		t.Errorf("the migration found %d tables, and gave %v", found, err)
	}
	if _, err := Open(name, nil); !errors.Is(err, ErrNewer) {
		t.Errorf("the earlier release opened it with %v", err)
	}
}

func TestAMissingChunkIsDamage(t *testing.T) {
	s := open(t, rand.Text())
	log, err := s.Create(t.Context(), "BCDFG", storetest.Text("one\n"))
	if err == nil {
		err = log.Append(storetest.Text("two\n"))
	}
	if err == nil {
		err = s.transact("readwrite", func(t transaction) error {
			t.call(chunks, "delete", []any{"BCDFG", 4})
			return nil
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Read(t.Context(), "BCDFG", 0, store.End, func([]byte) error { return nil }); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("a read across the gap: %v", err)
	}
}
