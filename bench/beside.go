package main

import (
	"context"
	"strings"
)

const (
	saturatedCPU  = "Saturated: server CPU per move, µs"
	saturatedRate = "Saturated: moves a second"
	saturatedP99  = "Saturated: move to last client, p99, ms"
	pacedCPU      = "Paced: server CPU per move, µs"
	pacedMoves    = "Paced: moves a second"
	pacedMedian   = "Paced: move to last client, median, ms"
	pacedP99      = "Paced: move to last client, p99, ms"
	bytesPerMove  = "Bytes per move per client"
)

// withLoad opens the standard tables and warms the server up, Node's compiler above all.
func (b *bench) withLoad(ctx context.Context, s *server, measure func(*load) error) error {
	l, err := openLoad(ctx, s, b.scaled(loadTables), loadSeats)
	if err != nil {
		return err
	}
	defer l.close()
	if _, err := l.saturate(b.window / 2); err != nil {
		return err
	}
	return measure(l)
}

func (b *bench) measureSaturated(l *load, into *column) (result, error) {
	r, err := l.saturate(b.window)
	into.add(saturatedCPU, r.microsPerMove())
	into.add(saturatedRate, r.rate())
	into.add(saturatedP99, r.p99())
	return r, err
}

func (b *bench) measurePaced(l *load, into *column) (result, error) {
	r, err := l.pace(b.window, b.scaled(pacedRate))
	into.add(pacedCPU, r.microsPerMove())
	into.add(pacedMoves, r.rate())
	into.add(pacedMedian, percentile(r.waits, 0.5))
	into.add(pacedP99, r.p99())
	return r, err
}

func (b *bench) noteLoad() {
	b.note("%s of %d clients. Paced is %s a second.", count(b.scaled(loadTables), "tables"), loadSeats, count(b.scaled(pacedRate), "moves"))
}

func (b *bench) moves(ctx context.Context) error {
	names, sides := b.sides()
	columns, err := b.compare(names, func(i int, into *column) error {
		s, err := sides[i].start(ctx)
		if err != nil {
			return err
		}
		defer s.stop()
		return b.withLoad(ctx, s, func(l *load) error {
			if _, err := b.measureSaturated(l, into); err != nil {
				return err
			}
			r, err := b.measurePaced(l, into)
			into.add(bytesPerMove, r.bytes/r.moves/loadSeats)
			return err
		})
	})
	if err != nil {
		return err
	}
	b.noteLoad()
	b.table(columns, columns[1:]...)
	if b.oursOnly {
		return nil
	}
	version, err := b.node(ctx, "--version").Output()
	b.note("Sobremesa syncs each move to disk before it shows it. The peers, on Node %s, keep theirs in memory.", strings.TrimSpace(string(version)))
	ours := columns[0]
	boardgame := columns[1]
	colyseus := columns[2]
	b.atMost("CPU per move, saturated ÷ boardgame.io", ours.over(boardgame, saturatedCPU), 1./5)
	b.atMost("CPU per move, saturated ÷ Colyseus", ours.over(colyseus, saturatedCPU), 0.85)
	b.atMost("CPU per move, paced ÷ boardgame.io", ours.over(boardgame, pacedCPU), 2./3)
	b.atMost("CPU per move, paced ÷ boardgame.io (stretch)", ours.over(boardgame, pacedCPU), 1./2)
	b.atMost("Move to last client, median, paced ÷ boardgame.io", ours.over(boardgame, pacedMedian), 1)
	b.atMost("Move to last client, p99, paced ÷ boardgame.io", ours.over(boardgame, pacedP99), 1)
	b.atMost(bytesPerMove+" ÷ boardgame.io", ours.over(boardgame, bytesPerMove), 1./3)
	return err
}

func (b *bench) memory(ctx context.Context) error {
	const idle, perConnection = "Idle server, MiB", "Per idle connection, KiB"
	tables := b.scaled(10_000 / loadSeats)
	names, sides := b.sides()
	columns, err := b.compare(names, func(i int, into *column) error {
		s, err := sides[i].start(ctx)
		if err != nil {
			return err
		}
		defer s.stop()
		if err := sleep(ctx, b.window/5); err != nil {
			return err
		}
		empty := residentKiB(s.pids[0])
		l, err := openLoad(ctx, s, tables, loadSeats)
		if err != nil {
			return err
		}
		defer l.close()
		err = sleep(l.ctx, b.window/2)
		into.add(idle, empty/1024)
		into.add(perConnection, (residentKiB(s.pids[0])-empty)/float64(tables*loadSeats))
		return err
	})
	if err != nil {
		return err
	}
	b.note("Resident memory. %s, each with its share of a started table of %d.", count(tables*loadSeats, "connections"), loadSeats)
	b.table(columns, columns[1:]...)
	for _, peer := range columns[1:] {
		b.atMost("Memory per idle connection ÷ "+peer.name, columns[0].over(peer, perConnection), 1)
		b.atMost("Memory of an idle server ÷ "+peer.name, columns[0].over(peer, idle), 1./2)
	}
	return nil
}
