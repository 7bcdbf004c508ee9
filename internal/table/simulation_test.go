package table_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

var (
	seeds     = flag.Int("seeds", 60, "how many seeds TestSimulation runs")
	firstSeed = flag.Int("first-seed", 0, "the seed that it starts from")
)

var simulated = []struct{ game, options string }{
	{"snakes", `{"capture":true,"board":"classroom"}`},
	{"loteria", `{"pace":1,"rules":"fiesta","side":3}`},
	{"chouette", `{"rules":"tavern","quiet_ms":300,"race_ms":800,"bet_ms":1000}`},
	{"climb", `{"goal":8}`},
	{"loteria", `{"pace":0,"places":2,"penalty":1,"beans":"required","side":3}`},
}

// TestSimulation has clients drop, resend and reorder while the store fails and
// the server restarts. In the end the record must hold each acknowledged move
// exactly once, and every picture that anybody saw must be one that it leads to.
func TestSimulation(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*seeds && !t.Failed(); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			inRoom(t, "snakes", `{}`, 1, func(r *room) {
				s := &simulation{room: r, random: rand.New(rand.NewPCG(uint64(seed), 0)), shown: map[int]string{}}
				s.setUp(seed)
				for range 250 {
					s.step()
				}
				s.settle()
				s.compare()
			})
		})
	}
}

type simulation struct {
	*room
	random  *rand.Rand
	players []*simulatedPlayer
	// inFlight are messages that were sent and have not arrived.
	inFlight []func()

	mu sync.Mutex
	// shown is the public picture that clients were sent, by seq.
	shown map[int]string
}

type simulatedPlayer struct {
	token string
	peer  *peer
	// sent are the requests by id, and acked and answered their ids.
	sent            []string
	acked, answered map[int]bool
	seq             int
}

func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func (s *simulation) setUp(seed int) {
	kind := simulated[seed%len(simulated)]
	opening := parse[protocol.Opening](fmt.Sprintf(`{"game":%q,"name":"P0","options":%s}`, kind.game, kind.options))
	opening.Seed = new(record.SeedFrom(fmt.Sprint(seed)))
	opened, err := s.hub.Create(s.Context(), opening)
	s.check(err)
	s.code, s.tokens = opened.Code, []string{opened.Token}
	for seat := range 1 + s.random.IntN(2) {
		s.tokens = append(s.tokens, s.mustJoin("", fmt.Sprintf(`{"name":"P%d"}`, seat+1)).Token)
	}
	s.mustJoin(s.tokens[0], `{"bot":"easy"}`)
	s.do(0, `{"control":"settings","stand_in":0}`, "!start")
	for _, token := range s.tokens {
		s.players = append(s.players, &simulatedPlayer{token: token, acked: map[int]bool{}, answered: map[int]bool{}})
	}
}

func (s *simulation) connected(p *simulatedPlayer) bool {
	if p.peer == nil || p.peer.isClosed() {
		p.peer = &peer{roundTrip: time.Duration(s.random.IntN(300)) * ms, heard: func(message, merged view) { s.hear(p, message, merged) }}
		if s.attach(p.peer, p.token) != nil {
			p.peer = nil
		}
	}
	return p.peer != nil && !p.peer.isClosed()
}

func (s *simulation) hear(p *simulatedPlayer, message, merged view) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch string(message["type"]) {
	case `"ack"`:
		p.acked[message.int("id")], p.answered[message.int("id")] = true, true
	case `"error"`:
		if message.has("code", "game_failed") || message["id"] == nil {
			s.Errorf("%s\n%s", message, s.log)
			return
		}
		p.answered[message.int("id")] = p.acked[message.int("id")] || !message.has("code", "unavailable")
	default:
		seq, picture := merged.int("seq"), string(merged["view"])+string(merged["scores"])
		if before, seen := s.shown[seq]; seen && before != picture || seq < p.seq {
			s.Errorf("after seq %d, seq %d is shown as\n%s\nand was shown as\n%s", p.seq, seq, picture, before)
		}
		s.shown[seq], p.seq = picture, seq
	}
}

func (s *simulation) step() {
	p := s.players[s.random.IntN(len(s.players))]
	switch n := s.random.IntN(100); {
	case n < 35:
		s.move(p)
	case n < 65 && len(s.inFlight) > 0:
		// Up to three arrive in one instant, in any order.
		for range min(1+s.random.IntN(3), len(s.inFlight)) {
			i := s.random.IntN(len(s.inFlight))
			s.inFlight[i]()
			s.inFlight = slices.Delete(s.inFlight, i, i+1)
		}
		pass(0)
	case n < 70 && len(p.sent) > 0:
		s.post(p, p.sent[max(len(p.sent)-1-s.random.IntN(4), 0)])
	case n < 73 && p.peer != nil:
		p.peer.leave()
		p.peer = nil
	case n < 76:
		s.store.Set(storetest.Fault(1 + s.random.IntN(4)))
	case n < 85:
		s.store.Set(storetest.None)
	case n < 86:
		s.restart()
	default:
		pass(time.Duration(s.random.IntN(2000)) * ms)
	}
}

func (s *simulation) move(p *simulatedPlayer) {
	if !s.connected(p) {
		return
	}
	v := p.peer.view()
	if moves := v.moves(); len(moves) > 0 {
		message := map[string]any{"id": len(p.sent), "move": moves[s.random.IntN(len(moves))], "race": v["race"], "ms": s.random.IntN(900)}
		if s.random.IntN(2) == 0 {
			message["after"] = v["seq"]
		}
		p.sent = append(p.sent, encode(message))
		s.post(p, encode(message))
	}
}

func (s *simulation) post(p *simulatedPlayer, message string) {
	if s.connected(p) {
		conn := p.peer.conn
		s.inFlight = append(s.inFlight, func() { _ = conn.Receive([]byte(message)) })
	}
}

// settle mends everything, and has each client learn the fate of all that it sent.
func (s *simulation) settle() {
	s.store.Set(storetest.None)
	pass(5 * time.Second)
	if _, err := s.try(0, "!abandon"); game.Code(err) != "game_over" {
		s.check(err)
	}
	for _, p := range s.players {
		if !s.connected(p) {
			s.Fatal("a client cannot connect to a healthy server")
		}
		// One that was refused may have got through as a copy whose answer was lost.
		for id, message := range p.sent {
			if !p.acked[id] {
				p.answered[id] = false
				p.peer.send(message)
			}
		}
		if slices.Contains(slices.Collect(maps.Values(p.answered)), false) || len(p.answered) != len(p.sent) {
			s.Fatalf("of %d requests these were answered: %v", len(p.sent), p.answered)
		}
	}
}

func (s *simulation) compare() {
	_, file := s.replay(nil)
	lines := slices.Collect(bytes.Lines([]byte(file)))
	g, err := record.Open(games, parse[record.Header](string(lines[0])), nil)
	s.check(err)
	pictures, made := map[string]bool{}, make([][]string, len(g.Players))
	note := func() { pictures[encode(g.Match.View(game.Public))+encode(g.Match.Result().Scores)] = true }
	note()
	for _, text := range lines[1:] {
		line, err := g.Apply(parse[record.Line](string(text)))
		s.check(err)
		if note(); line.Move != nil {
			seat := max(line.Mover(), 0) // the host sits in seat 0
			made[seat] = append(made[seat], *line.Move)
		}
		for _, shout := range line.Race {
			made[shout.Seat] = append(made[shout.Seat], shout.Move)
		}
	}
	for seq, picture := range s.shown {
		if !pictures[picture] {
			s.Fatalf("seq %d showed what the record never leads to: %s", seq, picture)
		}
	}
	for seat, p := range s.players {
		var acked []string
		for id := range p.acked {
			acked = append(acked, parse[struct{ Move string }](p.sent[id]).Move)
		}
		slices.Sort(acked)
		// A bean that is placed twice is acknowledged twice, and stored once.
		acked = slices.CompactFunc(acked, func(a, b string) bool { return a == b && strings.HasPrefix(a, "mark ") })
		slices.Sort(made[seat])
		if !slices.Equal(acked, made[seat]) {
			s.Fatalf("seat %d was acknowledged\n%q\nand the record has\n%q", seat, acked, made[seat])
		}
		result := g.Match.Result()
		s.shows(p.peer.view(), encode(map[string]any{
			"view": g.Match.View(game.Public), "private": g.Match.View(seat), "phase": "over",
			"scores": result.Scores, "winners": result.Winners, "players": s.look("")["players"],
		}))
	}
}
