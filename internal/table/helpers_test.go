package table_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/chouette"
	"github.com/sobremesa-games/sobremesa/games/climb"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
	"github.com/sobremesa-games/sobremesa/internal/table"
)

var games = match.Catalog{
	match.Of(snakes.Definition), match.Of(loteria.Definition), match.Of(chouette.Definition), match.Of(climb.Definition), match.Of(brittle), ponderous(),
	match.Of(stones), match.Of(hardOnly),
}

// room is one table under simulated time, with a player for each name. The first is the host.
type room struct {
	*testing.T
	store  *storetest.Faulty
	config table.Config
	hub    *table.Hub
	code   string
	tokens []string
	log    *bytes.Buffer
}

func inRoom(t *testing.T, gameName, options string, players int, test func(*room)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &room{T: t, store: &storetest.Faulty{Store: &memory.Store{}}, log: &bytes.Buffer{}}
		r.config = table.Config{Games: games, Store: r.store, Log: slog.New(slog.NewTextHandler(r.log, nil))}
		r.hub = table.NewHub(r.config)
		defer func() { r.hub.Close() }()
		r.open(fmt.Sprintf(`{"game":%q,"name":"P0","options":%s}`, gameName, options))
		for seat := 1; seat < players; seat++ {
			r.tokens = append(r.tokens, r.mustJoin("", fmt.Sprintf(`{"name":"P%d"}`, seat)).Token)
		}
		test(r)
	})
}

func parse[T any](text string) (value T) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		panic(fmt.Sprint(text, ": ", err))
	}
	return value
}

func (r *room) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatalf("%s: %v\n%s", game.Code(err), err, r.log)
	}
}

func (r *room) open(opening string) {
	r.Helper()
	seeded := parse[protocol.Opening](opening)
	seeded.Seed = new(record.SeedFrom("room"))
	opened, err := r.hub.Create(r.Context(), seeded)
	r.check(err)
	r.code, r.tokens = opened.Code, []string{opened.Token}
}

func (r *room) restart() {
	r.hub.Close()
	r.hub = table.NewHub(r.config)
}

func (r *room) join(token, joining string) (protocol.Joined, error) {
	return r.hub.Join(r.Context(), r.code, token, parse[protocol.Joining](joining))
}

func (r *room) mustJoin(token, joining string) protocol.Joined {
	r.Helper()
	joined, err := r.join(token, joining)
	r.check(err)
	return joined
}

// request reads JSON as it is, "!name" as a control, and anything else as a move.
func request(text string) string {
	switch text[0] {
	case '{':
		return text
	case '!':
		return fmt.Sprintf(`{"control":%q}`, text[1:])
	}
	return fmt.Sprintf(`{"move":%q}`, text)
}

func (r *room) try(player int, text string) (view, error) {
	data, err := r.hub.Do(r.Context(), r.code, r.tokens[player], parse[protocol.Request](request(text)))
	if err != nil {
		return nil, err
	}
	return parse[view](string(data)), nil
}

func (r *room) do(player int, texts ...string) (v view) {
	r.Helper()
	for _, text := range texts {
		var err error
		v, err = r.try(player, text)
		r.check(err)
	}
	return v
}

func (r *room) refused(player int, text, code string) {
	r.Helper()
	_, err := r.try(player, text)
	r.hasCode(err, code)
}

func (r *room) hasCode(err error, code string) {
	r.Helper()
	if game.Code(err) != code {
		r.Fatalf("got %q (%v), want %q", game.Code(err), err, code)
	}
}

func (r *room) look(token string) view {
	r.Helper()
	data, err := r.hub.Snapshot(r.Context(), r.code, token, nil)
	r.check(err)
	return parse[view](string(data))
}

// shows checks keys of a view against JSON.
func (r *room) shows(v view, want string) {
	r.Helper()
	for key, value := range parse[view](want) {
		if string(v[key]) != string(value) {
			r.Fatalf("%s is %s, want %s", key, v[key], value)
		}
	}
}

func (r *room) replay(each func(record.Line)) (*record.Game, string) {
	r.Helper()
	var file bytes.Buffer
	r.check(r.hub.Record(r.Context(), r.code, "", table.LatestRound, &file))
	text := file.String()
	g, err := record.Replay{Games: games, Verify: true, Each: each}.Read(&file)
	r.check(err)
	return g, text
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

type view map[string]json.RawMessage

func (v view) int(key string) int { return parse[int](string(v[key])) }

func (v view) moves() []string { return parse[[]string](string(v["moves"])) }

func (v view) has(key, part string) bool { return strings.Contains(string(v[key]), part) }

// peer is a live client, which merges updates as docs/api.md says.
type peer struct {
	conn      *table.Conn
	roundTrip time.Duration
	// departures is what its hello asks.
	departures bool
	// heard, if set, is called with each message once it is merged.
	heard func(message, merged view)

	mu               sync.Mutex
	queued, messages []view
	merged           view
	closed           bool
}

func (r *room) connect(token string) *peer {
	r.Helper()
	p := &peer{}
	r.check(r.attach(p, token))
	return p
}

func (r *room) attach(p *peer, token string) (err error) {
	p.conn, err = r.hub.Connect(r.Context(), r.code, protocol.Hello{Token: token, Departures: p.departures}, p)
	synctest.Wait()
	return err
}

func (p *peer) Send(message []byte) { p.queued = append(p.queued, parse[view](string(message))) }

func (p *peer) Flush() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, message := range p.queued {
		switch string(message["type"]) {
		case `"snapshot"`:
			p.merged = maps.Clone(message)
		case `"update"`:
			p.merge(message)
		}
		if p.messages = append(p.messages, message); p.heard != nil {
			p.heard(message, p.merged)
		}
	}
	p.queued = nil
}

func (p *peer) merge(update view) {
	players := p.merged["players"]
	maps.Copy(p.merged, update)
	if update["players"] == nil {
		return
	}
	all := parse[[]json.RawMessage](string(players))
	if update["departed"] != nil {
		all = closeUp(all, parse[[]int](string(update["departed"])))
		delete(p.merged, "departed")
	}
	for _, changed := range parse[[]json.RawMessage](string(update["players"])) {
		if seat := parse[view](string(changed)).int("seat"); seat == len(all) {
			all = append(all, changed)
		} else {
			all[seat] = changed
		}
	}
	p.merged["players"], _ = json.Marshal(all)
}

func closeUp(players []json.RawMessage, departed []int) (staying []json.RawMessage) {
	for _, text := range players {
		if player := parse[protocol.Player](string(text)); !slices.Contains(departed, player.ID) {
			player.Seat = len(staying)
			staying = append(staying, protocol.MustMarshal(player))
		}
	}
	return staying
}

func (p *peer) Close() {
	p.Flush()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
}

func (p *peer) RoundTrip() time.Duration { return p.roundTrip }

func (p *peer) view() view {
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	return maps.Clone(p.merged)
}

func (p *peer) isClosed() bool {
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.closed
}

// take returns the messages since the last take.
func (p *peer) take() (messages []view) {
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	messages, p.messages = p.messages, nil
	return messages
}

func (p *peer) send(text string) {
	_ = p.conn.Receive([]byte(request(text)))
	synctest.Wait()
}

func (p *peer) leave() {
	p.conn.Close()
	synctest.Wait()
}

// answers lists "ack" or the code for each answer since the last take.
func (p *peer) answers() string {
	var all []string
	for _, message := range p.take() {
		switch string(message["type"]) {
		case `"ack"`:
			all = append(all, "ack")
		case `"error"`:
			all = append(all, parse[string](string(message["code"])))
		}
	}
	return strings.Join(all, " ")
}

func (r *room) answered(p *peer, want string) {
	r.Helper()
	if got := p.answers(); got != want {
		r.Fatalf("the answers are %q, want %q", got, want)
	}
}
