// Package kill checks that no fault loses or doubles a move that anybody saw.
// It plays tables as fast as they go while a test breaks the servers.
package kill

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// The dice are typed, so that a lost move would not come again by itself from
// the seed, and so that pawns can aim for the snake and never finish.
const (
	snakeHead = 9990
	options   = `{"rules":"plain","chance":"typed","board":{"size":10000,"jumps":[[9990,1]]}}`

	// patience is how long a client waits for a silent server before it tries
	// another. It gives a new connection a third of that.
	patience = 3 * time.Second
	retry    = 20 * time.Millisecond
)

// Load is tables in play. Each has one or two seats and a spectator.
type Load struct {
	// Acked counts the moves that were acknowledged.
	Acked atomic.Int64

	url      func() string
	pause    time.Duration
	tables   []*table
	stopping atomic.Bool
	cancel   context.CancelFunc
	players  sync.WaitGroup
	watchers sync.WaitGroup
}

type table struct {
	harness.Table
	firstSeq int

	mu sync.Mutex
	// seen is the scores that any client was shown, by seq.
	seen    map[int]string
	highest int
	acked   [][]string
	faults  []error
}

// Start opens tables and plays them. url gives a server to try, each time that a client connects.
// A player waits for pause before each move.
func Start(ctx context.Context, url func() string, tables int, seed uint64, pause time.Duration) (*Load, error) {
	l := &Load{url: url, pause: pause}
	for n := range tables {
		opened, err := harness.Open(ctx, url(), "snakes", options, 1+n%2)
		if err != nil {
			return nil, err
		}
		var started struct{ Seq int }
		if err := harness.Call(ctx, url(), "/tables/"+opened.Code+"/start", opened.Tokens[0], "{}", &started); err != nil {
			return nil, err
		}
		l.tables = append(l.tables, &table{Table: opened, firstSeq: started.Seq, seen: map[int]string{}, acked: make([][]string, len(opened.Tokens))})
	}
	ctx, l.cancel = context.WithCancel(ctx)
	for n, t := range l.tables {
		for seat, token := range t.Tokens {
			c := &client{load: l, table: t, seat: seat, token: token, random: rand.New(rand.NewPCG(seed, uint64(2*n+seat)))}
			l.players.Go(func() { c.run(ctx) })
		}
		l.watchers.Go(func() { (&client{load: l, table: t}).run(ctx) })
	}
	return l, nil
}

// Progress returns once every table has shown a move more than it had.
func (l *Load) Progress(ctx context.Context) error {
	before := make([]int, len(l.tables))
	for i, t := range l.tables {
		before[i] = t.highestSeen()
	}
	for i, t := range l.tables {
		for t.highestSeen() <= before[i] {
			if err := errors.Join(ctx.Err(), t.fault()); err != nil {
				return fmt.Errorf("table %s does not play on: %w", t.Code, err)
			}
			time.Sleep(time.Millisecond)
		}
	}
	return nil
}

// Stop ends the load without checking it.
func (l *Load) Stop() {
	l.cancel()
	l.players.Wait()
	l.watchers.Wait()
}

// Check lets each seat learn the fate of its last move, ends the games, and
// holds their records against all that clients were shown and acknowledged.
func (l *Load) Check(ctx context.Context) error {
	l.stopping.Store(true)
	defer context.AfterFunc(ctx, l.cancel)()
	l.players.Wait()
	l.Stop()
	var faults []error
	for _, t := range l.tables {
		if err := errors.Join(t.fault(), t.check(ctx, l.url())); err != nil {
			faults = append(faults, fmt.Errorf("table %s: %w", t.Code, err))
		}
	}
	return errors.Join(faults...)
}

func (t *table) highestSeen() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.highest
}

func (t *table) fault() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return errors.Join(t.faults[:min(len(t.faults), 3)]...)
}

func (t *table) fail(format string, args ...any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.faults = append(t.faults, fmt.Errorf(format, args...))
}

func (t *table) see(seq int, scores []int) {
	t.mu.Lock()
	before, seen := t.seen[seq]
	t.seen[seq], t.highest = fmt.Sprint(scores), max(t.highest, seq)
	t.mu.Unlock()
	if seen && before != fmt.Sprint(scores) {
		t.fail("two histories: seq %d was shown as %s and as %v", seq, before, scores)
	}
}

func (t *table) check(ctx context.Context, url string) error {
	if err := t.Control(ctx, url, `{"control":"abandon"}`); err != nil {
		return err
	}
	var file bytes.Buffer
	if err := harness.Call(ctx, url, "/tables/"+t.Code+"/record", "", "", &file); err != nil {
		return err
	}
	var header record.Header
	lines := json.NewDecoder(&file)
	if err := lines.Decode(&header); err != nil {
		return err
	}
	g, err := record.Open(match.Catalog{match.Of(snakes.Definition)}, header, nil)
	if err != nil {
		return err
	}
	made := make([][]string, len(t.Tokens))
	for !g.Over() {
		if shown, ok := t.seen[t.firstSeq+g.Lines]; ok && shown != fmt.Sprint(g.Match.Result().Scores) {
			return fmt.Errorf("after %d moves clients saw %s, and the record gives %v", g.Lines, shown, g.Match.Result().Scores)
		}
		var line record.Line
		if err := lines.Decode(&line); err != nil {
			return err
		}
		if _, err := g.Apply(line); err != nil {
			return err
		}
		if line.Move != nil {
			made[line.Mover()] = append(made[line.Mover()], *line.Move)
		}
	}
	if lost := t.highest - (t.firstSeq + g.Lines - 1); lost > 0 {
		return fmt.Errorf("%d moves that clients saw are lost", lost)
	}
	for seat := range made {
		if !slices.Equal(made[seat], t.acked[seat]) {
			return fmt.Errorf("seat %d's %d acknowledged moves are not the record's %d: some are lost or doubled", seat, len(t.acked[seat]), len(made[seat]))
		}
	}
	return nil
}

type client struct {
	load   *Load
	table  *table
	seat   int
	token  string
	random *rand.Rand

	// pending is the move that has not been acknowledged, if any. Its id is the number of those that have.
	pending string
	acked   int
}

func (c *client) run(ctx context.Context) {
	for ctx.Err() == nil && !c.finished() {
		c.connect(ctx)
		time.Sleep(retry)
	}
}

func (c *client) finished() bool {
	return c.token != "" && c.pending == "" && c.load.stopping.Load() || c.table.fault() != nil
}

// connect plays until the connection fails.
func (c *client) connect(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	silence := time.AfterFunc(patience/3, cancel)
	defer silence.Stop()
	known := c.table.highestSeen()
	conn, err := harness.Dial(ctx, c.load.url(), c.table.Code, c.token)
	if err != nil {
		return
	}
	defer func() { _ = conn.CloseNow() }()
	var state struct {
		Type, Code string
		Seq        int
		Scores     []int
		Moves      []string
	}
	for sent := false; !c.finished(); silence.Reset(patience) {
		_, data, err := conn.Read(ctx)
		if err != nil || json.Unmarshal(data, &state) != nil {
			return
		}
		switch state.Type {
		case "error":
			if state.Code != "unavailable" {
				c.table.fail("seat %d was refused: %s", c.seat, data)
			}
			return
		case "ack":
			c.table.acked[c.seat] = append(c.table.acked[c.seat], c.pending)
			c.pending = ""
			c.acked++
			sent = false
			c.load.Acked.Add(1)
		default:
			c.table.see(state.Seq, state.Scores)
			if state.Seq < known {
				c.table.fail("%d moves that clients saw are lost", known-state.Seq)
			}
		}
		if c.pending == "" && len(state.Moves) > 0 && !c.load.stopping.Load() {
			time.Sleep(c.load.pause)
			c.pending = c.choose(state.Scores[c.seat])
		}
		if c.pending != "" && !sent {
			sent = true
			if conn.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"id":%d,"move":%q}`, c.acked, c.pending)) != nil {
				return
			}
		}
	}
}

func (c *client) choose(square int) string {
	if snakeHead-square <= 6 {
		return fmt.Sprint("roll ", snakeHead-square)
	}
	return fmt.Sprint("roll ", 1+c.random.IntN(6))
}
