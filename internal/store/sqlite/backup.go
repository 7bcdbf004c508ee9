package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	codes "modernc.org/sqlite/lib"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Backup writes a checked copy of the database in dir to a new file. It is safe
// while a server uses the folder. Damage is no error: the copy is kept for what
// is sound in it, and the report says what is not.
func Backup(ctx context.Context, dir, file string, check TableCheck) (Report, error) {
	return copyDatabase(ctx, filepath.Join(dir, FileName), file, check)
}

// Restore puts a backup into a data folder that has no database, and reports as [Backup] does.
func Restore(ctx context.Context, file, dir string, check TableCheck) (report Report, err error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return report, err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	target := filepath.Join(dir, FileName)
	// A log left over from another database would be played into this one.
	for _, path := range []string{target, target + "-wal"} {
		if _, err := os.Stat(path); err == nil {
			return report, fmt.Errorf("%s exists: restore into another folder, or move the old one away", path)
		}
	}
	report, err = copyDatabase(ctx, file, target, check)
	if err != nil {
		return report, err
	}
	for _, left := range partialFiles(target) {
		_ = os.Remove(left) // beside a database it only takes room
	}
	return report, nil
}

// copyDatabase names the copy only once it is whole, so one that was broken off is never taken for good.
func copyDatabase(ctx context.Context, from, to string, check TableCheck) (Report, error) {
	info, err := os.Stat(from)
	switch {
	case err != nil:
		return Report{}, fmt.Errorf("there is no database to copy: %w", err)
	case info.IsDir():
		return Report{}, fmt.Errorf("%s is a folder, not a database", from)
	case info.Size() == 0:
		return Report{}, fmt.Errorf("%s has 0 bytes, so there is nothing to copy", from)
	}
	if _, err := os.Lstat(to); err == nil {
		return Report{}, fmt.Errorf("%s: %w, and a copy overwrites nothing", to, os.ErrExist)
	}
	// SQLite would read a name that starts with "file:" as a URI.
	to, err = filepath.Abs(to)
	if err != nil {
		return Report{}, err
	}
	out, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+partialSuffix)
	if err != nil {
		return Report{}, fmt.Errorf("cannot write in %s: %w", filepath.Dir(to), explain(errors.Unwrap(err)))
	}
	defer discard(out)
	defer func() { _ = os.Remove(out.Name() + "-journal") }()
	report, err := fill(ctx, out, from, check)
	if err == nil {
		err = publish(out, to)
	}
	if err != nil {
		return Report{}, fmt.Errorf("copying %s to %s: %w", from, to, explain(err))
	}
	return report, nil
}

func fill(ctx context.Context, out *os.File, from string, check TableCheck) (report Report, err error) {
	// SQLite would read a last page that was cut short as zeros.
	cut := compareLength(from)
	if cut != nil && !isDamage(cut) {
		return report, cut
	}
	source, unchanged, err := openSource(ctx, from)
	if err != nil {
		return report, err
	}
	defer func() { _ = source.Close() }()
	_, err = source.ExecContext(ctx, `VACUUM INTO ?`, out.Name())
	if resultCode(err) == codes.SQLITE_FULL {
		err = cmp.Or(checkPages(ctx, source, "quick_check"), err) // see ofRead
	}
	if err == nil {
		report, err = inspect(ctx, out.Name(), check, nil)
	}
	if isDamage(err) || cut != nil && !hasLog(from) {
		report, err = salvage(ctx, source, out, check)
	}
	if err != nil {
		return report, err
	}
	return report, unchanged()
}

// openSource opens a database to be copied. Once it is, unchanged says whether the copy can be trusted.
func openSource(ctx context.Context, path string) (db *sql.DB, unchanged func() error, err error) {
	// With writable_schema, SQLite reads what there is of a file that was cut short.
	const readOnly = "mode=ro&_pragma=writable_schema(1)"
	before, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	db, err = connect(path, readOnly)
	if err != nil {
		return nil, nil, err
	}
	_, err = db.ExecContext(ctx, `SELECT count(*) FROM sqlite_schema`)
	primary := resultCode(err) & 0xff
	if primary != codes.SQLITE_READONLY && primary != codes.SQLITE_CANTOPEN && !errors.Is(explain(err), store.ErrDiskFull) {
		return db, func() error { return nil }, nil
	}
	_ = db.Close()

	// A reader shares an index with the server, in a file that cannot be made in
	// a folder that is read-only or full. So no server is running, and the
	// database can be read without locks.
	unlocked := "&immutable=1"
	if hasLog(path) {
		unlocked = "&vfs=unix-none&_pragma=locking_mode(EXCLUSIVE)"
	}
	db, err = connect(path, readOnly+unlocked)
	return db, func() error {
		after, err := os.Stat(path)
		if err == nil && !after.ModTime().Equal(before.ModTime()) {
			return errors.New("a server changed the database meanwhile: try again")
		}
		return err
	}, err
}
