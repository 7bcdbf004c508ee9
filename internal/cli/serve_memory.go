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
)

// paceCollector lets garbage grow by a fixed amount between collections, where
// Go would let it double the heap. Most of a large server's memory is idle
// connections, which make little garbage. A soft limit holds garbage down in a
// burst, which comes faster than the next adjustment. GOGC and GOMEMLIMIT, if
// set, each take the place of their half of this.
func paceCollector(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	gcPercent, memoryLimit := mostGCPercent, int64(0)
	for {
		scanned, needed := memoryInUse()
		if os.Getenv("GOGC") == "" {
			percent := int(100*garbageAllowance/max(scanned, garbageAllowance)) / 10 * 10
			setOnChange(&gcPercent, max(percent, leastGCPercent), debug.SetGCPercent)
		}
		if os.Getenv("GOMEMLIMIT") == "" {
			// The limit follows a server that needs more, or it would do nothing but collect.
			setOnChange(&memoryLimit, max(needed+needed/8, leastMemoryLimit), debug.SetMemoryLimit)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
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
