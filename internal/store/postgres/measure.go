package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// measure adds up the logs and pictures. PostgreSQL's files do not shrink, so their size would stay at the cap.
func (s *Store) measure(ctx context.Context) error {
	used, err := collect(ctx, s.db, pgx.RowTo[int64],
		`SELECT (SELECT coalesce(sum(size), 0) FROM tables)::bigint + (SELECT coalesce(sum(length(data)), 0) FROM pictures)`)
	if err == nil {
		s.Measured(used[0])
	}
	return err
}

// keepMeasuring learns what other nodes have stored and deleted.
func (s *Store) keepMeasuring(ctx context.Context) {
	const (
		shortestRest = 5 * time.Second
		// restPerWork keeps a large database from spending more than 1% of a core on this.
		restPerWork = 100
		longestRest = time.Minute
	)
	rest := shortestRest
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
		start := time.Now()
		_ = s.measure(ctx) // the lease reports a database that is away
		rest = min(max(restPerWork*time.Since(start), shortestRest), longestRest)
	}
}
