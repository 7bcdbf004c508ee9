package table_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

const (
	typed  = `{"chance":"typed"}`
	called = `{"chance":"typed","tablas":[[[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16]],[[1,2,3,4,43,44,45,46,47,48,49,50,51,52,53,54]]]}`
)

func TestASleepingPhoneComesBackToItsBeans(t *testing.T) {
	inRoom(t, "loteria", called, 2, func(r *room) {
		r.do(0, "!start", "call 1")
		phone := r.connect(r.tokens[1])
		phone.send("mark 1")
		before := phone.view()
		phone.leave()
		pass(10 * time.Minute)
		if r.hub.Loaded() != 0 {
			r.Error("an abandoned table stays in memory")
		}
		if after := r.connect(r.tokens[1]).view(); !after.has("private", `"beans":[1]`) || string(after["private"]) != string(before["private"]) {
			r.Errorf("the seat had %s and has %s", before["private"], after["private"])
		}
	})
}

func TestTwoTabsBothWork(t *testing.T) {
	inRoom(t, "snakes", typed, 2, func(r *room) {
		first, second, other := r.connect(r.tokens[0]), r.connect(r.tokens[0]), r.connect(r.tokens[1])
		first.send("!start")
		second.send("roll 2")
		r.shows(first.view(), `{"scores":[2,0],"moves":[]}`)
		second.leave()
		r.shows(other.view(), `{"host_online":true,"moves":["roll"]}`)
		first.leave()
		r.shows(other.view(), `{"host_online":false}`)
	})
}

func TestNothingHappensTwice(t *testing.T) {
	inRoom(t, "snakes", `{"chance":"typed","board":{"size":9,"jumps":[]}}`, 1, func(r *room) {
		ben := r.mustJoin("", `{"name":"Ben","id":"k"}`)
		if stranger := r.mustJoin("", `{"name":"Eva","id":"k"}`); stranger.Token == ben.Token || stranger.Seat != 2 {
			r.Fatal("another name with the same id was given the same seat")
		}
		r.do(0, `{"control":"remove","seat":2,"id":1}`, `{"control":"remove","seat":2,"id":1}`, "!start")
		r.refused(0, `{"move":"roll 7","id":"a"}`, "bad_move")
		seq := r.look("").int("seq")
		r.do(0, `{"move":"roll 6","id":"a"}`, `{"move":"roll 6","id":"a"}`)
		r.refused(0, fmt.Sprintf(`{"move":"roll 1","after":%d}`, seq), "stale")
		r.restart()
		for _, token := range []string{"", ben.Token} {
			if again := r.mustJoin(token, `{"name":"Ben","id":"k"}`); again != ben {
				r.Errorf("a resent join gave %v, and the first %v", again, ben)
			}
		}
		r.connect(ben.Token)
		if guessed := r.mustJoin("", `{"name":"Ben","id":"k"}`); guessed.Token != "" {
			r.Error("a short id fetches a token that is in use")
		}
		r.shows(r.do(0, `{"move":"roll 6","id":"a"}`), `{"scores":[6,0]}`)

		r.do(0, `{"move":"roll 3","id":"won"}`, "!start")
		r.restart()
		r.shows(r.do(0, `{"move":"roll 3","id":"won"}`), `{"round":2,"scores":[0,0]}`)
	})
}

func TestTwentySeatsActAtOnce(t *testing.T) {
	inRoom(t, "loteria", `{"pace":0,"ties":"share"}`, 20, func(r *room) {
		r.do(0, "!start")
		for range 54 {
			r.do(0, "call")
		}
		var seats sync.WaitGroup
		for seat := range 20 {
			seats.Go(func() {
				if _, err := r.try(seat, "claim"); err != nil {
					r.Errorf("seat %d: %v", seat, err)
				}
			})
		}
		seats.Wait()
		r.shows(r.look(""), `{"scores":[1`+strings.Repeat(",1", 19)+`]}`)
	})
}

func TestAnUpdateHoldsOnlyWhatChangedAndComesBeforeItsAck(t *testing.T) {
	inRoom(t, "snakes", typed, 2, func(r *room) {
		ana := r.connect(r.tokens[0])
		r.do(0, "!start")
		ana.take()
		ana.send(`{"move":"roll 2","id":7}`)
		messages := ana.take()
		r.shows(messages[0], `{"type":"update","scores":[2,0],"waiting":[1],"moves":[]}`)
		r.shows(messages[1], `{"type":"ack","id":7}`)
		for _, key := range []string{"players", "setup", "phase", "seat", "code"} {
			if messages[0][key] != nil {
				r.Errorf("the update repeats %s", key)
			}
		}
		ana.send(`{"move":5,"id":8}`)
		ana.send(`{"move":`)
		ana.send("roll 1")
		ana.send("!ping")
		r.answered(ana, "bad_request bad_request not_your_turn ack")
	})
}

func TestABeanGoesToItsSeatAlone(t *testing.T) {
	inRoom(t, "loteria", called, 2, func(r *room) {
		ana, ben, tv := r.connect(r.tokens[0]), r.connect(r.tokens[1]), r.connect("")
		seq := r.do(0, "!start", "call 1").int("seq")
		ana.take()
		tv.take()
		ben.send("mark 1")
		if n := len(ana.take()) + len(tv.take()); n != 0 || !ben.view().has("private", `"beans":[1]`) || r.look("").int("seq") != seq {
			r.Errorf("others were sent %d messages, and the seat has %s", n, ben.view()["private"])
		}
	})
}

func TestAHallIsToldOfArrivalsTogether(t *testing.T) {
	inRoom(t, "loteria", `{"pace":0}`, 1, func(r *room) {
		tv := r.connect("")
		for range 40 {
			r.connect("")
		}
		r.do(0, "!start", "call")
		tv.take()
		for n := range 100 {
			r.connect(r.mustJoin("", fmt.Sprintf(`{"name":"Guest %d"}`, n)).Token)
			pass(10 * time.Millisecond)
		}
		pass(time.Second)
		if n := len(tv.take()); n > 6 {
			r.Errorf("100 arrivals in a second took %d messages", n)
		}
		now := r.look("")
		r.shows(tv.view(), fmt.Sprintf(`{"players":%s,"scores":%s,"seq":%s}`, now["players"], now["scores"], now["seq"]))
	})
}

func TestOneTokenHoldsSeveralSeats(t *testing.T) {
	inRoom(t, "climb", `{"chance":"typed","deal":[["r1 r2","g5 b5"]]}`, 1, func(r *room) {
		if second := r.mustJoin(r.tokens[0], `{"name":"Child"}`); second.Token != r.tokens[0] || second.Seat != 1 {
			r.Fatalf("joined as %v", second)
		}
		v := r.do(0, "!start", "play r1")
		if !v.has("held", `"hand":["g5","b5"]`) || v.has("setup", "g5") {
			r.Errorf("held is %s and setup %s", v["held"], v["setup"])
		}
		r.refused(0, "play g5", "not_your_turn")
		r.refused(0, `{"move":"play g5","seat":2}`, "unauthorized")
		r.shows(r.do(0, `{"move":"play g5","seat":1}`), `{"seat":1,"moves":["take r1"]}`)
	})
}

func TestAFloodingClientCostsOthersNothing(t *testing.T) {
	inRoom(t, "snakes", typed, 1, func(r *room) {
		ana, flooder := r.connect(r.tokens[0]), r.connect("")
		var flood sync.WaitGroup
		for range 4 {
			flood.Go(func() {
				for range 5000 {
					if err := flooder.conn.Receive([]byte(`{"control":"ping"}`)); err != nil {
						r.Error(err)
						return
					}
				}
			})
		}
		r.do(0, "!start", "roll 2")
		flood.Wait()
		r.shows(ana.view(), `{"scores":[2]}`)
	})
}

func TestEachSeatOfATokenHasItsOwnConnectionAndIDs(t *testing.T) {
	inRoom(t, "snakes", typed, 1, func(r *room) {
		var peers []*peer
		for seat := range 12 {
			if seat > 0 {
				r.mustJoin(r.tokens[0], fmt.Sprintf(`{"name":"P%d"}`, seat))
			}
			p := &peer{}
			var err error
			p.conn, err = r.hub.Connect(r.Context(), r.code, protocol.Hello{Token: r.tokens[0], Seat: &seat}, p)
			r.check(err)
			peers = append(peers, p)
		}
		r.do(0, "!start")
		for _, p := range peers {
			p.send(`{"move":"roll 2","id":1}`)
		}
		r.shows(r.do(0, `{"move":"roll 2","id":1,"seat":5}`), `{"waiting":[0],"scores":[2`+strings.Repeat(",2", 11)+`]}`)
	})
}

func TestASeatKeepsItsOwnIDsWhenSeatsRotate(t *testing.T) {
	inRoom(t, "snakes", typed, 1, func(r *room) {
		r.mustJoin(r.tokens[0], `{"name":"Child"}`)
		r.do(0, "!start", `{"move":"roll 2","id":1,"seat":0}`, "!abandon", "!start")
		r.shows(r.do(0, `{"move":"roll 3","id":1,"seat":0}`), `{"scores":[3,0]}`)
		r.shows(r.do(0, `{"move":"roll 2","id":1,"seat":1}`), `{"scores":[3,0]}`)
	})
}

func TestAHallIsToldOfDeparturesTogether(t *testing.T) {
	inRoom(t, "loteria", `{}`, 100, func(r *room) {
		tv := r.connect("")
		for range 40 {
			r.connect("")
		}
		tv.take()
		for _, token := range r.tokens[1:] {
			r.connect(token).send("!leave")
			pass(10 * time.Millisecond)
		}
		pass(time.Second)
		if n := len(tv.take()); n > 6 {
			r.Errorf("99 departures in a second took %d messages", n)
		}
		r.shows(tv.view(), `{"players":[{"seat":0,"name":"P0","id":0,"wins":0,"host":true}]}`)
	})
}
