package main

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

const (
	botTables = 30
	// quietPause follows each move, so that a move's time is its own and no queue's.
	quietPause = 20 * time.Millisecond

	botMedian = "Move to last client, median, ms"
	botP99    = "Move to last client, p99, ms"
	botMoves  = "Bots' updates a second"
)

// bots times one table's moves alone, and then on the same server beside tables of hard Climb bots.
func (b *bench) bots(ctx context.Context) error {
	alone, beside := newColumn("Alone"), newColumn("Beside the bots")
	for range b.repeats {
		if err := b.timeBesideBots(ctx, alone, beside); err != nil {
			return err
		}
	}
	b.note("One table of Snakes and Ladders plays with %v between moves, alone and then beside %s of hard Climb bots at full speed.",
		quietPause, count(b.scaled(botTables), "tables"))
	b.table([]*column{beside, alone}, alone)
	b.atMost("A move beside the bots ÷ alone, median", beside.over(alone, botMedian), 3)
	b.atMost("A move beside the bots ÷ alone, p99", beside.over(alone, botP99), 3)
	return nil
}

func (b *bench) timeBesideBots(ctx context.Context, alone, beside *column) error {
	n, err := b.serve()
	if err != nil {
		return err
	}
	defer n.stop()
	game, err := openLoad(ctx, &n.server, 1, loadSeats)
	if err != nil {
		return err
	}
	defer game.close()
	measure := func(into *column) error {
		end := time.Now().Add(b.window)
		r, err := game.play(func(_, move int) (time.Time, bool) {
			return time.Now().Add(quietPause), move == 0 || time.Now().Before(end)
		})
		into.add(botMedian, percentile(r.waits, 0.5))
		into.add(botP99, r.p99())
		return err
	}
	if err := measure(alone); err != nil {
		return err
	}
	var updates atomic.Int64
	// All are seated before any starts, since bots that are playing would slow that down.
	hosts := make([]socket, b.scaled(botTables))
	for i := range hosts {
		hosts[i], err = seatBots(game.crowd, n.urls[0], &updates)
		if err != nil {
			return err
		}
	}
	for _, host := range hosts {
		if err := host.request(`"control":"start"`); err != nil {
			return err
		}
	}
	began := time.Now()
	updates.Store(0)
	err = measure(beside)
	beside.add(botMoves, float64(updates.Load())/time.Since(began).Seconds())
	return err
}

// seatBots opens a table of bots, and returns the socket of its host, who starts it again whenever it ends.
func seatBots(c *crowd, url string, updates *atomic.Int64) (socket, error) {
	var table struct{ Code, Token string }
	if err := harness.Call(c.ctx, url, "/tables", "", `{"game":"climb"}`, &table); err != nil {
		return socket{}, err
	}
	at := "/tables/" + table.Code
	for range loadSeats {
		if err := harness.Call(c.ctx, url, at+"/seats", table.Token, `{"bot":"hard"}`, nil); err != nil {
			return socket{}, err
		}
	}
	if err := harness.Call(c.ctx, url, at+"/controls", table.Token, `{"control":"settings","speed":10000}`, nil); err != nil {
		return socket{}, err
	}
	host, err := c.dial(url+"/api/v1"+at+"/live", func(s socket, message []byte) error {
		updates.Add(1)
		if has(message, `"phase":"over"`) {
			return s.request(`"control":"start"`)
		}
		return nil
	})
	if err != nil {
		return socket{}, err
	}
	return host, host.text([]byte(`{"token":"` + table.Token + `"}`))
}
