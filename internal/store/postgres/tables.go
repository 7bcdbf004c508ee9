package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Create implements [store.Store].
func (s *Store) Create(ctx context.Context, code string, first store.Piece) (store.Log, error) {
	l := &log{store: s, lease: s.lease.Load(), code: code, size: int64(len(first.Data)), checkpoint: first.Checkpoint}
	if !l.Held() {
		return nil, errNoLease
	}
	rows, err := exec(detached(ctx), s.db, `
		WITH made AS (
			INSERT INTO tables (code, node, fence, fence_copy, size, started, checkpoint, touched)
			VALUES ($1, $2, 0, 0, length($3::bytea), $5, $6, now()) ON CONFLICT DO NOTHING RETURNING code
		), kept AS (INSERT INTO table_pictures (code, picture) SELECT code, unnest($4::text[]) FROM made)
		INSERT INTO chunks (code, position, data) SELECT code, 0, $3 FROM made`,
		code, l.lease.id, first.Data, first.PictureIDs(), first.Started, first.Checkpoint)
	if err != nil {
		s.health.Failed(len(first.Data))
		return nil, err
	}
	if rows == 0 {
		return nil, store.ErrExists
	}
	s.Grew(len(first.Data))
	return l, nil
}

// Open implements [store.Store].
func (s *Store) Open(ctx context.Context, code string) (store.Log, error) {
	// Each further try means that another node took the table between two statements.
	for range 3 {
		l := &log{store: s, lease: s.lease.Load(), code: code}
		if !l.Held() {
			return nil, errNoLease
		}
		fence, err := s.freeFence(ctx, l)
		if err != nil {
			return nil, err
		}
		taken, err := collect(ctx, s.db, pgx.RowToStructByPos[struct{ Size, Checkpoint int64 }], `
			UPDATE tables SET node = $2, fence = fence + 1, fence_copy = fence_copy + 1
			WHERE code = $1 AND fence = $3 RETURNING size, checkpoint`, code, l.lease.id, fence)
		if err != nil {
			return nil, err
		}
		if len(taken) == 1 {
			l.fence = fence + 1
			l.size = taken[0].Size
			l.checkpoint = taken[0].Checkpoint
			return l, nil
		}
	}
	return nil, errFenced
}

// freeFence returns the fence of a table that no other node holds.
func (s *Store) freeFence(ctx context.Context, l *log) (int64, error) {
	type holding struct {
		Fence int64
		Node  *int64
		Addr  *string
	}
	found, err := collect(ctx, s.db, pgx.RowToStructByPos[holding], `
		SELECT t.fence, n.id, n.addr FROM tables t
		LEFT JOIN nodes n ON n.id = t.node AND n.id <> $2 AND n.expires > now() WHERE t.code = $1`, l.code, l.lease.id)
	switch {
	case err != nil:
		return 0, err
	case len(found) == 0:
		return 0, store.ErrNotFound
	case found[0].Node != nil:
		return 0, &store.ElsewhereError{Addr: *found[0].Addr, Alive: s.peerAlive(*found[0].Node)}
	}
	return found[0].Fence, nil
}

// Read implements [store.Store].
func (s *Store) Read(ctx context.Context, code string, from, to int64, each func([]byte) error) error {
	return s.db.read(ctx, code, from, to, each)
}

func (db *Database) read(ctx context.Context, code string, from, to int64, each func([]byte) error) error {
	type part struct {
		Size int64
		Data []byte
	}
	return store.ReadInSteps(ctx, from, to, func(from, to int64) ([]byte, int64, error) {
		found, err := collect(ctx, db, pgx.RowToStructByPos[part], `
			SELECT size, (
				SELECT string_agg(substr(data, least(greatest($2 - position, 0), length(data))::int + 1, ($3 - greatest($2, position))::int), '' ORDER BY position)
				FROM chunks
				WHERE code = $1 AND position >= (SELECT max(position) FROM chunks WHERE code = $1 AND position <= $2) AND position < $3
			) FROM tables WHERE code = $1`, code, from, to)
		if len(found) == 0 {
			return nil, 0, err
		}
		return found[0].Data, found[0].Size, err
	}, each)
}
