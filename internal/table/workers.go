package table

import (
	"sync"

	"github.com/sobremesa-games/sobremesa/internal/stack"
)

// maxWorkers bounds the memory of their stacks. Most of them wait for the same commit.
const maxWorkers = 512

// workers are the goroutines on which tables take turns to run a batch. There are none while no table has work.
type workers struct {
	mu      sync.Mutex
	count   int
	waiting []*table
}

func (w *workers) run(t *table) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.count == maxWorkers {
		w.waiting = append(w.waiting, t)
		return
	}
	w.count++
	go w.work(t)
}

func (w *workers) work(t *table) {
	stack.Grow()
	for t != nil {
		again := t.takeTurn()
		t = w.next(t, again)
	}
}

// next returns nil if no table waits, and the worker must then end.
func (w *workers) next(last *table, again bool) *table {
	w.mu.Lock()
	defer w.mu.Unlock()
	if again {
		w.waiting = append(w.waiting, last)
	}
	if len(w.waiting) == 0 {
		w.count--
		return nil
	}
	first := w.waiting[0]
	w.waiting[0] = nil
	w.waiting = w.waiting[1:]
	return first
}
