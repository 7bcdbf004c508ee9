package store

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
)

const (
	// A trial write is as large as the write that failed, within these bounds.
	smallestTrial, largestTrial = 64 << 10, 4 << 20
	trialEvery                  = time.Second
)

// Health remembers that a write failed, until a trial write succeeds. It does
// not wait for a real one, because a load balancer sends an unhealthy server none.
type Health struct {
	// Try writes so many bytes that mean nothing. Anybody may be shown its error.
	Try func(ctx context.Context, size int) error

	// trialSize is 0 while all is well.
	trialSize atomic.Int64

	mu      sync.Mutex
	tried   time.Time
	failure error
}

// Failed notes that a write of so many bytes failed.
func (h *Health) Failed(size int) {
	h.trialSize.Store(int64(min(max(size, smallestTrial), largestTrial)))
}

// Check reports why writes are failing, if they are.
func (h *Health) Check(ctx context.Context) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	size := h.trialSize.Load()
	if size == 0 {
		return nil
	}
	if h.failure == nil || time.Since(h.tried) >= trialEvery {
		h.failure = h.Try(ctx, int(size))
		h.tried = time.Now()
	}
	if h.failure != nil {
		return game.Refuse("unavailable", "writes are failing: %v", h.failure)
	}
	h.trialSize.CompareAndSwap(size, 0)
	return nil
}
