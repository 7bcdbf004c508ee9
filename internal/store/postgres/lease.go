package postgres

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
)

// DefaultLease is how long a silent node keeps its tables.
const DefaultLease = 5 * time.Second

const renewalsPerLease = 5

var errNoLease = errors.New("this node has no lease, because the database has not answered")

// lease is this node's right to hold tables. The database's clock decides when
// others may take them. This node only measures lengths of time, each from
// before it asked, so it always lets go first.
type lease struct {
	id    int64
	until atomic.Pointer[time.Time]
	// ended is done once the lease has run out or was given up.
	ended  context.Context
	end    context.CancelFunc
	expiry *time.Timer
}

func (l *lease) live() bool {
	return l != nil && l.ended.Err() == nil && time.Now().Before(*l.until.Load())
}

// trusted is the part of a lease that this node counts on, allowing for clocks that run unevenly.
func (s *Store) trusted() time.Duration { return s.node.Lease * 9 / 10 }

func (s *Store) takeLease(ctx context.Context) error {
	until := time.Now().Add(s.trusted())
	ids, err := collect(ctx, s, pgx.RowTo[int64], `
		WITH swept AS (DELETE FROM nodes WHERE id IN (SELECT id FROM nodes WHERE expires < now() FOR UPDATE SKIP LOCKED))
		INSERT INTO nodes (addr, expires) VALUES ($1, now() + $2::interval) RETURNING id`, s.node.Addr, s.node.Lease)
	if err != nil {
		return err
	}
	l := &lease{id: ids[0]}
	l.until.Store(&until)
	l.ended, l.end = context.WithCancel(context.Background())
	l.expiry = time.AfterFunc(time.Until(until), l.end)
	s.lease.Store(l)
	return nil
}

func (s *Store) renew(ctx context.Context, l *lease) error {
	until := time.Now().Add(s.trusted())
	rows, err := exec(ctx, s, `UPDATE nodes SET expires = now() + $2::interval WHERE id = $1 AND expires > now()`, l.id, s.node.Lease)
	if err != nil {
		return err
	}
	// A renewal that is answered late may have been committed after another node saw the lease expire.
	if rows == 0 || !l.live() {
		l.end()
		return errNoLease
	}
	l.until.Store(&until)
	l.expiry.Reset(time.Until(until))
	return nil
}

// keepLease renews the lease, or takes a new one, until ctx ends.
func (s *Store) keepLease(ctx context.Context) {
	period := s.node.Lease / renewalsPerLease
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		attempt, cancel := context.WithTimeout(ctx, 2*period)
		err := s.beat(attempt)
		cancel()
		switch {
		case ctx.Err() != nil:
		case err != nil && !failing:
			s.node.Log.Warn("cannot renew this node's lease", "error", err)
		case err == nil && failing:
			s.node.Log.Info("this node has a lease again")
		}
		failing = err != nil
		if failing {
			// The other connections have most likely died with this one.
			s.db.pool.Reset()
		}
	}
}

func (s *Store) beat(ctx context.Context) error {
	switch l := s.lease.Load(); {
	case l.live():
		if err := s.renew(ctx, l); err != nil {
			return err
		}
		return s.forgetDeadPeers(ctx)
	case l != nil:
		if err := s.giveUp(ctx, s, l); err != nil {
			return err
		}
	}
	return s.takeLease(ctx)
}

// lend gives the lease's own connection, which only beat may use.
func (s *Store) lend(ctx context.Context, work func(*pgx.Conn) error) (err error) {
	if s.own == nil {
		s.own, err = s.db.dial(ctx)
		if err != nil {
			return err
		}
	}
	// After a failover the connection may be sound, and lead to a standby.
	err = work(s.own)
	if err != nil {
		s.hangUp()
	}
	return err
}

func (s *Store) hangUp() {
	if s.own != nil {
		ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
		defer cancel()
		_ = s.own.Close(ctx)
		s.own = nil
	}
}

// giveUp frees all of a lease's tables at once.
func (s *Store) giveUp(ctx context.Context, on lender, l *lease) error {
	l.end()
	l.expiry.Stop()
	_, err := exec(ctx, on, `DELETE FROM nodes WHERE id = $1`, l.id)
	return err
}
