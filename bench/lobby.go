package main

import (
	"context"
	"fmt"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

const (
	visitBytes = "Bytes to each client for one guest who joins and leaves"
	// newsDelay is longer than a hall gathers its news for, so that each step is told by itself.
	newsDelay = 400 * time.Millisecond
)

func (b *bench) lobby(ctx context.Context) error {
	size := b.scaled(990)
	hellos := []string{`{"token":%q,"text":true,"departures":true}`, `{"token":%q,"text":true}`}
	columns, err := b.compare([]string{"today's page", "the first release's"}, func(i int, into *column) error {
		n, err := b.serve()
		if err != nil {
			return err
		}
		defer n.stop()
		phones := newCrowd(ctx)
		defer phones.close()
		url := n.urls[0]
		t, err := harness.Open(ctx, url, "loteria", "{}", size)
		if err != nil {
			return err
		}
		err = each(size, openAtOnce, func(seat int) error {
			s, err := phones.dial(url+"/api/v1/tables/"+t.Code+"/live", func(socket, []byte) error { return nil })
			if err != nil {
				return err
			}
			return s.text(fmt.Appendf(nil, hellos[i], t.Tokens[seat]))
		})
		if err != nil {
			return err
		}
		before, err := phones.receivedOnceQuiet(size)
		if err != nil {
			return err
		}
		if err := joinAndLeave(ctx, url, t.Code); err != nil {
			return err
		}
		after, err := phones.receivedOnceQuiet(size)
		into.add(visitBytes, float64(after-before)/float64(size))
		return err
	})
	if err != nil {
		return err
	}
	b.note("A Lotería lobby of %s.", count(size, "phones"))
	b.table(columns)
	b.atMost(visitBytes, columns[0].median(visitBytes), 1000)
	return nil
}

func joinAndLeave(ctx context.Context, url, code string) error {
	var seat struct{ Token string }
	if err := harness.Call(ctx, url, "/tables/"+code+"/seats", "", `{"name":"A passing guest"}`, &seat); err != nil {
		return err
	}
	if err := sleep(ctx, newsDelay); err != nil {
		return err
	}
	conn, err := harness.Dial(ctx, url, code, seat.Token)
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }()
	if err := sleep(ctx, newsDelay); err != nil {
		return err
	}
	return harness.Call(ctx, url, "/tables/"+code+"/controls", seat.Token, `{"control":"leave"}`, &struct{}{})
}

// receivedOnceQuiet waits until a whole newsDelay has passed in which no more than pings came.
func (c *crowd) receivedOnceQuiet(clients int) (int64, error) {
	const pingBytes = 3
	for {
		before := c.received.Load()
		err := sleep(c.ctx, newsDelay)
		if after := c.received.Load(); err != nil || after-before <= int64(pingBytes*clients) {
			return after, err
		}
	}
}
