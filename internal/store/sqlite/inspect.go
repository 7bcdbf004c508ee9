package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// TableCheck reads one table from a store, and says what is wrong with it.
type TableCheck func(ctx context.Context, s store.Store, code string) error

// Report is what checking a copy found.
type Report struct {
	// Sound counts the tables with nothing wrong.
	Sound int
	// Damage says what is wrong, by what it is wrong with: "table BCDFG", "picture ID" or "the file".
	Damage map[string]error
}

const wholeFile = "the file"

func tableName(code string) string { return "table " + code }

func checkPages(ctx context.Context, db *sql.DB, pragma string) error {
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA `+pragma+`(1)`).Scan(&verdict); err != nil {
		return ofRead(err)
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: %s", store.ErrDamaged, verdict)
	}
	return nil
}

// inspect checks a fresh copy, and adds to the damage that is known already. It
// does not migrate, so the release that wrote the database can still restore it.
func inspect(ctx context.Context, path string, check TableCheck, known map[string]error) (Report, error) {
	report := Report{Damage: map[string]error{}}
	maps.Copy(report.Damage, known)
	db, err := connect(path, unjournaled)
	if err != nil {
		return report, err
	}
	defer func() { _ = db.Close() }()
	if err := checkPages(ctx, db, "integrity_check"); err != nil {
		return report, err
	}
	if err := readAsCurrentSchema(db); err != nil {
		return report, err
	}
	s := &Store{db: db, held: map[string]bool{}}
	if err := s.recent.mend(db, report.Damage); err != nil {
		return report, err
	}
	tables, err := column[string](db, `SELECT code FROM tables`)
	if err != nil {
		return report, err
	}
	tables = slices.AppendSeq(tables, maps.Keys(s.recent.tails))
	slices.Sort(tables)
	for _, code := range slices.Compact(tables) {
		damage := check(ctx, s, code)
		switch {
		case ctx.Err() != nil:
			return report, ctx.Err()
		case damage != nil:
			report.Damage[tableName(code)] = damage
		case report.Damage[tableName(code)] == nil:
			report.Sound++
		}
	}
	return report, checkPictures(ctx, db, report.Damage)
}

// readAsCurrentSchema lets this connection read an older schema without changing the file.
func readAsCurrentSchema(db *sql.DB) error {
	var version int
	if err := db.QueryRow(`SELECT max(version_id) FROM goose_db_version`).Scan(&version); err != nil {
		return errors.New("it is not a Sobremesa database")
	}
	known, err := migrations.ReadDir("migrations")
	switch {
	case version > len(known):
		return fmt.Errorf("the database has schema %d, from a newer Sobremesa; this one knows up to %d", version, len(known))
	case version == 1:
		_, err = db.Exec(`PRAGMA temp_store = MEMORY; CREATE TEMP VIEW tables AS SELECT *, 0 AS checkpoint FROM main.tables`)
	}
	return err
}

func checkPictures(ctx context.Context, db *sql.DB, damage map[string]error) error {
	ids, err := column[string](db, `SELECT id FROM pictures`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		var data []byte
		if err := db.QueryRowContext(ctx, `SELECT data FROM pictures WHERE id = ?`, id).Scan(&data); err != nil {
			return err
		}
		if store.PictureID(data) == id {
			continue
		}
		// While it is there, uploading the picture again would not mend it.
		damage["picture "+id] = errors.New("its bytes have changed, so it is left out")
		if _, err := db.Exec(`DELETE FROM pictures WHERE id = ?`, id); err != nil {
			return err
		}
	}
	return nil
}

// mend recalls the tails, and deletes what cannot be read of the table `recent`,
// since a server would refuse to start on that.
func (r *recent) mend(db *sql.DB, damage map[string]error) error {
	found, err := r.recallReadable(db)
	if err != nil || len(found) == 0 {
		return err
	}
	maps.Copy(damage, found)
	if _, err := db.Exec(`DELETE FROM recent`); err != nil {
		return err
	}
	for code, t := range r.tails {
		a := addition{code, t.position, store.Piece{Data: t.data, Started: t.started, Pictures: t.pictures, Checkpoint: t.checkpoint}}
		if _, err := db.Exec(`INSERT INTO recent (appends) VALUES (?)`, a.encode(nil)); err != nil {
			return err
		}
	}
	return nil
}
