package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync/atomic"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

// nodes is our side: one server, or several on one database.
type nodes struct {
	server
	urls []string
}

// serve starts one server on an empty SQLite database.
func (b *bench) serve(flags ...string) (*nodes, error) {
	data, err := os.MkdirTemp(b.dir, "data")
	if err != nil {
		return nil, err
	}
	return startNodes(b.binary, 1, append([]string{"--data", data}, flags...)...)
}

func startNodes(binary string, size int, flags ...string) (*nodes, error) {
	n := &nodes{}
	var processes []*harness.Process
	n.open = n.openSnakes
	n.stop = func() {
		for _, p := range processes {
			// A server that ended by itself is the cause of whatever its clients reported.
			if log, err := p.Stop(os.Kill); err == nil || !strings.Contains(err.Error(), "killed") || strings.Contains(log, "level=ERROR") {
				fmt.Fprintf(os.Stderr, "a server ended with %v, and logged:\n%.4000s\n", err, log)
			}
		}
	}
	for range size {
		p, err := harness.Serve(binary, flags...)
		if err != nil {
			n.stop()
			return nil, err
		}
		processes = append(processes, p)
		n.pids = append(n.pids, p.PID())
		n.urls = append(n.urls, p.URL)
	}
	return n, nil
}

func (n *nodes) anyURL() string { return n.urls[rand.IntN(len(n.urls))] }

func startGame(ctx context.Context, url, game, options string, seats int) (harness.Table, error) {
	t, err := harness.Open(ctx, url, game, options, seats)
	if err != nil {
		return t, err
	}
	return t, t.Control(ctx, url, `{"control":"start"}`)
}

func (n *nodes) openSnakes(c *crowd, seats int, heard *countdown) (rollers []roller, err error) {
	t, err := startGame(c.ctx, n.anyURL(), "snakes", `{"rules":"plain","board":`+endlessBoard+`}`, seats)
	if err != nil {
		return nil, err
	}
	for _, token := range t.Tokens {
		var seq atomic.Int64
		s, err := c.sit(n.anyURL(), t.Code, token, func(message []byte) {
			if latest, ok := numberAfter(message, `"seq":`); ok {
				seq.Store(int64(latest))
			}
			if has(message, `"type":"roll"`) || has(message, `"type":"snapshot"`) {
				heard.tick()
			}
		})
		if err != nil {
			return nil, err
		}
		rollers = append(rollers, func(int) error { return s.request(`"move":"roll","after":%d`, seq.Load()) })
	}
	return rollers, nil
}

// sit connects a player to a table. Any refusal ends the measurement.
func (c *crowd) sit(url, code, token string, hear func(message []byte)) (socket, error) {
	s, err := c.dial(url+"/api/v1/tables/"+code+"/live", func(_ socket, message []byte) error {
		if has(message, `"type":"error"`) {
			return fmt.Errorf("table %s: %s", code, message)
		}
		hear(message)
		return nil
	})
	if err != nil {
		return s, err
	}
	return s, s.text(fmt.Appendf(nil, `{"token":%q}`, token))
}

// request sends the keys of a move with a random id, as the page does.
func (s socket) request(keys string, args ...any) error {
	message := fmt.Appendf(append(make([]byte, 0, 96), '{'), keys, args...)
	return s.text(fmt.Appendf(message, `,"id":"%016x"}`, rand.Uint64()))
}

func has(message []byte, text string) bool { return bytes.Contains(message, []byte(text)) }

// numberAfter spares the load generator the decoding of whole messages.
func numberAfter(message []byte, key string) (n int, ok bool) {
	_, rest, _ := bytes.Cut(message, []byte(key))
	for ; len(rest) > 0 && '0' <= rest[0] && rest[0] <= '9'; rest = rest[1:] {
		n, ok = 10*n+int(rest[0]-'0'), true
	}
	return n, ok
}
