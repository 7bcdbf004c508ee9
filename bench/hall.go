package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

const (
	hallJoin  = "All joined and connected, s"
	hallCall  = "Call to last phone, median, ms"
	hallWorst = "Call to last phone, slowest, ms"
	hallBusy  = "Call sent with a card's beans, to last phone, median, ms"
	hallBean  = "Server CPU per bean, µs"
	// hallCalls is how many cards are called with nothing else going on, and again while beans arrive.
	hallCalls = 25
)

// hall is one Lotería table with a caller and many phones.
type hall struct {
	*crowd
	caller socket
	phones []phone
	// card is the one last called, as the caller heard it.
	card                          int
	seated, dealt, called, marked *countdown
}

type phone struct {
	socket
	tabla []int
}

func (b *bench) hall(ctx context.Context) error {
	sizes := []int{b.scaled(1000), b.scaled(100)}
	columns, err := b.compare([]string{count(sizes[0], "phones"), count(sizes[1], "phones")}, func(i int, into *column) error {
		n, err := b.serve("--rate-limits=true")
		if err != nil {
			return err
		}
		defer n.stop()
		size := sizes[i]
		h := &hall{
			crowd: newCrowd(ctx), phones: make([]phone, size),
			seated: newCountdown(size), dealt: newCountdown(size), called: newCountdown(0), marked: newCountdown(0),
		}
		defer h.close()
		if err := h.fill(n.urls[0], into); err != nil {
			return err
		}
		return h.play(&n.server, into)
	})
	if err != nil {
		return err
	}
	b.note("Rate limits are on, and every phone comes from one address and marks every card that it has.")
	b.table(columns, columns[1])
	large := columns[0]
	b.atMost("Seconds for "+large.name+" to join", large.median(hallJoin), 60)
	b.atMost("Slowest call to the last of "+large.name+", ms", large.median(hallWorst), 100)
	b.atMost("CPU per bean, "+large.name+" ÷ "+columns[1].name, large.over(columns[1], hallBean), sameCost)
	return nil
}

func (h *hall) fill(url string, into *column) (err error) {
	var table struct{ Code, Token string }
	if err := harness.Call(h.ctx, url, "/tables", "", `{"game":"loteria","options":{"pace":0}}`, &table); err != nil {
		return err
	}
	h.caller, err = h.sit(url, table.Code, table.Token, func(message []byte) {
		if _, event, ok := bytes.Cut(message, []byte(`"type":"called"`)); ok {
			h.card, _ = numberAfter(event, `"card":`)
			h.called.tick()
		}
	})
	if err != nil {
		return err
	}
	start := time.Now()
	if err := each(len(h.phones), openAtOnce, func(i int) error { return h.join(url, table.Code, i) }); err != nil {
		return err
	}
	last, err := h.seated.wait(h.ctx)
	if err != nil {
		return err
	}
	into.add(hallJoin, last.Sub(start).Seconds())
	if err := h.caller.request(`"control":"start"`); err != nil {
		return err
	}
	_, err = h.dealt.wait(h.ctx)
	return err
}

func (h *hall) join(url, code string, i int) (err error) {
	var seat struct{ Token string }
	if err := harness.Call(h.ctx, url, "/tables/"+code+"/seats", "", fmt.Sprintf(`{"name":"Phone %d"}`, i), &seat); err != nil {
		return err
	}
	p, seated := &h.phones[i], false
	p.socket, err = h.sit(url, code, seat.Token, func(message []byte) {
		switch {
		case !seated:
			seated = true
			h.seated.tick()
		case p.tabla == nil:
			if _, rest, ok := bytes.Cut(message, []byte(`"tablas":[`)); ok {
				if err := json.NewDecoder(bytes.NewReader(rest)).Decode(&p.tabla); err != nil {
					h.cancel(err)
				}
				h.dealt.tick()
			}
		case has(message, `"type":"called"`):
			h.called.tick()
		case has(message, `"type":"ack"`):
			h.marked.tick()
		}
	})
	return err
}

func (h *hall) play(s *server, into *column) error {
	var quiet, busy []float64
	var beans int
	var cpu float64
	for range hallCalls {
		wait, err := h.call()
		if err != nil {
			return err
		}
		before := s.cpuSeconds()
		placed, err := h.mark(func() error { return nil })
		if err != nil {
			return err
		}
		quiet = append(quiet, wait)
		beans = beans + placed
		cpu = cpu + s.cpuSeconds() - before
	}
	if _, err := h.call(); err != nil {
		return err
	}
	for range hallCalls {
		_, err := h.mark(func() error {
			wait, err := h.call()
			busy = append(busy, wait)
			return err
		})
		if err != nil {
			return err
		}
	}
	into.add(hallCall, percentile(quiet, 0.5))
	into.add(hallWorst, slices.Max(quiet))
	into.add(hallBusy, percentile(busy, 0.5))
	into.add(hallBean, cpu*1e6/float64(beans))
	return nil
}

// call returns the milliseconds until the last phone had the card.
func (h *hall) call() (float64, error) {
	h.called.expect(len(h.phones) + 1)
	sent := time.Now()
	if err := h.caller.request(`"move":"call"`); err != nil {
		return 0, err
	}
	last, err := h.called.wait(h.ctx)
	return milliseconds(last.Sub(sent)), err
}

// mark sends every bean for the last card, does something meanwhile, and waits for the acks.
func (h *hall) mark(meanwhile func() error) (beans int, err error) {
	var holders []socket
	for _, p := range h.phones {
		if slices.Contains(p.tabla, h.card) {
			holders = append(holders, p.socket)
		}
	}
	h.marked.expect(len(holders))
	for _, s := range holders {
		if err := s.request(`"move":"mark %d"`, h.card); err != nil {
			return 0, err
		}
	}
	err = meanwhile()
	if err == nil && len(holders) > 0 {
		_, err = h.marked.wait(h.ctx)
	}
	return len(holders), err
}
