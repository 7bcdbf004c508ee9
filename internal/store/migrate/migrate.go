// Package migrate brings a database's schema up to date.
package migrate

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// Up applies the files in the folder "migrations" that a database lacks,
// and refuses one from a newer release. The caller keeps other processes out.
func Up(ctx context.Context, dialect goose.Dialect, db *sql.DB, files fs.FS) error {
	files, err := fs.Sub(files, "migrations")
	if err != nil {
		return err
	}
	// A program that adds games may have registered migrations for a database of its own.
	migrations, err := goose.NewProvider(dialect, db, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	if _, err := migrations.Up(ctx); err != nil {
		return fmt.Errorf("migrating the database: %w", err)
	}
	stored, known, err := migrations.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("reading the database's version: %w", err)
	}
	if stored > known {
		return fmt.Errorf("the database has schema %d, from a newer Sobremesa; this one knows up to %d", stored, known)
	}
	return nil
}
