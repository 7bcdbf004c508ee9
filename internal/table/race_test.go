package table_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

const ms = time.Millisecond

// shoutAt has a shout reach the server after a delay.
func shoutAt(p *peer, delay time.Duration, move string, claimed int) {
	message := fmt.Sprintf(`{"move":%q,"race":%s,"ms":%d}`, move, p.view()["race"], claimed)
	time.AfterFunc(delay, func() { _ = p.conn.Receive([]byte(message)) })
}

func (r *room) distant(player int, roundTrip time.Duration) *peer {
	p := &peer{roundTrip: roundTrip}
	r.check(r.attach(p, r.tokens[player]))
	return p
}

func (r *room) races() (races []string) {
	r.do(0, "!abandon")
	r.replay(func(line record.Line) {
		if line.Race != nil {
			races = append(races, fmt.Sprint(line.Race))
		}
	})
	return races
}

func TestTheQuickerPlayerWinsOverASlowLink(t *testing.T) {
	inRoom(t, "chouette", `{"chance":"typed","goal":5000}`, 2, func(r *room) {
		near, far := r.distant(0, 0), r.distant(1, 200*ms)
		r.do(0, "!start")
		random := rand.New(rand.NewPCG(1, 2))
		for turn := range 100 {
			r.do(turn%2, "roll 1 1 2")
			reaction, jitter := 200+random.IntN(2200), random.IntN(60)-20
			shoutAt(far, time.Duration(reaction+200+jitter)*ms, "caillou", reaction)
			shoutAt(near, time.Duration(reaction+50)*ms, "caillou", reaction+50)
			pass(3 * time.Second)
		}
		r.shows(near.view(), `{"scores":[0,800]}`)
	})
}

func TestALiarGainsItsAllowanceAtMost(t *testing.T) {
	inRoom(t, "chouette", typed, 5, func(r *room) {
		peers := []*peer{r.distant(0, 0), r.distant(1, 100*ms), r.distant(2, 5*time.Second), r.distant(3, 0), r.distant(4, 0)}
		r.do(0, "!start", "roll 2 3 4")
		for _, liar := range peers[:3] {
			shoutAt(liar, time.Second, "grelotte", -5)
		}
		shoutAt(peers[3], 1001*ms, "grelotte", 99999)
		pass(1100 * ms)
		peers[4].send("grelotte")
		pass(2 * time.Second)
		if got := r.races()[0]; got != "[{2 grelotte 700} {1 grelotte 850} {0 grelotte 950} {3 grelotte 1001} {4 grelotte 1100}]" {
			r.Errorf("the race is %s", got)
		}
	})
}

func TestAShoutShowsNothingUntilItsRaceIsSettled(t *testing.T) {
	inRoom(t, "chouette", typed, 2, func(r *room) {
		ana, ben := r.connect(r.tokens[0]), r.connect(r.tokens[1])
		r.shows(r.do(0, "!start", "roll 2 2 4"), `{"deadline_ms":2500,"waiting":[]}`)
		race := ana.view()["race"]
		ana.take()
		pass(1500 * ms)
		ben.send(`{"move":"caillou","id":1}`)
		ben.send(`{"move":"caillou","id":1}`)
		ben.send(`{"move":"caillou","id":2}`)
		r.answered(ben, "already_shouted")
		r.shows(ben.view(), `{"moves":["grelotte"]}`)
		if pass(75 * ms); len(ana.take()) > 0 {
			r.Error("the other seat was told before the race could be settled")
		}
		pass(ms)
		r.answered(ben, "ack ack")
		r.shows(ana.view(), `{"scores":[0,32],"race":null}`)

		r.do(1, "roll 1 3 6")
		r.refused(0, `{"move":"caillou","race":`+string(race)+`}`, "no_race")
		pass(1240 * ms)
		r.refused(0, "caillou", "no_race")
		r.shows(ana.view(), `{"scores":[0,32],"race":null}`)
	})
}

func TestARaceIsRunAgainAfterARestart(t *testing.T) {
	inRoom(t, "chouette", typed, 2, func(r *room) {
		ben := r.connect(r.tokens[1])
		first := r.do(0, "!start", "roll 2 2 4").int("race")
		ben.send("caillou")
		r.restart()
		r.answered(ben, "unavailable")
		ana := r.connect(r.tokens[0])
		r.shows(ana.view(), `{"race":null,"moves":[]}`)
		pass(3 * time.Second)
		if r.shows(ana.view(), `{"deadline_ms":2500}`); ana.view().int("race") <= first {
			r.Error("the race has its old number")
		}
		r.refused(1, fmt.Sprintf(`{"move":"caillou","race":%d}`, first), "no_race")
		r.shows(r.do(0, "caillou"), `{"scores":[32,0]}`)
	})
}

func TestClaimsAndCalls(t *testing.T) {
	winning := func(extra string, test func(r *room, ana, ben *peer)) func(*testing.T) {
		return func(t *testing.T) {
			inRoom(t, "loteria", strings.Replace(called, "{", "{"+extra, 1), 2, func(r *room) {
				ana, ben := r.connect(r.tokens[0]), r.connect(r.tokens[1])
				r.do(0, "!start", "call 1", "call 2", "call 3", "call 4")
				test(r, ana, ben)
			})
		}
	}
	t.Run("no card is called while a claim is settled", winning(`"ties":"share",`, func(r *room, ana, ben *peer) {
		ben.send("claim")
		ana.send("call 5")
		ana.send("mark 4")
		r.answered(ana, "ack")
		pass(2 * time.Second)
		ana.send("claim")
		pass(time.Second)
		r.answered(ana, "ack game_over")
		r.shows(ana.view(), `{"winners":[0,1]}`)
	}))
	t.Run("a claim that crosses a call counts", winning("", func(r *room, _, ben *peer) {
		shoutAt(ben, 100*ms, "claim", 90)
		r.do(0, "call 5")
		pass(time.Second)
		r.shows(ben.view(), `{"winners":[1]}`)
	}))
	t.Run("unless it must hold the latest card", winning(`"claims":"latest",`, func(r *room, _, ben *peer) {
		shoutAt(ben, 100*ms, "claim", 90)
		r.do(0, "call 5")
		pass(time.Second)
		r.answered(ben, "no_race")
	}))
	t.Run("a false claim delays nothing", winning(`"patterns":["full"],`, func(r *room, _, ben *peer) {
		ben.send("claim")
		r.answered(ben, "ack")
	}))
}

func TestThePaceRunsOnlyWhileSomebodyWatches(t *testing.T) {
	inRoom(t, "loteria", `{"pace":10,"patterns":["full"]}`, 1, func(r *room) {
		calls := func(p *peer, want int) {
			r.Helper()
			if got := len(parse[struct{ Called []int }](string(p.view()["view"])).Called); got != want {
				r.Fatalf("%d cards are called, want %d", got, want)
			}
		}
		host := r.connect(r.tokens[0])
		host.send("!start")
		host.send("call")
		pass(34 * time.Second)
		calls(host, 4)
		host.send("!pause")
		pass(time.Hour)
		host.send("!resume")
		r.shows(host.view(), `{"deadline_ms":6000}`)
		host.send(`{"control":"settings","pace":5}`)
		pass(6 * time.Second)
		calls(host, 6)
		host.leave()
		pass(time.Hour)
		r.restart()
		host = r.connect(r.tokens[0])
		calls(host, 6)
		pass(5 * time.Second)
		calls(host, 7)
	})
}

func TestBotsPlayEveryGameToItsEnd(t *testing.T) {
	for name, options := range map[string]string{"snakes": `{}`, "loteria": `{"rules":"fiesta"}`, "chouette": `{"rules":"tavern","goal":150}`, "climb": `{"goal":0}`} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, name, options, 1, func(r *room) {
				for _, level := range []string{"easy", "medium", "random"} {
					r.mustJoin(r.tokens[0], `{"bot":"`+level+`"}`)
				}
				r.connect("")
				r.do(0, "!leave", "!start")
				pass(10 * time.Second)
				r.restart()
				pass(time.Hour)
				tv := r.connect("")
				r.shows(tv.view(), `{"phase":"playing"}`)
				pass(5 * time.Hour)
				g, _ := r.replay(nil)
				r.shows(tv.view(), fmt.Sprintf(`{"phase":"over","scores":%s}`, encode(g.Standings().Scores)))
			})
		})
	}
}

func TestAStreamOfLateJoinsDoesNotHoldUpTheCalls(t *testing.T) {
	inRoom(t, "loteria", `{"pace":1}`, 1, func(r *room) {
		r.store.Delay = 20 * ms
		r.do(0, "!start")
		var guests sync.WaitGroup
		for n := range 230 {
			guests.Go(func() { _, _ = r.join("", fmt.Sprintf(`{"name":"Guest %d"}`, n)) })
			time.Sleep(15 * ms)
		}
		if v := r.look(""); !v.has("view", `"left":51`) {
			r.Errorf("after 3.5 seconds the view is %s", v["view"])
		}
		guests.Wait()
	})
}

func TestAClaimOnTheLatestCardOutlastsAnIdleMinute(t *testing.T) {
	inRoom(t, "loteria", strings.Replace(called, "{", `{"claims":"latest",`, 1), 2, func(r *room) {
		race := r.do(0, "!start", "call 1", "call 2", "call 3", "call 4")["race"]
		pass(2 * time.Minute)
		r.shows(r.do(1, `{"move":"claim","race":`+string(race)+`}`), `{"winners":[1]}`)
	})
}

func TestAHostWhoBeganByHandCanSetAPace(t *testing.T) {
	inRoom(t, "loteria", `{"pace":0,"patterns":["full"]}`, 1, func(r *room) {
		host := r.connect(r.tokens[0])
		host.send("!start")
		pass(time.Minute)
		host.send(`{"control":"settings","pace":5}`)
		r.shows(host.view(), `{"deadline_ms":5000}`)
		pass(12 * time.Second)
		host.send(`{"control":"settings","pace":0}`)
		r.shows(host.view(), `{"deadline_ms":null}`)
		pass(time.Minute)
		host.send("!abandon")
		if _, text := r.replay(nil); strings.Count(text, `"move":"call"`) != 2 {
			r.Errorf("want two calls in\n%s", text)
		}
	})
}
