package table_test

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

// brittle is a game that counts for ever, and crashes when asked to. Its bots
// make a private move, and then ask.
var brittle = game.Game[struct{}, string]{
	Name: "brittle", MinSeats: 1, MaxSeats: 2,
	Parse: func(text string) (string, error) { return text, nil },
	Setup: func(_ struct{}, seats int) (func(*game.Env) game.State[string], error) {
		return func(*game.Env) game.State[string] { return &counter{seats: seats} }, nil
	},
}

// countersApplied counts the moves of all games of brittle.
var countersApplied atomic.Int64

type counter struct {
	seats, count  int
	blind, peeked bool
}

func (c *counter) Turn() int               { return c.count % c.seats }
func (c *counter) Check(int, string) error { return nil }
func (c *counter) Score(int) (int, int)    { return c.count, 1 }

func (c *counter) Moves(_ int, buf []string) []string {
	if c.peeked {
		return append(buf, "crash")
	}
	return append(buf, "peek")
}

func (c *counter) Apply(seat int, move string, env *game.Env) {
	countersApplied.Add(1)
	c.peeked = move == "peek"
	if c.peeked {
		env.OnlySeat(seat)
		return
	}
	c.count, c.blind = c.count+1, move == "blind"
	if move == "crash" {
		panic("as asked")
	}
}

func (c *counter) View(int) any {
	if c.blind {
		panic("cannot see")
	}
	return nil
}

func TestAFullDiskRefusesMovesAndShowsNothingUnsaved(t *testing.T) {
	inRoom(t, "snakes", `{"chance":"typed","rules":"plain"}`, 1, func(r *room) {
		r.mustJoin(r.tokens[0], `{"bot":"easy"}`)
		ana := r.connect(r.tokens[0])
		r.do(0, "!start")
		r.store.Set(storetest.Full)
		r.refused(0, `{"move":"roll 2","id":1}`, "unavailable")
		r.shows(ana.view(), `{"scores":[0,0]}`)
		r.store.Set(storetest.None)
		r.do(0, `{"move":"roll 2","id":1}`)

		r.store.Set(storetest.Full)
		pass(time.Minute)
		r.shows(r.look(""), `{"scores":[2,0],"waiting":[1]}`)
		if tries := r.hub.Stats.StoreFailures.Load(); tries > 70 {
			r.Errorf("the bot tried %d times in a minute", tries)
		}
		r.store.Set(storetest.None)
		pass(3 * time.Second)
		r.shows(ana.view(), `{"waiting":[0]}`)
	})
}

func TestAWriteThatLandedAfterAllIsAnsweredAsDone(t *testing.T) {
	inRoom(t, "snakes", typed, 1, func(r *room) {
		r.do(0, "!start")
		r.store.Set(storetest.Unsure)
		r.shows(r.do(0, "roll 2"), `{"scores":[2]}`)

		ana := r.connect(r.tokens[0])
		r.store.Set(storetest.Cut)
		r.refused(0, `{"move":"roll 3","id":1}`, "unavailable")
		if r.shows(ana.view(), `{"scores":[2]}`); !ana.isClosed() {
			r.Error("a client stays connected to a table whose state is unknown")
		}
		r.store.Set(storetest.None)
		r.shows(r.do(0, `{"move":"roll 3","id":1}`), `{"scores":[5]}`)
	})
}

func TestACrashInTheRulesStaysAtItsTable(t *testing.T) {
	inRoom(t, "snakes", typed, 1, func(r *room) {
		healthy := *r
		healthy.do(0, "!start")
		r.open(`{"game":"brittle","name":"Ana"}`)
		r.mustJoin(r.tokens[0], `{"bot":"easy"}`)
		ana := r.connect(r.tokens[0])
		r.do(0, "!start")
		r.refused(0, "crash", "game_failed")
		r.shows(r.do(0, "count"), `{"scores":[1,1],"fault":null}`)

		pass(time.Hour)
		if r.shows(ana.view(), `{"scores":[1,1]}`); !ana.view().has("fault", "crashed") || r.hub.Stats.Crashes.Load() != 2 {
			r.Errorf("after a bot's crash the fault is %s, with %d crashes", ana.view()["fault"], r.hub.Stats.Crashes.Load())
		}
		r.refused(0, "blind", "game_failed")
		r.answered(ana, "game_failed")
		healthy.shows(healthy.do(0, "roll 2"), `{"scores":[2]}`)
		if !strings.Contains(r.log.String(), "as asked") {
			r.Error("the crash is not in the log")
		}
	})
}

func TestADamagedTableSaysSo(t *testing.T) {
	for _, damage := range []string{"\x00\x00\n", `{"line":{"seat":0,"move":"fly"}}` + "\n", `{"line":{"seat":0,"move":"roll","drew":[9]}}` + "\n", `{"line":{"se`} {
		inRoom(t, "snakes", `{}`, 1, func(r *room) {
			r.do(0, "!start")
			r.restart()
			log, err := r.store.Open(r.Context(), r.code)
			r.check(err)
			r.check(log.Append(storetest.Played(damage)))
			r.refused(0, "roll", "table_damaged")
			r.open(`{"game":"snakes","name":"Ana"}`)
			r.do(0, "!start", "roll")
		})
	}
}

func TestAnEndlessGameIsAbandoned(t *testing.T) {
	inRoom(t, "brittle", `{}`, 1, func(r *room) {
		r.config.MaxLines = 4
		r.restart()
		r.shows(r.do(0, "!start", "a", "b", "c"), `{"phase":"over","winners":[]}`)
		if g, _ := r.replay(nil); !g.Abandoned || g.Lines != 4 {
			r.Errorf("the record has %d lines", g.Lines)
		}
	})
}

func TestAbandonedTablesLeaveMemoryAndMakeRoom(t *testing.T) {
	inRoom(t, "snakes", `{}`, 1, func(r *room) {
		r.config.MaxTables = 1000
		r.restart()
		first := *r
		for range 1000 {
			r.open(`{"game":"snakes"}`)
		}
		_, err := r.hub.Create(r.Context(), protocol.Opening{Game: "snakes"})
		r.hasCode(err, "unavailable")
		if pass(2 * time.Minute); r.hub.Loaded() != 0 {
			r.Errorf("%d tables are still in memory", r.hub.Loaded())
		}
		first.do(0, "!start", "roll")
		r.hasCode(r.hub.Find(r.Context(), "BBBBBBBB"), "not_found")
	})
}

func TestRequestsBehindACrashAreStillDone(t *testing.T) {
	inRoom(t, "brittle", `{}`, 1, func(r *room) {
		ana, tv := r.connect(r.tokens[0]), r.connect("")
		r.store.Delay = time.Second
		for _, message := range []string{"!start", "crash", "count"} {
			ana.send(message)
		}
		ana.leave()
		pass(time.Minute)
		r.shows(tv.view(), `{"scores":[1],"host_online":false}`)
	})
}
