// Package postgres is the store that several nodes share.
//
// A lease says which node should hold a table. What makes it safe is the fence:
// opening a table raises it, and an append lands only under the fence and at
// the size that its writer knows, checked on the locked row.
package postgres

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Node describes this node. Only Addr is needed.
type Node struct {
	// Addr is where the other nodes reach it.
	Addr  string
	Lease time.Duration
	Log   *slog.Logger
}

// Store is a [store.Store] on PostgreSQL.
type Store struct {
	store.Meter
	db       *Database
	node     Node
	lease    atomic.Pointer[lease]
	appends  store.Group[*addition]
	releases store.Group[*log]
	health   store.Health
	stop     context.CancelFunc
	running  sync.WaitGroup

	// own is the lease's connection, so that a renewal never queues behind loads.
	own *pgx.Conn

	mu    sync.Mutex
	peers map[int64]peer
}

// Join makes this process a node. The store then owns the database.
func (db *Database) Join(ctx context.Context, node Node) (*Store, error) {
	node.Lease = cmp.Or(node.Lease, DefaultLease)
	node.Log = cmp.Or(node.Log, slog.New(slog.DiscardHandler))
	s := &Store{db: db, node: node, peers: map[int64]peer{}}
	s.appends.Commit = s.commit
	s.releases.Commit = s.release
	s.health.Try = s.tryWriting
	if err := s.measure(ctx); err != nil {
		return nil, err
	}
	if err := s.beat(ctx); err != nil {
		s.hangUp()
		return nil, err
	}
	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.running.Go(func() { s.keepLease(ctx) })
	s.running.Go(func() { s.keepMeasuring(ctx) })
	return s, nil
}

// Close implements [store.Store].
func (s *Store) Close() error {
	s.stop()
	s.running.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	if err := s.giveUp(ctx, s.db, s.lease.Load()); err != nil {
		s.node.Log.Warn("cannot give this node's lease up, so it will run out", "error", err)
	}
	s.hangUp()
	s.db.Close()
	return nil
}
