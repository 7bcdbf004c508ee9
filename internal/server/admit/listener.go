package admit

import (
	"bytes"
	"container/list"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	// maxHTTPConnections leaves out WebSockets, which have their own limits.
	maxHTTPConnections = 1200
	// grace is how long a connection stays in one state before it may be closed to make room.
	grace = 2 * time.Second

	// Headers take more memory parsed than sent, many short lines most of all.
	costPerHeaderByte, costPerHeaderLine = 2, 128
	// freeHeaderCost is ample for a browser behind a proxy. What is above it comes from sharedHeaderCost.
	freeHeaderCost   = 10 << 10
	sharedHeaderCost = 8 << 20
)

var errHeavyHeaders = errors.New("too many requests with large headers at once")

// Serve is server.Serve, with a bound on its connections and on their headers.
// At the bound it closes the connection that has been idle longest, or else the
// slowest request. It takes over server.ConnState.
func Serve(server *http.Server, inner net.Listener) error {
	return serve(server, inner, maxHTTPConnections)
}

func serve(server *http.Server, inner net.Listener, limit int) error {
	server.ConnState = func(c net.Conn, state http.ConnState) {
		if c, ok := c.(*conn); ok {
			c.enter(state)
		}
	}
	return server.Serve(&listener{Listener: inner, limit: limit})
}

type listener struct {
	net.Listener
	limit int

	mu sync.Mutex
	// idle and busy hold each *conn, in the order of their last change of state.
	idle, busy list.List
	// headerCost is how much of sharedHeaderCost is taken.
	headerCost int
}

func (l *listener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	tcp, plain := accepted.(*net.TCPConn)
	if !plain { // an error, or TLS from another node
		return accepted, err
	}
	// Meanwhile the kernel keeps later clients waiting.
	for !l.makeRoom() {
		time.Sleep(10 * time.Millisecond)
	}
	return &conn{TCPConn: tcp, listener: l}, nil
}

func (l *listener) makeRoom() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.idle.Len()+l.busy.Len() < l.limit {
		return true
	}
	for _, oldest := range []*list.Element{l.idle.Front(), l.busy.Front()} {
		if oldest == nil {
			continue
		}
		if c := oldest.Value.(*conn); time.Since(c.since) >= grace {
			c.unlist()
			_ = c.Close()
			return true
		}
	}
	return false
}

// conn embeds the TCPConn itself, so that package wsconn can reach its socket.
type conn struct {
	*net.TCPConn
	listener *listener
	// hijacked is set before anybody but net/http reads.
	hijacked bool

	// The listener's lock guards the rest.
	state   http.ConnState
	since   time.Time
	list    *list.List
	element *list.Element
	// headerCost is that of the current request's headers.
	headerCost int
	// lastRead is the cost of the latest bytes of a request, which may hold the next one's headers.
	lastRead int
}

func (c *conn) Read(into []byte) (int, error) {
	n, err := c.TCPConn.Read(into)
	if c.hijacked || n == 0 {
		return n, err
	}
	cost := n*costPerHeaderByte + bytes.Count(into[:n], []byte("\n"))*costPerHeaderLine
	c.listener.mu.Lock()
	defer c.listener.mu.Unlock()
	if c.state != http.StateActive && !c.setHeaderCost(c.headerCost+cost) {
		return 0, errHeavyHeaders
	}
	c.lastRead = cost
	return n, err
}

// setHeaderCost reports whether there was room.
func (c *conn) setHeaderCost(cost int) bool {
	more := max(cost-freeHeaderCost, 0) - max(c.headerCost-freeHeaderCost, 0)
	if c.listener.headerCost+more > sharedHeaderCost {
		return false
	}
	c.listener.headerCost += more
	c.headerCost = cost
	return true
}

func (c *conn) enter(state http.ConnState) {
	l := c.listener
	l.mu.Lock()
	defer l.mu.Unlock()
	c.unlist()
	c.state, c.since = state, time.Now()
	switch state {
	case http.StateNew, http.StateActive:
		c.list, c.element = &l.busy, l.busy.PushBack(c)
	case http.StateIdle:
		c.list, c.element = &l.idle, l.idle.PushBack(c)
		if !c.setHeaderCost(c.lastRead) {
			// The answer has been sent, and a client opens another connection when it needs one.
			_ = c.Close()
		}
	case http.StateHijacked, http.StateClosed:
		c.setHeaderCost(0)
		if state == http.StateHijacked {
			c.hijacked = true
		}
	}
}

func (c *conn) unlist() {
	if c.list != nil {
		c.list.Remove(c.element)
		c.list, c.element = nil, nil
	}
}
