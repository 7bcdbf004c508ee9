package wsconn

import (
	"slices"
	"sync"
	"time"
)

const (
	pingEvery = 5 * time.Second
	// pingGrid gathers the pings of many connections, so that the process wakes once for them.
	pingGrid = 100 * time.Millisecond
	// maxMissed is how many times pingEvery a client has to answer.
	maxMissed = 3

	pingPayload = "?"
)

// heartbeat pings a connection to learn its round trip, and drops it once it stops
// answering. The library's own Ping takes a goroutine and two timers each time.
type heartbeat struct {
	socket *socket

	mu    sync.Mutex
	timer *time.Timer
	// sent is zero once the ping is answered.
	sent   time.Time
	missed int
	// samples are the latest round trips. taken counts all that were measured.
	samples [3]time.Duration
	taken   int
}

func (h *heartbeat) start(s *socket) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.socket, h.timer = s, time.AfterFunc(untilNextPing(), h.beat)
	h.ping()
}

func untilNextPing() time.Duration {
	return pingEvery - time.Duration(time.Now().UnixNano())%pingGrid
}

func (h *heartbeat) ping() {
	h.sent, h.missed = time.Now(), 0
	h.socket.queue(pingFrame, []byte(pingPayload))
	h.socket.flush()
}

func (h *heartbeat) beat() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.missed++
	switch {
	case h.timer == nil:
		return
	case h.sent.IsZero():
		h.ping()
	case h.missed >= maxMissed:
		h.socket.drop()
		return
	}
	h.timer.Reset(untilNextPing())
}

// pong takes a sample. It ignores a pong that answers no ping, which RFC 6455 allows.
func (h *heartbeat) pong(payload []byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if string(payload) == pingPayload && !h.sent.IsZero() {
		h.samples[h.taken%len(h.samples)] = time.Since(h.sent)
		h.sent = time.Time{}
		h.taken++
	}
}

// roundTrip is the median of the samples, so that one slow pong does not move it.
func (h *heartbeat) roundTrip() time.Duration {
	h.mu.Lock()
	samples, n := h.samples, min(max(h.taken, 1), len(h.samples))
	h.mu.Unlock()
	slices.Sort(samples[:n])
	return samples[(n-1)/2]
}

func (h *heartbeat) stop() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.timer != nil {
		h.timer.Stop()
		h.timer = nil
	}
}
