package sqlite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup writes a whole, checked copy of the database in dir to a new file. It
// is safe while a server uses the folder.
func Backup(ctx context.Context, dir, file string) error {
	return copyDatabase(ctx, filepath.Join(dir, FileName), file)
}

// Restore puts a backup into a data folder that has no database.
func Restore(ctx context.Context, file, dir string) error {
	lock, err := lockFolder(dir)
	if err != nil {
		return err
	}
	target := filepath.Join(dir, FileName)
	// A log left over from another database would be played into this one.
	for _, path := range []string{target, target + "-wal"} {
		if _, err := os.Stat(path); err == nil {
			return errors.Join(fmt.Errorf("%s exists: restore into another folder, or move the old one away", path), lock.Unlock())
		}
	}
	return errors.Join(copyDatabase(ctx, file, target), lock.Unlock())
}

// copyDatabase names the copy only once it is whole, so one that was broken off is never taken for good.
func copyDatabase(ctx context.Context, from, to string) error {
	if info, err := os.Stat(from); err != nil {
		return fmt.Errorf("there is no database to copy: %w", err)
	} else if info.IsDir() {
		return fmt.Errorf("%s is a folder, not a database", from)
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s: %w, and a copy overwrites nothing", to, os.ErrExist)
	}
	// SQLite would read a name that starts with "file:" as a URI.
	to, err := filepath.Abs(to)
	if err != nil {
		return err
	}
	out, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".partial")
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(to), errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(out.Name()) }()
	if err := errors.Join(fill(ctx, out, from), out.Close()); err != nil {
		return err
	}
	if err := os.Rename(out.Name(), to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_, _ = folder.Sync(), folder.Close() // Windows cannot sync a folder
	}
	return nil
}

func fill(ctx context.Context, out *os.File, from string) error {
	source, err := connect(from, "mode=ro")
	if err != nil {
		return err
	}
	_, err = source.ExecContext(ctx, `VACUUM INTO ?`, out.Name())
	if err = errors.Join(err, source.Close()); err != nil {
		return fmt.Errorf("copying %s: %w", from, err)
	}
	if err := check(ctx, out.Name()); err != nil {
		return fmt.Errorf("%s is not a sound Sobremesa database: %w", from, err)
	}
	return out.Sync()
}

func check(ctx context.Context, path string) (err error) {
	db, err := connect(path, "mode=ro")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errors.New(verdict)
	}
	rows, err := column[[]byte](db, `SELECT appends FROM recent`)
	for i := 0; i < len(rows) && err == nil; i++ {
		_, err = decodeRow(rows[i])
	}
	return err
}
