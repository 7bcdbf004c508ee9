//go:build full && unix

package postgres

import (
	"errors"
	"fmt"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

func TestHealthSaysWhyWritesFailAndRecoversByItself(t *testing.T) {
	s := joined(t, must(server.NewDatabase(t.Context())), "a")
	log := must(s.Create(t.Context(), "BCDFG", storetest.Text("1\n")))
	must(s.db.pool.Exec(t.Context(), `
		CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
		CREATE TRIGGER no_room BEFORE INSERT ON chunks EXECUTE FUNCTION no_room()`))
	if err := log.Append(storetest.Played("2\n")); !errors.Is(err, store.ErrDiskFull) {
		t.Errorf("an append to a full disk: %v", err)
	}
	if err := s.Ping(t.Context()); fmt.Sprint(err) != "writes are failing: the disk is full" {
		t.Errorf("health on a full disk: %v", err)
	}
	must(exec(t.Context(), s.db, `DROP TRIGGER no_room ON chunks`))
	storetest.Recovers(t, s)
	if rows := must(exec(t.Context(), s.db, `SELECT FROM chunks`)); rows != 1 {
		t.Errorf("the trial write left %d rows", rows-1)
	}
}

func TestANodeCountsWhatOthersStore(t *testing.T) {
	url := must(server.NewDatabase(t.Context()))
	a, b := joined(t, url, "a"), joined(t, url, "b")
	b.SetCap(4)
	must(a.Create(t.Context(), "BCDFG", storetest.Text("one\n")))
	if err := b.measure(t.Context()); err != nil || !b.Full() {
		t.Errorf("the other node counts %d bytes: %v", b.Used(), err)
	}
}

func TestAGapInALogIsDamage(t *testing.T) {
	s := joined(t, must(server.NewDatabase(t.Context())), "a")
	if err := must(s.Create(t.Context(), "BCDFG", storetest.Text("1\n"))).Append(storetest.Played("2\n")); err != nil {
		t.Fatal(err)
	}
	must(exec(t.Context(), s.db, `DELETE FROM chunks WHERE position = 2`))
	if err := s.Read(t.Context(), "BCDFG", 0, store.End, func([]byte) error { return nil }); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("reading it: %v", err)
	}
}
