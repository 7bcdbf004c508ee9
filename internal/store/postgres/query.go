package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// timeout bounds every statement, because a cut link gives no error by itself.
const timeout = 5 * time.Second

// lender runs work on a connection: one of the pool's, or the lease's own.
type lender interface {
	lend(ctx context.Context, work func(*pgx.Conn) error) error
}

func (db *Database) lend(ctx context.Context, work func(*pgx.Conn) error) error {
	conn, err := db.pool.Acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release()
	err = work(conn.Conn())
	if conn.Conn().IsClosed() {
		// pgx spends up to 15 seconds on ending a silent connection, and it would keep its place in the pool meanwhile.
		conn.Hijack()
	}
	return err
}

func exec(ctx context.Context, on lender, sql string, args ...any) (rows int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err = on.lend(ctx, func(conn *pgx.Conn) error {
		tag, err := conn.Exec(ctx, sql, args...)
		rows = tag.RowsAffected()
		return err
	})
	return rows, explain(err)
}

func collect[T any](ctx context.Context, on lender, row pgx.RowToFunc[T], sql string, args ...any) (values []T, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err = on.lend(ctx, func(conn *pgx.Conn) (err error) {
		rows, _ := conn.Query(ctx, sql, args...) // CollectRows reports its error
		values, err = pgx.CollectRows(rows, row)
		return err
	})
	return values, explain(err)
}

// PostgreSQL's error codes.
const (
	diskFull           = "53100"
	lockNotAvailable   = "55P03"
	duplicateStatement = "42P05"
	unknownStatement   = "26000"
)

// explain names the cause, where PostgreSQL's own words would not lead to it.
func explain(err error) error {
	refused, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return err
	}
	switch refused.Code {
	case diskFull:
		return fmt.Errorf("%w on the database's server: %w", store.ErrDiskFull, err)
	case lockNotAvailable:
		return fmt.Errorf("%w; another program, such as pg_dump, is using the database: try again when it has ended", err)
	case duplicateStatement, unknownStatement:
		return fmt.Errorf("%w; behind a pooler that shares sessions, add ?default_query_exec_mode=cache_describe to the database URL", err)
	}
	return err
}

// detached is for a statement that a client may walk away from: pgx answers a
// cancelled context by closing the connection.
func detached(ctx context.Context) context.Context { return context.WithoutCancel(ctx) }
