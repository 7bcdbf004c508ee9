package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/sqlite"
)

// sameCost is the ratio up to which two noisy costs count as the same.
const sameCost = 1.25

func (b *bench) liveTables(ctx context.Context) error {
	const perTable = "Memory per table with its client, KiB"
	sizes := []int{b.scaled(10_000), b.scaled(1000)}
	columns, err := b.compare([]string{count(sizes[0], "tables"), count(sizes[1], "tables")}, func(i int, into *column) error {
		n, err := b.serve()
		if err != nil {
			return err
		}
		defer n.stop()
		empty := residentKiB(n.pids[0])
		l, err := openLoad(ctx, &n.server, sizes[i], 1)
		if err != nil {
			return err
		}
		defer l.close()
		if _, err := l.advance(1); err != nil {
			return err
		}
		if _, err := b.measurePaced(l, into); err != nil {
			return err
		}
		into.add(perTable, (residentKiB(n.pids[0])-empty)/float64(sizes[i]))
		_, err = b.measureSaturated(l, into)
		return err
	})
	if err != nil {
		return err
	}
	b.note("One client at each table. Paced is %s a second over all of them, and its CPU includes keeping every connection alive.", count(b.scaled(pacedRate), "moves"))
	b.table(columns, columns[1])
	versus := ", " + columns[0].name + " ÷ " + columns[1].name
	b.atMost("CPU per move, saturated"+versus, columns[0].over(columns[1], saturatedCPU), sameCost)
	b.atMost("Memory per table"+versus, columns[0].over(columns[1], perTable), sameCost)
	return nil
}

func (b *bench) longRecord(ctx context.Context) error {
	const tables, cost, wait = 10, "Server CPU per move, µs", "Move to client, median, ms"
	lines := []int{b.scaled(10_000), 10}
	n, err := b.serve()
	if err != nil {
		return err
	}
	defer n.stop()
	playedTo := func(line int) (*load, error) {
		l, err := openLoad(ctx, &n.server, tables, 1)
		if err != nil {
			return nil, err
		}
		if _, err := l.advance(line); err != nil {
			l.close()
			return nil, err
		}
		return l, nil
	}
	long, err := playedTo(lines[0])
	if err != nil {
		return err
	}
	defer long.close()
	columns, err := b.compare([]string{"after " + count(lines[0], "lines"), "after " + count(lines[1], "lines")}, func(i int, into *column) (err error) {
		l := long
		if i == 1 {
			l, err = playedTo(lines[1])
			if err != nil {
				return err
			}
			defer l.close()
		}
		r, err := l.advance(b.scaled(200))
		into.add(cost, r.microsPerMove())
		into.add(wait, percentile(r.waits, 0.5))
		return err
	})
	if err != nil {
		return err
	}
	b.note("%d tables with one client each make their next %s.", tables, count(b.scaled(200), "moves"))
	b.table(columns, columns[1])
	b.atMost("CPU per move "+columns[0].name+" ÷ "+columns[1].name, columns[0].over(columns[1], cost), sameCost)
	return nil
}

func (b *bench) startUp(ctx context.Context) error {
	const wall, cpu, resident, tries = "Start to first answer, ms", "CPU, ms", "Memory, MiB", 5
	stored := b.scaled(100_000)
	folders := []string{filepath.Join(b.dir, "full"), filepath.Join(b.dir, "empty")}
	if err := b.storeTables(ctx, folders[0], stored); err != nil {
		return err
	}
	if err := withStore(ctx, folders[1], func(*sqlite.Store) error { return nil }); err != nil {
		return err
	}
	columns, err := b.compare([]string{count(stored, "stored tables"), "none"}, func(i int, into *column) error {
		return each(tries, 1, func(int) error {
			start := time.Now()
			n, err := startNodes(b.binary, 1, "--data", folders[i])
			if err != nil {
				return err
			}
			defer n.stop()
			_, err = fetch(ctx, n.urls[0]+"/healthz", "")
			into.add(wall, milliseconds(time.Since(start)))
			into.add(cpu, n.cpuSeconds()*1e3)
			into.add(resident, residentKiB(n.pids[0])/1024)
			return err
		})
	})
	if err != nil {
		return err
	}
	b.table(columns, columns[1])
	b.atMost("Start-up with "+columns[0].name+" ÷ none", columns[0].over(columns[1], wall), sameCost)
	return nil
}

// storeTables starts one real game, and copies it under other codes.
func (b *bench) storeTables(ctx context.Context, folder string, tables int) error {
	p, err := startNodes(b.binary, 1, "--data", folder)
	if err != nil {
		return err
	}
	model, err := startGame(ctx, p.urls[0], "snakes", "{}", loadSeats)
	p.stop()
	if err != nil {
		return err
	}
	return withStore(ctx, folder, func(stored *sqlite.Store) error {
		var log []byte
		err := stored.Read(ctx, model.Code, 0, store.End, func(piece []byte) error {
			log = append(log, piece...)
			return nil
		})
		if err != nil {
			return err
		}
		return each(tables-1, 1000, func(i int) error {
			held, err := stored.Create(ctx, fmt.Sprintf("X%07d", i), store.Piece{Data: log})
			if err == nil {
				held.Close()
			}
			return cmp.Or(err, ctx.Err())
		})
	})
}

func withStore(ctx context.Context, folder string, use func(*sqlite.Store) error) error {
	stored, err := sqlite.Open(ctx, folder)
	if err != nil {
		return err
	}
	return errors.Join(use(stored), stored.Close())
}
