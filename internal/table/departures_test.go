package table_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

func TestAGuestWhoComesAndGoesCostsAHallLittle(t *testing.T) {
	inRoom(t, "loteria", `{}`, 200, func(r *room) {
		modern, old := &peer{departures: true}, &peer{}
		r.check(r.attach(modern, r.tokens[150]))
		r.check(r.attach(old, r.tokens[151]))
		modern.take()
		old.take()

		r.tokens = append(r.tokens, r.mustJoin("", `{"name":"Guest"}`).Token)
		r.connect(r.tokens[200])
		r.do(200, "!leave")
		r.do(3, "!leave")

		if sent := protocol.MustMarshal(modern.take()); len(sent) > 1000 {
			r.Errorf("a client that asked for departures was sent %s", sent)
		}
		r.shows(modern.view(), `{"seat":149}`)
		if messages := old.take(); string(messages[len(messages)-1]["type"]) != `"snapshot"` {
			r.Errorf("an older client was sent %s", protocol.MustMarshal(messages))
		}
		r.shows(old.view(), `{"seat":150}`)
	})
}

// A hall gathers its news, so one update may hold any mix of comings and goings.
func TestUpdatesWithDeparturesAddUpToTheSnapshot(t *testing.T) {
	for _, first := range []string{"!ping", "!start"} {
		inRoom(t, "loteria", `{"pace":0}`, 40, func(r *room) {
			random := game.Rand(1)
			peers := map[int]*peer{}
			connect := func(player int) {
				peers[player] = &peer{departures: player%4 != 0}
				r.check(r.attach(peers[player], r.tokens[player]))
			}
			for player := range r.tokens {
				connect(player)
			}
			peers[0].send(first)
			for step := range 60 {
				present := slices.Sorted(maps.Keys(peers))
				switch anybody := present[1+random.IntN(len(present)-1)]; random.IntN(3) {
				case 0:
					r.tokens = append(r.tokens, r.mustJoin("", fmt.Sprintf(`{"name":"Guest %d"}`, step)).Token)
					connect(len(r.tokens) - 1)
				case 1:
					r.do(anybody, "!leave")
					peers[anybody].leave()
					delete(peers, anybody)
				default:
					peers[anybody].send("!ping")
					r.agree(peers[anybody], anybody)
				}
				pass(time.Duration(random.IntN(150)) * time.Millisecond)
			}
			pass(time.Second)
			for player, p := range peers {
				r.agree(p, player)
			}
		})
	}
}

func (r *room) agree(p *peer, player int) {
	r.Helper()
	merged, snapshot := p.view(), r.look(r.tokens[player])
	for _, key := range []string{"players", "seat", "held", "offers"} {
		if string(merged[key]) != string(snapshot[key]) {
			r.Fatalf("player %d has %s %s, and the table %s", player, key, merged[key], snapshot[key])
		}
	}
}
