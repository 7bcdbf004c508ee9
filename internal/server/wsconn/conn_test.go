package wsconn

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"
)

type pipedAnswer struct {
	http.ResponseWriter
	conn net.Conn
}

func (p pipedAnswer) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return p.conn, bufio.NewReadWriter(bufio.NewReader(p.conn), nil), nil
}

// overPipe runs a client as the server does, and returns the far end and when it has ended.
func overPipe(t *testing.T) (c *Conn, far net.Conn, ended chan time.Time) {
	near, far := net.Pipe()
	request := httptest.NewRequest(http.MethodGet, "/", nil)
	request.Header = http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
		"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
	}
	c, err := Accept(pipedAnswer{httptest.NewRecorder(), near}, request)
	if err != nil {
		t.Fatal(err)
	}
	ended = make(chan time.Time, 1)
	go func() {
		c.End(c.Read(func([]byte) error { return nil }))
		ended <- time.Now()
	}()
	return c, far, ended
}

func TestPingsMeasureTheRoundTripAndFindTheDead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const ms = time.Millisecond
		c, far, ended := overPipe(t)
		awaitPing := func() {
			frame := make([]byte, 3)
			if _, err := io.ReadFull(far, frame); err != nil || string(frame) != "\x89\x01?" {
				t.Fatalf("read %q: %v", frame, err)
			}
		}
		for _, ping := range []struct{ takes, median time.Duration }{
			{80 * ms, 80 * ms}, {900 * ms, 80 * ms}, {100 * ms, 100 * ms}, {20 * ms, 100 * ms}, {12 * time.Second, 100 * ms}, {30 * ms, 30 * ms},
		} {
			awaitPing()
			_, _ = io.WriteString(far, "\x8a\x80\x00\x00\x00\x00") // a pong that nobody asked for
			time.Sleep(ping.takes)
			_, _ = io.WriteString(far, "\x8a\x81\x00\x00\x00\x00?")
			synctest.Wait()
			if c.RoundTrip() != ping.median {
				t.Errorf("after a pong in %v the round trip is %v, want %v", ping.takes, c.RoundTrip(), ping.median)
			}
		}
		awaitPing()
		unanswered := time.Now()
		if waited := (<-ended).Sub(unanswered); waited != 15*time.Second {
			t.Errorf("a silent client was dropped after %v", waited)
		}
	})
}

func TestAClientThatStallsInALongFrameIsLetGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, far, ended := overPipe(t)
		start := time.Now()
		go func() { _, _ = io.Copy(io.Discard, far) }()
		_, _ = far.Write(append([]byte("\x81\xfe\xff\xff\x00\x00\x00\x00"), make([]byte, 2*MaxMessage)...))
		if waited := (<-ended).Sub(start); waited != closeReplyTimeout {
			t.Errorf("it was let go after %v", waited)
		}
	})
}
