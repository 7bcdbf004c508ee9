package store

import (
	"runtime"
	"sync"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/stack"
)

// An append is committed at once, with those that came during the commit before.
// Once a crowd shares each commit, the next waits a while to gather more. That wait
// grows only above one append every windowPerWriter, and below it dies away.
const (
	crowd           = 4
	windowPerWriter = 250 * time.Microsecond
	longestWindow   = 10 * time.Millisecond
	// closeBehind is how soon after a commit an append suggests that more are on their way.
	closeBehind = 200 * time.Microsecond
)

// Group lets many goroutines share one commit.
type Group[T any] struct {
	// Commit stores items together, and does not keep the slice. Calls to it never overlap.
	Commit func(items []T) error

	mu    sync.Mutex
	items []T
	// next is the outcome of the commit that will hold items, or nil if there are none.
	next       *outcome
	committing bool

	// These belong to the goroutine that is committing.
	spare            []T
	ended, notBefore time.Time
}

type outcome struct {
	err   error
	known sync.WaitGroup
}

// Add returns when the commit that holds item has ended.
func (g *Group[T]) Add(item T) error {
	g.mu.Lock()
	if g.next == nil {
		g.next = &outcome{}
		g.next.known.Add(1)
	}
	own := g.next
	g.items = append(g.items, item)
	leads := !g.committing
	g.committing = true
	g.mu.Unlock()
	// The caller makes the first commit itself, which spares waking another thread twice.
	if leads && g.commitNext() {
		go g.commitRest()
	}
	own.known.Wait()
	return own.err
}

func (g *Group[T]) commitRest() {
	stack.Grow()
	for more := true; more; {
		more = g.commitNext()
	}
}

// commitNext reports whether more items have come meanwhile. If so, the caller must have them committed.
func (g *Group[T]) commitNext() (more bool) {
	g.gather()
	g.mu.Lock()
	items, commit := g.items, g.next
	g.items, g.next = g.spare, nil
	g.mu.Unlock()

	if len(items) >= crowd {
		g.notBefore = time.Now().Add(min(time.Duration(len(items))*windowPerWriter, longestWindow))
	}
	commit.err = g.Commit(items)
	clear(items)
	g.spare, g.ended = items[:0], time.Now()

	g.mu.Lock()
	more = g.next != nil
	g.committing = more
	g.mu.Unlock()
	commit.known.Done()
	return more
}

func (g *Group[T]) gather() {
	if wait := time.Until(g.notBefore); wait > 0 {
		time.Sleep(wait)
	} else if time.Since(g.ended) < closeBehind {
		// On one core nobody else has run since, so each append would be committed alone.
		runtime.Gosched()
	}
}
