package sqlite

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t *testing.T, dir string) *Store {
	s := must(Open(t.Context(), dir))
	t.Cleanup(func() { succeed(t, s.Close()) })
	return s
}

func TestStore(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() store.Store {
		dir := filepath.Join(t.TempDir(), "años 100% #1")
		return func() store.Store { return must(Open(t.Context(), dir)) }
	})
}

func TestEachCommitIsSynced(t *testing.T) {
	s := opened(t, t.TempDir())
	s.db.SetMaxIdleConns(0) // each query gets a new connection
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "fullfsync": "1", "foreign_keys": "1"} {
		if got := must(column[string](s.db, "PRAGMA "+pragma))[0]; got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
}

func TestAFullDiskRefusesAppendsAndLosesNothing(t *testing.T) {
	s := opened(t, t.TempDir())
	log := must(s.Create(t.Context(), "FIRST", storetest.Text("a\n")))
	must(s.db.Exec("PRAGMA max_page_count = 1"))
	large := []byte(strings.Repeat("x", 1<<16) + "\n")
	if err := log.Append(store.Piece{Data: large}); !errors.Is(err, store.ErrDiskFull) {
		t.Fatalf("an append to a full disk: %v", err)
	}
	if err := s.Ping(t.Context()); !strings.Contains(fmt.Sprint(err), "the disk is full") {
		t.Errorf("health on a full disk: %v", err)
	}
	log.Close()
	log = must(s.Open(t.Context(), "FIRST"))
	storetest.Expect(t, s, "FIRST", 0, "a\n")
	must(s.db.Exec("PRAGMA max_page_count = 1000000"))
	storetest.Recovers(t, s)
	succeed(t, log.Append(store.Piece{Data: large}))
	storetest.Expect(t, s, "FIRST", 0, "a\n"+string(large))
}

func TestADatabaseFromANewerReleaseIsRefused(t *testing.T) {
	dir := t.TempDir()
	s := must(Open(t.Context(), dir))
	must(s.db.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)"))
	succeed(t, s.Close())
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "newer Sobremesa") {
		t.Errorf("opening it: %v", err)
	}
}

func TestUseKeepsAPicture(t *testing.T) {
	s := opened(t, t.TempDir())
	storetest.UseKeepsAPicture(t, s, func() { must(s.db.Exec(`UPDATE pictures SET used = used - 365 * 86400000`)) })
}

func TestAFullDiskStopsCleanlyAndKeepsWhatIsRecent(t *testing.T) {
	dir, large := t.TempDir(), strings.Repeat("x", 1<<16)+"\n"
	s := must(Open(t.Context(), dir))
	must(s.Create(t.Context(), "FIRST", storetest.Text(large))).Close()
	must(s.db.Exec("PRAGMA max_page_count = 1"))
	if s.fold() == nil {
		t.Error("a fold on a full disk succeeded")
	}
	storetest.Expect(t, s, "FIRST", 0, large)
	succeed(t, s.Close())
	storetest.Expect(t, opened(t, dir), "FIRST", 0, large)
}

func TestPingGivesUpOnABusyDatabase(t *testing.T) {
	s := opened(t, t.TempDir())
	busy := must(s.db.Conn(t.Context()))
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if err := s.Ping(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("the ping: %v", err)
	}
	succeed(t, busy.Close())
}
