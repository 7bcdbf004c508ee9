package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
	codes "modernc.org/sqlite/lib"

	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/migrate"
)

var errUnreadable = errors.New("a part of it cannot be read")

// salvage copies what can be read of a database that has damaged pages. It goes
// table by table, so that a bad page costs only the tables that are on it.
func salvage(ctx context.Context, source *sql.DB, out *os.File, check TableCheck) (Report, error) {
	if _, err := source.ExecContext(ctx, `SELECT count(*) FROM sqlite_schema`); err != nil {
		return Report{}, fmt.Errorf("it is not a Sobremesa database, or its start is lost: %w", err)
	}
	if err := out.Truncate(0); err != nil {
		return Report{}, err
	}
	target, err := connect(out.Name(), unjournaled)
	if err != nil {
		return Report{}, err
	}
	s := salvager{ctx: ctx, source: source, target: target, damage: map[string]error{
		wholeFile: errors.New("it has pages that cannot be read, so tables may be missing that are not named here"),
	}}
	if err := errors.Join(s.copyAll(), target.Close()); err != nil {
		return Report{}, err
	}
	report, err := inspect(ctx, out.Name(), check, s.damage)
	if err == nil && report.Sound == 0 {
		err = fmt.Errorf("%w, and no table in it can be read", store.ErrDamaged)
	}
	return report, err
}

type salvager struct {
	ctx            context.Context
	source, target *sql.DB
	damage         map[string]error
}

func (s salvager) copyAll() error {
	if err := migrate.Up(s.ctx, goose.DialectSQLite3, s.target, migrations); err != nil {
		return err
	}
	// One transaction sees one moment of a running server.
	if _, err := s.source.Exec(`BEGIN`); err != nil {
		return err
	}
	for _, code := range s.keys("code", "tables", "chunks", "table_pictures") {
		if err := s.copyRows(tableName(code), []string{"tables", "chunks", "table_pictures"}, `code = ?`, code); err != nil {
			return err
		}
	}
	for _, id := range s.keys("id", "pictures") {
		if err := s.copyRows("picture "+id, []string{"pictures"}, `id = ?`, id); err != nil {
			return err
		}
	}
	return s.copyRows(wholeFile, []string{"recent"}, `true`)
}

// keys lists a column's values. Each way of reading them stops at its first bad page.
func (s salvager) keys(key string, tables ...string) (keys []string) {
	for _, table := range tables {
		for _, way := range []string{"ORDER BY 1", "ORDER BY 1 DESC", "NOT INDEXED"} {
			found, _ := column[string](s.source, fmt.Sprintf(`SELECT DISTINCT %s FROM %s %s`, key, table, way))
			keys = append(keys, found...)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// copyRows copies one thing's rows from each of some SQL tables, and stops at a bad page.
func (s salvager) copyRows(name string, tables []string, where string, args ...any) error {
	for _, table := range tables {
		err := s.copyRowsOf(table, where, args)
		if isDamage(err) || resultCode(err)&0xff == codes.SQLITE_CONSTRAINT {
			s.damage[name] = cmp.Or(s.damage[name], errUnreadable)
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s salvager) copyRowsOf(table, where string, args []any) error {
	rows, err := s.source.QueryContext(s.ctx, `SELECT * FROM `+table+` WHERE `+where, args...)
	if err != nil {
		return ofRead(err)
	}
	defer func() { _ = rows.Close() }()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	insert := fmt.Sprintf(`INSERT INTO %s (%s) VALUES (?%s)`, table, strings.Join(columns, ", "), strings.Repeat(", ?", len(columns)-1))
	values := make([]any, len(columns))
	pointers := make([]any, len(columns))
	for i := range values {
		pointers[i] = &values[i]
	}
	for rows.Next() {
		if err := rows.Scan(pointers...); err != nil {
			return err
		}
		if _, err := s.target.Exec(insert, values...); err != nil {
			return err
		}
	}
	return ofRead(rows.Err())
}
