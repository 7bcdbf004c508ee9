package sqlite

import (
	"context"
	"errors"
	"os"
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

// The backup catches a fold half done: one table filed, its rows not yet deleted.
func TestABackupTakenWhileServingRestoresWhole(t *testing.T) {
	dir, file, restored := t.TempDir(), filepath.Join(t.TempDir(), "copy.db"), t.TempDir()
	s := opened(t, dir)
	first, second := must(s.Create(t.Context(), "FIRST", storetest.Text("a\n"))), must(s.Create(t.Context(), "SECOND", storetest.Text("b\n")))
	succeed(t, s.locked(func() error { return s.recent.fold(s.db, []string{"FIRST"}) }))
	succeed(t, errors.Join(first.Append(storetest.Played("c\n")), second.Append(storetest.Played("d\n"))))
	succeed(t, Backup(t.Context(), dir, file))
	succeed(t, first.Append(storetest.Played("later\n")))

	if err := Backup(t.Context(), dir, file); !errors.Is(err, os.ErrExist) {
		t.Errorf("a backup over another: %v", err)
	}
	if err := Restore(t.Context(), file, dir); !errors.Is(err, ErrInUse) {
		t.Errorf("a restore under a running server: %v", err)
	}
	succeed(t, Restore(t.Context(), file, restored))
	if err := Restore(t.Context(), file, restored); err == nil {
		t.Error("a restore over a database was allowed")
	}
	again := opened(t, restored)
	storetest.Expect(t, again, "FIRST", 0, "a\nc\n")
	storetest.Expect(t, again, "SECOND", 0, "b\nd\n")
}

func TestRestoringWhatIsNoBackupLeavesNothing(t *testing.T) {
	for _, content := range []string{"", "my holiday notes"} {
		file, dir := filepath.Join(t.TempDir(), "notes"), t.TempDir()
		succeed(t, os.WriteFile(file, []byte(content), 0o600))
		if err := Restore(t.Context(), file, dir); err == nil || !strings.Contains(err.Error(), file) {
			t.Errorf("restoring %q: %v", content, err)
		}
		if left := must(filepath.Glob(filepath.Join(dir, FileName+"*"))); left != nil {
			t.Errorf("%v was left behind", left)
		}
	}
}

func TestAFullDiskRefusesAppendsAndLosesNothing(t *testing.T) {
	s := opened(t, t.TempDir())
	log := must(s.Create(t.Context(), "FIRST", storetest.Text("a\n")))
	must(s.db.Exec("PRAGMA max_page_count = 1"))
	large := []byte(strings.Repeat("x", 1<<16) + "\n")
	if err := log.Append(store.Piece{Data: large}); err == nil {
		t.Fatal("an append to a full disk succeeded")
	}
	log.Close()
	log = must(s.Open(t.Context(), "FIRST"))
	storetest.Expect(t, s, "FIRST", 0, "a\n")
	must(s.db.Exec("PRAGMA max_page_count = 1000000"))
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
