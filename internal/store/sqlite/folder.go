package sqlite

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"

	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/migrate"
)

// A database gets its name only once it is whole. Until then the name has one of these after it.
const (
	newSuffix     = ".new"
	partialSuffix = ".partial"
)

// prepareFile makes the database on a first start, and otherwise checks that it
// is all there. SQLite would take an empty or missing file for a new database,
// and delete the write-ahead log beside it.
func prepareFile(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); !errors.Is(err, os.ErrNotExist) {
		return checkLength(ctx, path)
	}
	if left := partialFiles(path); len(left) > 0 {
		return fmt.Errorf("a restore into this folder was broken off: run `sobremesa restore` again, or delete %s to start with no tables", strings.Join(left, " and "))
	}
	if hasLog(path) {
		return fmt.Errorf("%w: the file is gone, but its write-ahead log is still there", store.ErrDamaged)
	}
	return createDatabase(ctx, path)
}

// partialFiles lists what restores that were killed have left.
func partialFiles(path string) (left []string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // the caller has just locked this folder
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), filepath.Base(path)+partialSuffix) {
			left = append(left, filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
	return left
}

func hasLog(path string) bool {
	info, err := os.Stat(path + "-wal")
	return err == nil && info.Size() > 0
}

func createDatabase(ctx context.Context, path string) error {
	// The file holds the seeds of running games, and SQLite would make it readable by all.
	file, err := os.OpenFile(path+newSuffix, os.O_CREATE|os.O_TRUNC|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	defer discard(file)
	db, err := connect(file.Name(), unjournaled)
	if err != nil {
		return err
	}
	err = migrate.Up(ctx, goose.DialectSQLite3, db, migrations)
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	return publish(file, path)
}

// publish makes a finished file durable under its real name.
func publish(file *os.File, path string) error {
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Windows cannot sync a folder
		_ = folder.Close()
	}
	return nil
}

// discard deletes a file, unless it was published.
func discard(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name())
}

// checkLength notices a file that was cut short, without reading all of it.
func checkLength(ctx context.Context, path string) error {
	cut := compareLength(path)
	if !errors.Is(cut, errCut) || !hasLog(path) {
		return cut
	}
	// A kill or a full disk can stop SQLite while it makes the file longer, and the log then has the rest.
	db, err := connect(path, "mode=ro")
	if err != nil {
		return err
	}
	err = errors.Join(checkPages(ctx, db, "quick_check"), db.Close())
	if isDamage(err) {
		return cut
	}
	return err
}

var errCut = fmt.Errorf("%w: the file was cut short", store.ErrDamaged)

// compareLength holds a file's length against its header: see sqlite.org/fileformat.html.
// Closing a file drops this process's locks on it, so no connection may be open.
func compareLength(path string) error {
	const magic, headerLength, pageSizeAt, pageCountAt = "SQLite format 3\x00", 100, 16, 28
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	header, err := io.ReadAll(io.LimitReader(file, headerLength))
	switch {
	case err != nil:
		return err
	case !strings.HasPrefix(magic, string(header[:min(len(header), len(magic))])):
		return fmt.Errorf("%w: the file does not start as an SQLite database does", store.ErrDamaged)
	case len(header) < headerLength:
		return fmt.Errorf("%w: the file was cut to %d bytes", store.ErrDamaged, len(header))
	}
	info, err := file.Stat()
	if err != nil {
		return err
	}
	want := int64(binary.BigEndian.Uint16(header[pageSizeAt:])) * int64(binary.BigEndian.Uint32(header[pageCountAt:]))
	if info.Size() < want {
		return fmt.Errorf("%w, to %d of its %d bytes", errCut, info.Size(), want)
	}
	return nil
}
