// Package sqlite is the default store: one file in the data folder.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"

	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/migrate"
)

// FileName is the database's name in the data folder.
const FileName = "sobremesa.db"

const afterDamage = "Move this folder away, and put a backup in its place with `sobremesa restore`, or start with no tables. " +
	"`sobremesa backup FILE --data FOLDER` saves what can still be read."

//go:embed migrations/*.sql
var migrations embed.FS

// Store is a [store.Store] on SQLite.
type Store struct {
	store.Meter
	db      *sql.DB
	lock    *flock.Flock
	group   store.Group[addition]
	health  store.Health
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
	s.health.Try = s.tryWriting
	path := filepath.Join(dir, FileName)
	if err := s.connect(ctx, path); err != nil {
		if s.db != nil {
			_ = s.db.Close()
		}
		err = fmt.Errorf("opening %s: %w", path, explain(err))
		if isDamage(err) {
			err = fmt.Errorf("%w\n%s", err, afterDamage)
		}
		return nil, errors.Join(err, lock.Unlock())
	}
	s.stopped.Go(s.foldNowAndThen)
	return s, nil
}

func (s *Store) connect(ctx context.Context, path string) (err error) {
	if err := prepareFile(ctx, path); err != nil {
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
			return explain(err)
		}
	}
	return explain(work())
}

// Ping implements [store.Store]. A disk that hangs keeps the one connection busy.
func (s *Store) Ping(ctx context.Context) error {
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	if err := conn.Close(); err != nil {
		return err
	}
	return s.health.Check(ctx)
}

// tryWriting appends to no table. recall passes over that, and the next fold deletes it.
func (s *Store) tryWriting(_ context.Context, size int) error {
	trial := addition{position: 1, Piece: store.Piece{Data: make([]byte, size)}}
	return s.locked(func() error {
		_, err := s.recent.insert.Exec(trial.encode(nil))
		return err
	})
}

// Close implements [store.Store].
func (s *Store) Close() error {
	close(s.stop)
	s.stopped.Wait()
	_ = s.fold() // on a full disk, the next start reads recent as it does after a crash
	return errors.Join(s.db.Close(), s.lock.Unlock())
}
