package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	memoryCap     = 512e6
	memoryCeiling = 450e6
	// liveRate is the moves a second of the game that plays beside the worst requests.
	liveRate = 20
)

// worst sends the costliest requests to a capped server, each kind alone and then all
// together. Unlike other parts it fails when it misses its target.
func (b *bench) worst(ctx context.Context) error {
	kinds := worstKinds()
	var rows [][]string
	var failures error
	measure := func(name string, kinds []kind) outcome {
		got, err := b.endure(ctx, kinds)
		switch {
		case got.peak == 0:
			err = errors.Join(err, errors.New("the server's memory could not be read; that needs Linux"))
		case got.peak > memoryCeiling:
			err = errors.Join(fmt.Errorf("the server took %.0f MB", got.peak/1e6), err)
		}
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", name, err))
		}
		rows = append(rows, []string{name, figure(got.peak / 1e6), got.answers.String(), figure(got.game.moves), figure(got.game.p99())})
		return got
	}
	for _, k := range kinds {
		if b.alone == "all" || b.alone != "" && strings.Contains(k.name, b.alone) {
			measure(k.name, []kind{k})
		}
	}
	if b.alone == "" || b.alone == "all" {
		for range b.repeats {
			got := measure("**All together**", kinds)
			b.atMost("Peak under the worst requests, MB", got.peak/1e6, memoryCeiling/1e6)
		}
	}
	b.note("A fresh server for each row, with rate limits on. The peak is its VmHWM, and it is killed once that passes %.0f MB. "+
		"Beside the requests a table of %d makes %d moves a second, each of which must reach every client.", memoryCap/1e6, loadSeats, liveRate)
	b.markdown([]string{"Requests", "Peak, MB", "Answers", "Live moves", "Move to last client, p99, ms"}, rows)
	return failures
}

type outcome struct {
	// peak is in bytes.
	peak    float64
	answers *tally
	game    result
}

// endure sends some kinds of request at once, while a game is played.
func (b *bench) endure(ctx context.Context, kinds []kind) (got outcome, err error) {
	got.answers = &tally{counts: map[string]int{}}
	n, err := b.serve("--rate-limits=true", "--trusted-proxies=1")
	if err != nil {
		return got, err
	}
	defer n.stop()
	stopWatching := watchMemory(n.pids[0])
	defer func() { got.peak = stopWatching() }()
	game, err := openLoad(ctx, &n.server, 1, loadSeats)
	if err != nil {
		return got, err
	}
	defer game.close()
	target := &target{ctx: game.ctx, url: n.urls[0], answers: got.answers}
	defer target.hangUp()

	var senders []func() error
	for _, k := range kinds {
		send, err := k.prepare(target)
		if err != nil {
			return got, fmt.Errorf("preparing %s: %w", k.name, err)
		}
		senders = append(senders, send)
	}
	sent := make(chan error, 1)
	go func() { sent <- each(len(senders), len(senders), func(i int) error { return senders[i]() }) }()
	got.game, err = game.play(func(_, move int) (time.Time, bool) {
		return time.Now().Add(time.Second / liveRate), len(sent) == 0 || move < liveRate
	})
	if err != nil {
		err = fmt.Errorf("the live game was cut off: %w", err)
		game.close()
	}
	return got, errors.Join(err, <-sent)
}

// watchMemory kills a process that passes the cap, as its host would. What it
// returns ends the watch, and gives the peak in bytes. A cgroup would need
// privileges, and RLIMIT_DATA counts the pages that Go has given back.
func watchMemory(pid int) (stop func() float64) {
	var peak float64
	note := func() {
		if now := peakKiB(pid) * 1024; !math.IsNaN(now) { // a process that has ended has none
			peak = now
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	var watching sync.WaitGroup
	watching.Go(func() {
		for peak <= memoryCap && sleep(ctx, 5*time.Millisecond) == nil {
			note()
		}
		if process, err := os.FindProcess(pid); err == nil && peak > memoryCap {
			_ = process.Kill()
		}
	})
	return func() float64 {
		cancel()
		watching.Wait()
		note()
		return peak
	}
}

// tally counts answers by their status.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
}

func (t *tally) add(answer string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.counts[answer]++
}

func (t *tally) String() string {
	var parts []string
	for _, answer := range slices.Sorted(maps.Keys(t.counts)) {
		parts = append(parts, fmt.Sprintf("%d × %s", t.counts[answer], answer))
	}
	return strings.Join(parts, ", ")
}
