package postgres

import (
	"cmp"
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// PutPicture implements [store.Store]. Uploads at the same moment may pass the limit by a few.
func (s *Store) PutPicture(ctx context.Context, id string, data []byte, limit int) error {
	room, refusal := s.RoomForPictures(limit)
	isNew, err := s.db.putPicture(detached(ctx), id, data, room)
	switch {
	case errors.Is(err, store.ErrNoRoom):
		return refusal
	case err != nil:
		s.health.Failed(len(data))
	case isNew:
		s.Grew(len(data))
	}
	return err
}

func (db *Database) putPicture(ctx context.Context, id string, data []byte, limit int) (isNew bool, err error) {
	// RETURNING sees the table as it was before the statement.
	stored, err := collect(ctx, db, pgx.RowTo[bool], `
		INSERT INTO pictures (id, used, data) SELECT $1::text, now(), $2::bytea
		WHERE EXISTS (SELECT FROM pictures WHERE id = $1) OR (SELECT count(*) FROM pictures) < $3
		ON CONFLICT (id) DO UPDATE SET used = excluded.used
		RETURNING NOT EXISTS (SELECT FROM pictures WHERE id = $1)`, id, data, limit)
	if len(stored) == 0 {
		return false, cmp.Or(err, store.ErrNoRoom)
	}
	return stored[0], err
}

// Picture implements [store.Store].
func (s *Store) Picture(ctx context.Context, id string) ([]byte, error) {
	return s.db.picture(detached(ctx), id)
}

func (db *Database) picture(ctx context.Context, id string) ([]byte, error) {
	found, err := collect(ctx, db, pgx.RowTo[[]byte], `
		WITH noted AS (UPDATE pictures SET used = now() WHERE id = $1 AND used < now() - $2::interval)
		SELECT data FROM pictures WHERE id = $1`, id, store.UseNotedEvery)
	if len(found) == 0 {
		return nil, cmp.Or(err, store.ErrNotFound)
	}
	return found[0], err
}
