package sqlite

import (
	"errors"
	"fmt"
	"syscall"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// resultCode is SQLite's extended result code in an error, or 0. Its low byte is the primary code.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code()
	}
	return 0
}

func isDamage(err error) bool {
	primary := resultCode(err) & 0xff
	return primary == codes.SQLITE_CORRUPT || primary == codes.SQLITE_NOTADB || errors.Is(err, store.ErrDamaged)
}

// ofRead corrects the error of a statement that only reads. SQLite says "full"
// when a damaged page points past the largest database that there can be.
func ofRead(err error) error {
	if resultCode(err) == codes.SQLITE_FULL {
		return fmt.Errorf("%w: a page points outside the file", store.ErrDamaged)
	}
	return err
}

// explain puts the cause in plain words, where SQLite says "disk I/O error" or "malformed".
func explain(err error) error {
	code := resultCode(err)
	switch {
	case errors.Is(err, store.ErrDiskFull), errors.Is(err, store.ErrDamaged):
		return err
	case code == codes.SQLITE_FULL, code == codes.SQLITE_IOERR_SHMSIZE:
		return store.ErrDiskFull
	case errors.Is(err, syscall.ENOSPC):
		return fmt.Errorf("%w: %w", store.ErrDiskFull, err)
	case code == codes.SQLITE_IOERR_WRITE:
		return errors.New("the disk refused a write: it is full for this user (a quota or a limit on file size), or it is failing")
	case isDamage(err):
		return fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	return err
}
