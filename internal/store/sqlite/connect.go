package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

// ErrInUse says that another process has the data folder.
var ErrInUse = errors.New("another Sobremesa is using the data folder")

// unjournaled is how a file is written that is thrown away if anything fails.
const unjournaled = "_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)"

func lockFolder(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("making the data folder: %w", explain(err))
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	got, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("locking the data folder: %w", explain(err))
	}
	if !got {
		return nil, fmt.Errorf("%w %s: stop it, or name another folder with --data", ErrInUse, dir)
	}
	return lock, nil
}

// connect opens a file through one connection. The driver applies the query's
// pragmas again whenever it replaces that.
func connect(path, query string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(5000)&" + query}
	db, err := sql.Open("sqlite", uri.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// column returns a query's one column. After an error, that is the values before it.
func column[T any](db *sql.DB, query string, args ...any) (values []T, err error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, ofRead(err)
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var value T
		if err := rows.Scan(&value); err != nil {
			return values, err
		}
		values = append(values, value)
	}
	return values, ofRead(rows.Err())
}

// changed counts the rows that a statement wrote.
func changed(result sql.Result, err error) (int, error) {
	if err != nil {
		return 0, err
	}
	n, err := result.RowsAffected()
	return int(n), err
}
