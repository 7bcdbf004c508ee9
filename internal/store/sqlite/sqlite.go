// Package sqlite is the default store: one file in the data folder.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"

	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/migrate"
)

// FileName is the database's name in the data folder.
const FileName = "sobremesa.db"

//go:embed migrations/*.sql
var migrations embed.FS

// Store is a [store.Store] on SQLite.
type Store struct {
	store.Meter
	db      *sql.DB
	lock    *flock.Flock
	group   store.Group[addition]
	stop    chan struct{}
	stopped sync.WaitGroup
	folding sync.Mutex

	// mu keeps the database and recent in step.
	mu     sync.Mutex
	recent recent
	held   map[string]bool
}

// Open opens or makes the database in a folder, which one process may use at a time.
func Open(ctx context.Context, dir string) (*Store, error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return nil, err
	}
	s := &Store{lock: lock, held: map[string]bool{}, stop: make(chan struct{})}
	s.group.Commit = s.commit
	path := filepath.Join(dir, FileName)
	if err := s.connect(ctx, path); err != nil {
		if s.db != nil {
			_ = s.db.Close()
		}
		return nil, errors.Join(fmt.Errorf("opening %s: %w", path, err), lock.Unlock())
	}
	s.stopped.Go(s.foldNowAndThen)
	return s, nil
}

func (s *Store) connect(ctx context.Context, path string) (err error) {
	// The file holds the seeds of running games, and SQLite would make it readable by all.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	// FULL syncs the log at each commit. On macOS only fullfsync reaches the disk.
	// The log grows while a backup reads, and without a limit would stay that large.
	s.db, err = connect(path, "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)"+
		"&_pragma=foreign_keys(1)&_pragma=journal_size_limit(33554432)")
	if err != nil {
		return err
	}
	if err := migrate.Up(ctx, goose.DialectSQLite3, s.db, migrations); err != nil {
		return err
	}
	s.recent.insert, err = s.db.PrepareContext(ctx, `INSERT INTO recent (appends) VALUES (?)`)
	if err != nil {
		return err
	}
	return errors.Join(s.recent.recall(s.db), s.measure())
}

// measure counts the pages in use. The file never shrinks, so its size would stay at the cap.
func (s *Store) measure() error {
	var used int64
	err := s.db.QueryRow(`SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).Scan(&used)
	if err == nil {
		s.Measured(used)
	}
	return err
}

// locked runs work while recent agrees with the database.
func (s *Store) locked(work func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.recent.doubtful {
		if err := s.recent.recall(s.db); err != nil {
			return err
		}
	}
	return work()
}

// Ping implements [store.Store]. A disk that hangs keeps the one connection busy.
func (s *Store) Ping(ctx context.Context) error {
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	return conn.Close()
}

// Close implements [store.Store].
func (s *Store) Close() error {
	close(s.stop)
	s.stopped.Wait()
	_ = s.fold() // on a full disk, the next start reads recent as it does after a crash
	return errors.Join(s.db.Close(), s.lock.Unlock())
}
