package postgres

import (
	"cmp"
	"context"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Sweep implements [store.Store]. Every node sweeps, and passes over the rows that another has locked.
func (s *Store) Sweep(ctx context.Context, before store.Cutoffs) (swept store.Swept, err error) {
	// The fence and the size spare a table that was opened or written since the statement began.
	swept.Tables, err = s.db.deleteInSteps(ctx, `
		WITH old AS (
			SELECT code, fence, size FROM tables t WHERE touched < CASE WHEN started THEN $3::timestamptz ELSE $2::timestamptz END
			AND NOT EXISTS (SELECT FROM nodes n WHERE n.id = t.node AND n.expires > now()) LIMIT $1 FOR UPDATE SKIP LOCKED
		), gone AS (DELETE FROM tables t USING old WHERE (t.code, t.fence, t.size) = (old.code, old.fence, old.size) RETURNING t.code
		), emptied AS (DELETE FROM chunks WHERE code IN (SELECT code FROM gone))
		SELECT FROM gone`, before.Unstarted, before.Started)
	if err != nil {
		return swept, err
	}
	swept.Pictures, err = s.db.deleteInSteps(ctx, `
		WITH old AS (
			SELECT id FROM pictures WHERE used < $2 AND NOT EXISTS (SELECT FROM table_pictures WHERE picture = id)
			LIMIT $1 FOR UPDATE SKIP LOCKED)
		DELETE FROM pictures WHERE id IN (SELECT id FROM old)`, before.Pictures)
	return swept, cmp.Or(err, s.measure(ctx))
}

// deleteInSteps repeats a statement that deletes at most $1 things.
func (db *Database) deleteInSteps(ctx context.Context, sql string, args ...any) (deleted int, err error) {
	const step = 100
	for {
		// Long games have so many chunks that the usual timeout would stop every sweep at the same step.
		attempt, cancel := context.WithTimeout(ctx, 60*timeout)
		tag, err := db.pool.Exec(attempt, sql, append([]any{step}, args...)...)
		cancel()
		deleted += int(tag.RowsAffected())
		if err != nil || tag.RowsAffected() < step {
			return deleted, explain(err)
		}
	}
}
