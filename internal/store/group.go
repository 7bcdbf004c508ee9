package store

import (
	"sync"
	"time"
)

// A commit costs about as much as fifty appends, so a busy server gathers them
// for a while: longer the more shared the last commit, and not at all for one writer.
const (
	windowPerWriter = 2 * time.Millisecond
	longestWindow   = 10 * time.Millisecond
)

// Group lets many goroutines share one commit.
type Group[T any] struct {
	// Commit stores items together. Calls to it never overlap.
	Commit func(items []T) error

	mu      sync.Mutex
	next    *batch[T]
	running bool
	// notBefore is when the next commit may start.
	notBefore time.Time
}

type batch[T any] struct {
	items []T
	err   error
	done  chan struct{}
}

// Add returns when the commit that holds item has ended.
func (g *Group[T]) Add(item T) error {
	g.mu.Lock()
	if g.next == nil {
		g.next = &batch[T]{done: make(chan struct{})}
	}
	b := g.next
	b.items = append(b.items, item)
	if !g.running {
		g.running = true
		go g.run()
	}
	g.mu.Unlock()
	<-b.done
	return b.err
}

func (g *Group[T]) run() {
	for {
		time.Sleep(time.Until(g.notBefore))
		g.mu.Lock()
		b := g.next
		g.next = nil
		g.running = b != nil
		g.mu.Unlock()
		if b == nil {
			return
		}
		g.notBefore = time.Now().Add(min(time.Duration(len(b.items)-1)*windowPerWriter, longestWindow))
		b.err = g.Commit(b.items)
		close(b.done)
	}
}
