package table

import (
	"errors"
	"slices"
	"sync"
)

const maxQueue = 8192

var errRetired = errors.New("the table has left memory")

// job is one piece of work for a table.
type job struct {
	// run changes the table only through commit, or returns an error and changes nothing.
	run func(*table) error
	// reply is called once, after the store has answered and clients were told.
	reply func(*table, error)
	// readOnly jobs are still good when others of their batch could not be stored.
	readOnly bool
	// from is the connection that sent it, which has a limit of its own: maxUnread.
	from *Conn
	err  error
}

// queue holds the jobs that wait for a table, and has a worker run it. It is the
// only part of a table that other goroutines touch.
type queue struct {
	askForTurn func()

	mu   sync.Mutex
	jobs []*job
	// A table is parked unless it has a turn or waits for one. If it is woken meanwhile, it needs another.
	closed, parked, woken bool
}

func (q *queue) add(j *job) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.closed:
		return errRetired
	case len(q.jobs) >= maxQueue && !j.readOnly && j.from == nil:
		return errBusy
	}
	q.jobs = append(q.jobs, j)
	q.wakeLocked()
	return nil
}

// putBack has jobs that were not run go first in the next batch.
func (q *queue) putBack(jobs []*job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = slices.Concat(jobs, q.jobs)
	q.wakeLocked()
}

func (q *queue) wakeUp() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.wakeLocked()
}

func (q *queue) wakeLocked() {
	if q.parked {
		q.parked = false
		q.askForTurn()
		return
	}
	q.woken = true
}

// take returns the waiting jobs.
func (q *queue) take() []*job {
	q.mu.Lock()
	jobs := q.jobs
	q.jobs = nil
	q.mu.Unlock()
	for _, j := range jobs {
		if j.from != nil {
			<-j.from.unread
			j.from = nil
		}
	}
	return jobs
}

// park ends a turn, unless the table was woken meanwhile.
func (q *queue) park() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.parked, q.woken = !q.woken, false
	return q.parked
}

// closeIfEmpty reports whether it closed the queue.
func (q *queue) closeIfEmpty() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = len(q.jobs) == 0
	return q.closed
}

// close refuses further jobs, and returns those that still wait.
func (q *queue) close() []*job {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
	return q.jobs
}
