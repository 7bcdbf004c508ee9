package browser

import (
	"context"
	"embed"
	"errors"
	"log/slog"
	"os"
	"sync"
	"syscall/js"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/browser/indexeddb"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/store"
)

const (
	// lobbiesLast is how long a table at which no game was started is kept, as on a server.
	lobbiesLast = 7 * 24 * time.Hour
	// sweepAfter is long enough not to delay the first move.
	sweepAfter = 30 * time.Second
)

// worker answers the page's messages. Each request and line has an id of the page's choosing.
type worker struct {
	server *server.Server
	store  *indexeddb.Store
	log    *slog.Logger
	// requests holds a context.CancelFunc for each id, and lines a *line.
	requests, lines sync.Map
}

// Serve never returns, unless the browser has no storage for it. The program's
// argument is the name of the database.
func Serve(games match.Catalog, tools []gametools.Tools) {
	stored, err := indexeddb.Open(os.Args[1], func() { post(message{"type": "full"}) })
	if err != nil {
		fault := "storage"
		if errors.Is(err, indexeddb.ErrNewer) {
			fault = "outdated"
		}
		post(message{"type": "failed", "fault": fault, "detail": err.Error()})
		return
	}
	log := slog.New(slog.NewTextHandler(os.Stdout, &slog.HandlerOptions{Level: slog.LevelWarn}))
	w := &worker{
		server: server.New(server.Config{Games: games, Tools: tools, Store: stored, Page: embed.FS{}, Log: log, RateLimits: true}),
		store:  stored,
		log:    log,
	}
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, events []js.Value) any {
		w.receive(events[0].Get("data"))
		return nil
	}))
	post(message{"type": "ready"})
	// The program with the tools runs no tables, so it cannot tell which are in use.
	if len(tools) == 0 {
		time.AfterFunc(sweepAfter, func() { w.sweep(store.Cutoffs{Unstarted: time.Now().Add(-lobbiesLast)}, nil) })
	}
	select {}
}

type message = map[string]any

func post(m message) { js.Global().Call("postMessage", m) }

// receive must not block, or the worker would hear nothing more.
func (w *worker) receive(m js.Value) {
	id := m.Get("id").String()
	switch m.Get("type").String() {
	case "request":
		ctx, cancel := context.WithCancel(context.Background())
		w.requests.Store(id, cancel)
		go func() {
			post(w.answer(ctx, id, m))
			w.end(id)
		}()
	case "connect":
		l := newLine(id)
		w.lines.Store(id, l)
		go func() {
			w.server.ServeLine(l, address(m.Get("from")), m.Get("code").String())
			w.lines.Delete(id)
		}()
	case "send":
		if l, ok := w.lines.Load(id); ok {
			l.(*line).arrive(m.Get("text").String())
		}
	case "roundTrip":
		if l, ok := w.lines.Load(id); ok {
			l.(*line).roundTrip.Store(int64(m.Get("ms").Float() * float64(time.Millisecond)))
		}
	case "end":
		w.end(id)
	case "sweep":
		go func() {
			cutoff := time.UnixMilli(int64(m.Get("before").Float()))
			deleted := w.sweep(store.Cutoffs{Unstarted: cutoff, Started: cutoff}, texts(m.Get("spared")))
			post(message{"type": "swept", "id": id, "tables": deleted})
		}()
	}
}

func (w *worker) end(id string) {
	if cancel, ok := w.requests.LoadAndDelete(id); ok {
		cancel.(context.CancelFunc)()
	}
	if l, ok := w.lines.Load(id); ok {
		l.(*line).Drop()
	}
}

// sweep returns how many tables it has deleted.
func (w *worker) sweep(before store.Cutoffs, spared []string) int {
	swept, err := w.store.SweepExcept(before, spared)
	if err != nil {
		w.log.Error("could not delete what is old", "error", err)
	}
	return swept.Tables
}

func texts(array js.Value) []string {
	all := make([]string, array.Length())
	for i := range all {
		all[i] = array.Index(i).String()
	}
	return all
}
