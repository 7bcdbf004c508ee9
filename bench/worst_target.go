package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// target is the benchmark's own server, as the worst requests reach it.
type target struct {
	ctx       context.Context
	url       string
	answers   *tally
	addresses atomic.Uint32

	mu      sync.Mutex
	stalled []net.Conn
}

// newAddress names another client in X-Forwarded-For, so that no limit on one address is of help.
func (t *target) newAddress() string {
	n := t.addresses.Add(1)
	return netip.AddrFrom4([4]byte{10, byte(n >> 16), byte(n >> 8), byte(n)}).String()
}

var oneShot = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

// post returns the answer's status, or 0 if the connection was lost. It decodes a JSON answer into any value given.
func (t *target) post(path string, body []byte, into any) int {
	request, _ := http.NewRequestWithContext(t.ctx, http.MethodPost, t.url+"/api/v1"+path, bytes.NewReader(body)) // the URL is sound
	request.Header.Set("X-Forwarded-For", t.newAddress())
	response, err := oneShot.Do(request)
	if err != nil {
		return 0
	}
	defer func() { _ = response.Body.Close() }()
	if into != nil {
		err = json.NewDecoder(response.Body).Decode(into)
	} else {
		_, err = io.Copy(io.Discard, response.Body)
	}
	if err != nil {
		return 0
	}
	return response.StatusCode
}

// insist posts again for as long as the server says that it is busy, so that all the work is really done.
func (t *target) insist(path string, body []byte) (status int) {
	const patience = 12 * time.Minute
	for end := time.Now().Add(patience); time.Now().Before(end); {
		status = t.post(path, body, nil)
		if status != http.StatusTooManyRequests && status != 0 || sleep(t.ctx, time.Second) != nil {
			break
		}
	}
	t.answers.add(strconv.Itoa(status))
	return status
}

// stall opens connections that each send some text, and then neither send nor read.
// The text has ADDRESS where a client's address belongs.
func (t *target) stall(connections int, text string) error {
	return each(connections, openAtOnce, func(int) error {
		conn, err := new(net.Dialer).DialContext(t.ctx, "tcp", strings.TrimPrefix(t.url, "http://"))
		if err != nil {
			return fmt.Errorf("opening a connection: %w", err)
		}
		t.mu.Lock()
		t.stalled = append(t.stalled, conn)
		t.mu.Unlock()
		_ = conn.(*net.TCPConn).SetReadBuffer(4 << 10)
		_ = conn.SetWriteDeadline(time.Now().Add(10 * time.Second))
		head, rest, _ := strings.Cut(text, "ADDRESS")
		_, _ = io.WriteString(conn, head+t.newAddress()) // the server may well have hung up
		_, _ = io.WriteString(conn, rest)
		t.answers.add("stalled")
		return nil
	})
}

func (t *target) hangUp() {
	for _, conn := range t.stalled {
		_ = conn.Close()
	}
}
