package table_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

func TestAWatcherIsSeatedInTheNextRound(t *testing.T) {
	inRoom(t, "climb", `{}`, 6, func(r *room) {
		host := r.connect(r.tokens[0])
		r.do(0, "!start")
		_, err := r.join("", `{"name":"Eva","next":true}`)
		r.hasCode(err, "table_full")
		r.do(5, "!leave")
		eva := r.mustJoin("", `{"name":"Eva","next":true}`)
		r.tokens = append(r.tokens, eva.Token)
		r.shows(r.look(eva.Token), `{"seat":6,"moves":[],"private":null}`)
		r.refused(6, "pass", "not_your_turn")
		if !host.view().has("players", `"name":"Eva","id":6,"wins":0,"next":true`) {
			r.Errorf("the host sees %s", host.view()["players"])
		}
		// The chair is Eva's now, even if its last player finishes this round.
		r.do(5, "!back")
		r.do(0, "!abandon")
		if host.view().has("players", `"next"`) {
			r.Errorf("after the round the host sees %s", host.view()["players"])
		}
		r.restart()
		r.do(0, "!start")
		if v := r.look(eva.Token); v.int("seat") != 4 || !v.has("private", "hand") || v.has("players", "P5") {
			r.Errorf("Eva has seat %s and %s, among %s", v["seat"], v["private"], v["players"])
		}
	})
}

func TestOnePlayerLeavesASharedPhone(t *testing.T) {
	inRoom(t, "snakes", `{}`, 2, func(r *room) {
		r.mustJoin(r.tokens[1], `{"name":"Cousin"}`)
		r.do(0, "!start")
		r.do(1, `{"control":"leave","seat":2}`)
		r.connect(r.tokens[1])
		if players := r.players(); players[1].StandIn || !players[2].Left || !players[2].StandIn {
			r.Errorf("the players are %+v", players)
		}
		r.shows(r.do(0, "!abandon", "!start"), `{"scores":[0,0]}`)
	})
}

func TestRenaming(t *testing.T) {
	inRoom(t, "snakes", `{}`, 2, func(r *room) {
		tv := r.connect("")
		r.do(1, `{"control":"rename","name":" Ben "}`, `{"control":"rename","name":"BEN"}`)
		r.refused(1, `{"control":"rename","name":"p0"}`, "name_taken")
		r.refused(1, `{"control":"rename","name":""}`, "bad_name")
		r.refused(1, `{"control":"rename","seat":0,"name":"Fool"}`, "unauthorized")
		r.do(0, `{"control":"rename","seat":1,"name":"Beto"}`)
		if !tv.view().has("events", `"name":"Beto","was":"BEN"`) {
			r.Errorf("the TV was told %s", tv.view()["events"])
		}
		r.mustJoin("", `{"name":"Ben"}`)
		r.do(0, "!start")
		r.refused(1, `{"control":"rename","name":"Bert"}`, "not_over")
		r.do(0, "!abandon", `{"control":"rename","name":"Ana"}`)
		r.restart()
		r.do(0, "!start", "!abandon")
		if g, _ := r.replay(nil); fmt.Sprint(g.Players) != "[Beto Ben Ana]" {
			r.Errorf("the second round's players are %v", g.Players)
		}
	})
}

func TestTheHostCanAskWhetherARoundWouldStart(t *testing.T) {
	inRoom(t, "climb", `{}`, 1, func(r *room) {
		r.refused(0, "!check", "bad_players")
		r.mustJoin("", `{"name":"Ben"}`)
		r.shows(r.do(0, "!check"), `{"phase":"lobby"}`)
	})
}

func inScorekeepersRoom(t *testing.T, test func(*room)) {
	inRoom(t, "snakes", `{}`, 1, func(r *room) {
		r.open(`{"game":"snakes","name":"Ana","scorekeeper":true,"options":{"rules":"plain","board":{"size":1000,"jumps":[]}}}`)
		r.mustJoin(r.tokens[0], `{"name":"Ben"}`)
		r.connect(r.tokens[0])
		r.do(0, "!start")
		test(r)
	})
}

func TestABotFinishesForAPlayerWhomTheScorekeeperRemoved(t *testing.T) {
	inScorekeepersRoom(t, func(r *room) {
		r.do(0, `{"control":"settings","timer":1}`, "roll 2", `{"control":"remove","seat":1}`)
		pass(time.Minute)
		r.shows(r.look(""), `{"waiting":[0],"lines":2,"deadline_ms":null}`)
		r.shows(r.do(0, "!undo"), `{"waiting":[0],"lines":0,"scores":[0,0]}`)
	})
}

func TestAnUndoNamesItsMoveAndStrikesOutItsEvents(t *testing.T) {
	inScorekeepersRoom(t, func(r *room) {
		for i := range 60 {
			r.do(0, fmt.Sprintf(`{"seat":%d,"move":"roll %d"}`, i%2, 1+i%5))
		}
		events := parse[[]protocol.Event](string(r.do(0, "!undo")["events"]))
		roll, undo := events[len(events)-2], events[len(events)-1]
		if roll.Undone != undo.Seq || undo.Text != "The host took back Ben's roll 5" || events[len(events)-3].Undone != 0 {
			r.Errorf("the last events are %s and %s", roll.Data, undo.Data)
		}
		for range 49 {
			r.do(0, "!undo")
		}
		before := r.look("")["events"]
		events = slices.DeleteFunc(parse[[]protocol.Event](string(before)), func(e protocol.Event) bool { return e.Type != "roll" || e.Undone != 0 })
		if len(events) != 10 {
			r.Errorf("%d rolls stand in %s", len(events), before)
		}
		r.restart()
		r.shows(r.look(""), `{"events":`+string(before)+`}`)
	})
}

func TestAnUndoDoesNotNameTheMoveOfASeatWithSecrets(t *testing.T) {
	inRoom(t, "climb", typed, 2, func(r *room) {
		first := parse[[]int](string(r.do(0, "!start")["waiting"]))[0]
		r.do(first, r.look(r.tokens[first]).moves()[0])
		if v := r.do(0, "!undo"); !v.has("events", `"lines":1,"moves":[]`) {
			r.Errorf("the events are %s", v["events"])
		}
	})
}
