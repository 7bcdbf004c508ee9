package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// PutPicture implements [store.Store].
func (s *Store) PutPicture(_ context.Context, id string, data []byte, limit int) error {
	room, refusal := s.RoomForPictures(limit)
	stored, err := changed(s.db.Exec(`
		INSERT INTO pictures (id, used, data) SELECT ?1, ?2, ?3
		WHERE EXISTS (SELECT 1 FROM pictures WHERE id = ?1) OR (SELECT count(*) FROM pictures) < ?4
		ON CONFLICT (id) DO UPDATE SET used = excluded.used`, id, time.Now().UnixMilli(), data, room))
	if err != nil {
		s.health.Failed(len(data))
		return explain(err)
	}
	if stored == 0 {
		return refusal
	}
	return s.measure()
}

// Picture implements [store.Store].
func (s *Store) Picture(_ context.Context, id string) (data []byte, err error) {
	var used int64
	err = s.db.QueryRow(`SELECT used, data FROM pictures WHERE id = ?`, id).Scan(&used, &data)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, store.ErrNotFound
	}
	if err == nil && time.Since(time.UnixMilli(used)) > store.UseNotedEvery {
		_, _ = s.db.Exec(`UPDATE pictures SET used = ? WHERE id = ?`, time.Now().UnixMilli(), id) // a full disk still shows it
	}
	return data, explain(ofRead(err))
}
