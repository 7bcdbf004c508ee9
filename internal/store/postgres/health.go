package postgres

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Ping implements [store.Store].
func (s *Store) Ping(ctx context.Context) error {
	if !s.lease.Load().live() {
		return errNoLease
	}
	if _, err := exec(ctx, s.db, `SELECT`); err != nil {
		return err
	}
	return s.health.Check(ctx)
}

// tryWriting writes rows where appends go, under no table's code, and deletes
// them in the same commit. Its error names no host or user.
func (s *Store) tryWriting(ctx context.Context, size int) error {
	// PostgreSQL would keep longer values in another file than it keeps moves in.
	const rowLength = 1000
	noise := make([]byte, size)
	rand.Read(noise)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := s.db.lend(ctx, func(conn *pgx.Conn) error {
		var batch pgx.Batch // it runs as one transaction
		code := "trial " + rand.Text()
		batch.Queue(`INSERT INTO chunks (code, position, data) SELECT $1, place, data FROM unnest($2::bytea[]) WITH ORDINALITY AS t (data, place)`,
			code, slices.Collect(slices.Chunk(noise, rowLength)))
		batch.Queue(`DELETE FROM chunks WHERE code = $1`, code)
		return conn.SendBatch(ctx, &batch).Close()
	})
	refused, answered := errors.AsType[*pgconn.PgError](err)
	_, unreachable := errors.AsType[*pgconn.ConnectError](err)
	switch {
	case err == nil:
		return nil
	case !answered || unreachable:
		return errors.New("the database does not answer")
	case refused.Code == diskFull:
		return store.ErrDiskFull
	}
	return errors.New(refused.Message)
}
