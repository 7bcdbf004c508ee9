package wsconn

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/server/admit"
)

const (
	// batchBytes is the most that waits for a flush. A table queues for all its
	// clients before it flushes any, which for a large message would add up.
	batchBytes = 2 << 10
	// WriteTimeout is how long a client may take to read what it is behind by.
	WriteTimeout = 20 * time.Second
	// CloseTimeout is how long what is still unsent has to leave a closed connection.
	CloseTimeout = 500 * time.Millisecond

	// Most messages are under a hundred bytes, and larger ones bypass the buffer.
	readBuffer = 128
	// writeBuffer holds the longest control frame, so that no text lands inside one.
	writeBuffer = 128
)

// upgrade hands the WebSocket library a socket and small buffers.
type upgrade struct {
	http.ResponseWriter
	socket *socket
}

func (u *upgrade) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(u.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	u.socket.Conn = conn
	u.socket.direct.attach(conn)
	early, _ := buffered.Peek(buffered.Reader.Buffered())
	reader := bufio.NewReaderSize(io.MultiReader(bytes.NewReader(early), conn), max(readBuffer, len(early)))
	// The library keeps only what the reader has buffered.
	_, _ = reader.Peek(len(early))
	return u.socket, bufio.NewReadWriter(reader, bufio.NewWriterSize(u.socket, writeBuffer)), nil
}

// socket is a connection whose Write never blocks, so a table can write to its
// clients itself. What the kernel does not take at once goes to a goroutine
// that exists only while the client is behind.
type socket struct {
	net.Conn
	direct direct

	mu sync.Mutex
	// out is nil while there is nothing to send.
	out *[]byte
	// textEnded is set once only a close frame may follow.
	textEnded        bool
	draining, closed bool
	// writing is the size of the buffer that drain has.
	writing int
	backlog admit.Backlog
}

// countBacklog drops a client that takes the backlog of all past its limit.
func (s *socket) countBacklog() {
	held := 0
	if s.draining {
		held = s.writing
		if s.out != nil {
			held += cap(*s.out)
		}
	}
	if !s.backlog.Set(held) {
		s.abort()
	}
}

var outBuffers = sync.Pool{New: func() any { return new(make([]byte, 0, 1024)) }}

func (s *socket) Read(into []byte) (int, error) { return s.direct.read(s.Conn, into) }

// Write is called by the library, with a whole control frame each time.
func (s *socket) Write(frame []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.ready() {
		return 0, net.ErrClosed
	}
	*s.out = append(*s.out, frame...)
	s.flushLocked()
	return len(frame), nil
}

// The first byte of an unfragmented frame of each kind.
const textFrame, pingFrame = 0x81, 0x89

// queue adds a frame (RFC 6455, section 5.2) for the next flush, so that an
// update and its ack cost one system call.
func (s *socket) queue(kind byte, message []byte) {
	const length16, length64 = 126, 127
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.textEnded || !s.ready() {
		return
	}
	out := append(*s.out, kind)
	switch n := len(message); {
	case n < length16:
		out = append(out, byte(n))
	case n <= math.MaxUint16:
		out = binary.BigEndian.AppendUint16(append(out, length16), uint16(n))
	default:
		out = binary.BigEndian.AppendUint64(append(out, length64), uint64(n))
	}
	*s.out = append(out, message...)
	if len(*s.out) > batchBytes {
		s.flushLocked()
	}
}

// ready provides a buffer, or drops a client that is too far behind.
func (s *socket) ready() bool {
	if s.draining && s.out != nil && len(*s.out) > admit.MaxBacklog {
		s.abort()
	}
	if s.out == nil && !s.closed {
		s.out = outBuffers.Get().(*[]byte)
	}
	return !s.closed
}

// flush sends what is queued.
func (s *socket) flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.flushLocked()
}

// endText sends what is queued, and makes queue ignore whatever comes later.
func (s *socket) endText() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.textEnded = true
	s.flushLocked()
}

func (s *socket) flushLocked() {
	if s.out == nil || s.closed {
		return
	}
	if s.draining {
		s.countBacklog()
		return
	}
	out := s.out
	s.out = nil
	if n := s.direct.write(*out); n < len(*out) {
		s.draining, s.writing = true, cap(*out)
		go s.drain((*out)[n:])
		s.countBacklog()
	} else if cap(*out) <= 64<<10 {
		*out = (*out)[:0]
		outBuffers.Put(out)
	}
}

func (s *socket) drain(data []byte) {
	for {
		_ = s.SetWriteDeadline(time.Now().Add(WriteTimeout))
		_, err := s.Conn.Write(data)
		_ = s.SetWriteDeadline(time.Time{})
		s.mu.Lock()
		if err == nil && s.out != nil {
			data, s.out = *s.out, nil
			s.writing = cap(data)
			s.countBacklog()
			s.mu.Unlock()
			continue
		}
		s.draining = false
		s.countBacklog()
		if err != nil || s.closed {
			s.abort()
		}
		s.mu.Unlock()
		return
	}
}

const pingPayload = "?"

// Ping is here because the library's own takes a goroutine and two timers each time.
func (s *socket) Ping() {
	s.queue(pingFrame, []byte(pingPayload))
	s.flush()
}

// Drop ends the connection at once, with no close frame.
func (s *socket) Drop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.abort()
}

func (s *socket) abort() {
	s.closed, s.out = true, nil
	_ = s.Conn.Close()
}

// Close gives what is still unsent a moment to go.
func (s *socket) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.flushLocked()
	if s.draining && !s.closed {
		s.closed = true
		time.AfterFunc(CloseTimeout, func() { _ = s.Conn.Close() })
		return nil
	}
	s.abort()
	return nil
}
