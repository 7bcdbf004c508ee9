// Package admit bounds the memory that clients can make the server hold: their
// connections, their bodies and answers, and the work that they ask for.
package admit

import (
	"context"
	"net/netip"
	"sync"

	"github.com/sobremesa-games/sobremesa/game"
)

// Pool is memory for bodies and answers that are in transit. An address may hold
// three times what it leaves free, so a few slow clients cannot take it all.
type Pool struct {
	mu   sync.Mutex
	free int64
	held map[netip.Addr]int64
	// freed is closed when memory is given back. It is nil while nobody waits.
	freed chan struct{}
}

// NewPool takes its size in bytes.
func NewPool(size int64) *Pool { return &Pool{free: size, held: map[netip.Addr]int64{}} }

// ErrNoRoom refuses what a [Pool] cannot hold just now.
var ErrNoRoom = game.Refuse("too_fast", "too many large bodies are on their way to or from this address; try again in a moment")

// freeBytes of a body or an answer are not counted, so a move always gets through.
// The limit on connections bounds their sum.
const freeBytes = 8 << 10

// Hold is one request's part of a pool. It is not safe for concurrent use.
type Hold struct {
	pool  *Pool
	addr  netip.Addr
	bytes int64
}

// Hold starts with no bytes.
func (p *Pool) Hold(addr netip.Addr) Hold { return Hold{pool: p, addr: addr} }

// Resize changes how many bytes are held, or returns [ErrNoRoom] and changes nothing.
func (h *Hold) Resize(bytes int) error {
	if h.resize(bytes) != nil {
		return ErrNoRoom
	}
	return nil
}

// Await is [Hold.Resize], but waits for room for as long as ctx lasts.
func (h *Hold) Await(ctx context.Context, bytes int) error {
	for {
		freed := h.resize(bytes)
		if freed == nil {
			return nil
		}
		select {
		case <-freed:
		case <-ctx.Done():
			return ErrNoRoom
		}
	}
}

// Release gives everything back.
func (h *Hold) Release() { h.resize(0) }

// resize returns nil if there was room, and otherwise a channel that says when to try again.
func (h *Hold) resize(bytes int) <-chan struct{} {
	more := int64(max(bytes-freeBytes, 0)) - h.bytes
	if more == 0 {
		return nil
	}
	p := h.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	if more > 0 && p.held[h.addr]+more > 3*(p.free-more) {
		if p.freed == nil {
			p.freed = make(chan struct{})
		}
		return p.freed
	}
	h.bytes += more
	p.free -= more
	p.held[h.addr] += more
	if p.held[h.addr] == 0 {
		delete(p.held, h.addr)
	}
	if more < 0 && p.freed != nil {
		close(p.freed)
		p.freed = nil
	}
	return nil
}
