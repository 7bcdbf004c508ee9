package sqlite

import (
	"cmp"
	"context"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Sweep implements [store.Store].
func (s *Store) Sweep(ctx context.Context, before store.Cutoffs) (swept store.Swept, err error) {
	// A table that is still in recent would come back from there.
	if err := s.fold(); err != nil {
		return swept, explain(err)
	}
	swept.Tables, err = s.deleteEach(ctx, "code", s.tableInUse,
		`tables WHERE (started = 0 AND touched < ? OR started = 1 AND touched < ?)`, before.Unstarted.UnixMilli(), before.Started.UnixMilli())
	if err != nil {
		return swept, explain(err)
	}
	swept.Pictures, err = s.deleteEach(ctx, "id", s.pictureInUse,
		`pictures WHERE used < ? AND NOT EXISTS (SELECT 1 FROM table_pictures WHERE picture = id)`, before.Pictures.UnixMilli())
	return swept, cmp.Or(err, s.measure())
}

func (s *Store) tableInUse(code string) bool { return s.held[code] || s.recent.tails[code] != nil }

func (s *Store) pictureInUse(id string) bool {
	for _, t := range s.recent.tails {
		if slices.Contains(t.pictures, id) {
			return true
		}
	}
	return false
}

// deleteEach deletes rows one at a time, so that moves get their turn between.
// inUse spares those that memory knows more of than the database.
func (s *Store) deleteEach(ctx context.Context, keyName string, inUse func(key string) bool, rows string, args ...any) (deleted int, err error) {
	keys, err := column[string](s.db, `SELECT `+keyName+` FROM `+rows, args...)
	for i := 0; i < len(keys) && err == nil && ctx.Err() == nil; i++ {
		err = s.locked(func() error {
			if inUse(keys[i]) {
				return nil
			}
			n, err := changed(s.db.Exec(`DELETE FROM `+rows+` AND `+keyName+` = ?`, append(args, keys[i])...))
			deleted += n
			return err
		})
	}
	return deleted, err
}
