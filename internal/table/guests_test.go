package table_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store"
)

func (r *room) stored() (log string) {
	r.Helper()
	r.check(r.store.Read(r.Context(), r.code, 0, store.End, func(piece []byte) error { log += string(piece); return nil }))
	return log
}

func (r *room) players() []protocol.Player {
	return parse[[]protocol.Player](string(r.look("")["players"]))
}

func TestANewcomerCannotTakeTheTable(t *testing.T) {
	inRoom(t, "snakes", `{}`, 2, func(r *room) {
		host, ben := r.connect(r.tokens[0]), r.connect(r.tokens[1])
		host.leave()
		pass(5 * time.Second)
		r.tokens = append(r.tokens, r.mustJoin("", `{"name":"Stranger"}`).Token)
		r.mustJoin(r.tokens[2], `{"name":"Accomplice"}`)
		r.shows(ben.view(), `{"host_away":false}`)
		pass(15 * time.Second)
		r.shows(ben.view(), `{"host_away":true}`)
		r.refused(2, "!takeover", "newcomer")
		r.do(2, `{"control":"leave","seat":2}`)
		r.restart()
		r.connect(r.tokens[2])
		pass(time.Hour)
		r.refused(2, "!takeover", "newcomer")

		r.connect(r.tokens[0]).leave()
		pass(20 * time.Second)
		r.shows(r.do(2, "!takeover"), `{"host":true,"owner":false}`)
	})
}

func TestTheOwnerCanAlwaysTakeTheTableBack(t *testing.T) {
	inRoom(t, "snakes", `{}`, 3, func(r *room) {
		r.connect(r.tokens[1])
		pass(20 * time.Second)
		r.do(1, "!takeover", `{"control":"remove","seat":0}`, `{"control":"settings","locked":true}`, "!start", `{"control":"handover","seat":0}`)
		r.restart()
		r.connect(r.tokens[2])
		r.shows(r.look(r.tokens[0]), `{"host":false,"owner":true,"seat":null}`)
		r.shows(r.do(0, "!takeover"), `{"host":true,"owner":true}`)
		r.refused(2, "!abandon", "not_host")

		r.do(0, "!abandon")
		r.mustJoin(r.tokens[0], `{"name":"P0"}`)
		r.shows(r.do(0, `{"control":"handover","seat":0}`), `{"host":false,"owner":false}`)
		r.refused(0, "!takeover", "host_present")
	})
}

func TestATicketEnds(t *testing.T) {
	for name, between := range map[string]func(*room){
		"after a while":            func(*room) { pass(5 * time.Minute) },
		"when its player connects": func(r *room) { r.connect(r.tokens[1]).leave() },
		"when its player polls":    func(r *room) { r.look(r.tokens[1]) },
		"with its round":           func(r *room) { r.do(0, "!abandon", "!start") },
	} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, "climb", `{}`, 2, func(r *room) {
				ticket := r.do(0, "!start", `{"control":"reseat","seat":1}`)["ticket"]
				between(r)
				r.restart()
				_, err := r.join("", fmt.Sprintf(`{"ticket":%s}`, ticket))
				r.hasCode(err, "unauthorized")
				r.look(r.tokens[1])
			})
		})
	}
}

func TestAPlayerWhoPollsKeepsTheSeat(t *testing.T) {
	inRoom(t, "climb", `{}`, 2, func(r *room) {
		r.look(r.tokens[1])
		pass(14 * time.Second)
		r.refused(0, `{"control":"reseat","seat":1}`, "seat_present")
		pass(time.Second)
		r.do(0, `{"control":"reseat","seat":1}`)
	})
}

func TestOnlyAnHonestResendOfAShortIDGetsTheToken(t *testing.T) {
	inRoom(t, "snakes", `{}`, 1, func(r *room) {
		join := func(id, name, from string) string {
			joined, err := r.hub.Join(r.Context(), r.code, "", protocol.Joining{ID: protocol.ID(id), Name: &name, From: from})
			r.check(err)
			return joined.Token
		}
		const random = `"7c9e6679742540de"`
		ana, ben, eva := join("1", "Ana", "home"), join("1798215000000", "Ben", "home"), join(random, "Eva", "home")
		r.restart()
		if join("1", "Ana", "home") != ana || join("1798215000000", "Ben", "home") != ben {
			r.Error("an honest resend was not given its token")
		}
		if join("1", "Ana", "elsewhere") != "" {
			r.Error("a stranger was given the token")
		}
		r.look(ana)
		r.restart()
		if join("1", "Ana", "home") != "" {
			r.Error("a token that had arrived was given again")
		}
		pass(5 * time.Minute)
		if join("1798215000000", "Ben", "home") != "" || join(random, "Eva", "elsewhere") != eva {
			r.Error("only a random id should work for good")
		}
	})
}

func TestNamesThatLookAlikeAreOneName(t *testing.T) {
	inRoom(t, "loteria", `{}`, 1, func(r *room) {
		for _, c := range []struct{ name, code string }{
			{"Lena", ""}, {"Le\u00adna", "name_taken"}, {"Lena\u200d", "name_taken"}, {"Lena\u2800", "name_taken"},
			{"\u2800", "bad_name"}, {"\u3164\u2800", "bad_name"}, {"Ana M", ""}, {"Ana\u00a0 M", "name_taken"},
			{"علی\u200cرضا", ""}, {"👩\u200d🚀", ""}, {"❤\ufe0f", ""}, {"❤", "name_taken"},
		} {
			_, err := r.hub.Join(r.Context(), r.code, "", protocol.Joining{Name: &c.name})
			r.hasCode(err, c.code)
		}
		if got := r.players()[3].Name; got != "علی\u200cرضا" {
			r.Errorf("the joiner is gone from %q", got)
		}
	})
}

func TestStoredNamesThatLookAlikeStillLoadAndPlay(t *testing.T) {
	inRoom(t, "snakes", `{}`, 1, func(r *room) {
		header := parse[record.Header](`{"format":1,"game":"snakes","players":["Lena","Le\u00adna","\u2800"],"options":{}}`)
		header.Seed = record.NewSeed().Hex()
		opened, err := r.hub.Create(r.Context(), protocol.Opening{Resume: &protocol.Resume{Header: header}})
		r.check(err)
		r.code, r.tokens = opened.Code, []string{opened.Token}
		r.restart()
		r.shows(r.do(0, "roll", "!abandon", "!start"), `{"round":2,"scores":[0,0,0]}`)
	})
}

func TestWhatChangesNothingStoresNothing(t *testing.T) {
	inRoom(t, "loteria", called, 2, func(r *room) {
		r.do(0, "!start", "call 1", `{"control":"remove","seat":0}`)
		r.do(1, "!fresh", "mark 1")
		before := r.stored()
		r.do(1, "!fresh", "mark 1", "!back")
		r.do(0, `{"control":"settings","speed":100}`, "!resume", "!takeover", `{"control":"remove","seat":0}`)
		if after := r.stored(); after != before {
			r.Errorf("this was stored: %s", after[len(before):])
		}
	})
}

func TestAGuestCannotStoreWithoutEnd(t *testing.T) {
	inRoom(t, "brittle", `{}`, 2, func(r *room) {
		r.do(0, "!start")
		for range 50 {
			r.do(1, "!fresh", `{"control":"fresh","on":false}`)
		}
		r.refused(1, "!fresh", "too_fast")
		for range 500 {
			r.do(1, "peek")
		}
		r.refused(1, "peek", "too_fast")
		r.do(0, "count")
		r.do(1, "peek")
		r.do(0, "!abandon", "!start")
		r.do(1, "!fresh")
	})
}

func TestARefusalQuotesLittleOfItsInput(t *testing.T) {
	inRoom(t, "snakes", `{}`, 1, func(r *room) {
		long := strings.Repeat("é", 450_000)
		for _, options := range []string{`{"` + long + `":1}`, `{"rules":"` + long + `"}`, `{"board":"` + long + `"}`} {
			_, err := r.try(0, `{"control":"setup","options":`+options+`}`)
			if told := encode(protocol.RefusalOf(err)); err == nil || len(told) > 1000 {
				r.Errorf("the refusal has %d bytes: %.100s", len(told), told)
			}
		}
	})
}
