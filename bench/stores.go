package main

import (
	"context"
	"math"

	"github.com/jackc/pgx/v5"
)

// postgres is a database server of the benchmark's own.
type postgres interface {
	NewDatabase(context.Context) (url string, err error)
	Stop() error
}

func (b *bench) startCluster(ctx context.Context, db postgres, size int) (cluster *nodes, url string, err error) {
	url, err = db.NewDatabase(ctx)
	if err != nil {
		return nil, "", err
	}
	cluster, err = startNodes(b.binary, size, "--database", url, "--node-addr", "127.0.0.1:0")
	return cluster, url, err
}

func (b *bench) stores(ctx context.Context) (err error) {
	names, sizes := []string{"SQLite"}, []int{0, 1, 3}
	var db postgres
	if b.withPostgres {
		db, err = startPostgres()
		if err != nil {
			return err
		}
		defer func() { _ = db.Stop() }()
		names = append(names, "PostgreSQL, one node", "PostgreSQL, three nodes")
	}
	columns, err := b.compare(names, func(i int, into *column) (err error) {
		var n *nodes
		var database string
		if sizes[i] == 0 {
			n, err = b.serve()
		} else {
			n, database, err = b.startCluster(ctx, db, sizes[i])
		}
		if err != nil {
			return err
		}
		defer n.stop()
		return b.withLoad(ctx, &n.server, func(l *load) error { return b.measureStore(l, database, into) })
	})
	if err != nil {
		return err
	}
	b.noteLoad()
	b.note("Server CPU is that of all nodes together. Each table opens on a random node, and each client connects to a random one.")
	b.table(columns)
	return nil
}

func (b *bench) measureStore(l *load, database string, into *column) error {
	for _, stretch := range []struct {
		name    string
		measure func(*load, *column) (result, error)
	}{{"Saturated", b.measureSaturated}, {"Paced", b.measurePaced}} {
		pids, err := postgresProcesses(l.ctx, database)
		if err != nil {
			return err
		}
		before := map[int]float64{}
		for _, pid := range pids {
			before[pid] = cpuSeconds(pid)
		}
		r, err := stretch.measure(l, into)
		if err != nil {
			return err
		}
		pids, err = postgresProcesses(l.ctx, database)
		if err != nil {
			return err
		}
		var spent float64
		for _, pid := range pids {
			if more := cpuSeconds(pid) - before[pid]; !math.IsNaN(more) { // else it has just ended
				spent += more
			}
		}
		into.add(stretch.name+": PostgreSQL's CPU per move, µs", spent*1e6/r.moves)
	}
	return nil
}

// postgresProcesses lists the backends and background workers, if there is a database.
func postgresProcesses(ctx context.Context, database string) ([]int, error) {
	if database == "" {
		return nil, nil
	}
	conn, err := pgx.Connect(ctx, database)
	if err != nil {
		return nil, err
	}
	defer func() { _ = conn.Close(ctx) }()
	rows, _ := conn.Query(ctx, "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()") // CollectRows reports the error
	return pgx.CollectRows(rows, pgx.RowTo[int])
}
