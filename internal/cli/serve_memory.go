package cli

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// garbageAllowance is how much garbage may gather between collections.
	garbageAllowance              = 16 << 20
	leastGCPercent, mostGCPercent = 20, 100
	// leastMemoryLimit leaves room, under 450 MB, for the program's code and for SQLite.
	leastMemoryLimit = 300 << 20

	// A server with more connections than a host of 512 MB takes is given more room while it is busy:
	// for each move a second, the garbage of about eight moves.
	smallHostConnections = 5000
	garbagePerMove       = 24 << 10
)

// paceCollector lets garbage grow by a fixed amount between collections, where
// Go would let it double the heap. Most of a large server's memory is idle
// connections, which make little garbage. A soft limit holds garbage down in a
// burst, which comes faster than the next adjustment. GOGC and GOMEMLIMIT, if
// set, each take the place of their half of this.
func paceCollector(ctx context.Context, load func() (connections, moves int64)) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	gcPercent, memoryLimit := mostGCPercent, int64(0)
	var movesBefore int64
	for {
		scanned, needed := memoryInUse()
		connections, moves := load()
		extra := min(roomForPlay(connections, moves-movesBefore), scanned)
		movesBefore = moves
		if os.Getenv("GOGC") == "" {
			allowance := max(garbageAllowance, extra)
			percent := int(100*allowance/max(scanned, allowance)) / 10 * 10
			setOnChange(&gcPercent, max(percent, leastGCPercent), debug.SetGCPercent)
		}
		if os.Getenv("GOMEMLIMIT") == "" {
			// The limit follows a server that needs more, or it would do nothing but collect.
			setOnChange(&memoryLimit, max(needed+needed/8+extra, leastMemoryLimit), debug.SetMemoryLimit)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// roomForPlay keeps a large heap from being marked every second, which would take a third of a busy server's time.
func roomForPlay(connections, movesPerSecond int64) int64 {
	if connections <= smallHostConnections {
		return 0
	}
	return movesPerSecond * garbagePerMove
}

// setOnChange spares the process a pause when a setting stays as it is.
func setOnChange[T comparable](current *T, wanted T, set func(T) T) {
	if *current != wanted {
		*current = wanted
		set(wanted)
	}
}

// memoryInUse returns what a collection goes over, and all that Go holds but garbage and free pages.
func memoryInUse() (scanned, needed int64) {
	read := func(name string) int64 {
		sample := []metrics.Sample{{Name: name}}
		metrics.Read(sample)
		return int64(sample[0].Value.Uint64())
	}
	live := read("/gc/heap/live:bytes")
	garbage := max(read("/memory/classes/heap/objects:bytes")-live, 0)
	free := read("/memory/classes/heap/free:bytes") + read("/memory/classes/heap/released:bytes")
	return live + read("/gc/scan/stack:bytes"), read("/memory/classes/total:bytes") - free - garbage
}
