package loteria_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
)

func TestMoveRefusals(t *testing.T) {
	tb := tableWith(t, loteria.Classic(), 1, false)
	tb.refuse(game.Host, "call 3", game.ErrBadMove)
	tb.refuse(0, "call", game.ErrNotYourTurn)
	tb.refuse(game.Host, "claim", game.ErrNotYourTurn)
	tb.refuse(0, "mark 55", game.ErrBadMove)
	tb.play(game.Host, "call")
	for _, text := range []string{"reveal", "stop", "check 1", "award 0", "continue"} {
		tb.refuse(game.Host, text, game.ErrBadMove)
	}
	if moves := fmt.Sprint(tb.Moves(game.Host, nil)); moves != "[call]" {
		t.Errorf("the host's moves are %s", moves)
	}
}

func TestARaceIsDecided(t *testing.T) {
	for _, c := range []struct {
		ties   string
		places int
		called []int
		want   int
		scores []int
	}{
		{"fastest", 1, []int{1, 2, 3}, -1, []int{0, 0, 0, 0}},
		{"fastest", 1, []int{1, 2, 3, 4}, 425, []int{1, 0, 0, 0}},
		{"fastest", 2, []int{1, 2, 3, 4}, 525, []int{1, 1, 1, 0}},
		{"share", 2, []int{1, 2, 3, 4}, 2900, []int{1, 1, 1, 1}},
	} {
		o := sameTopRow(loteria.Classic(), 4)
		o.Ties, o.Places = loteria.Ties(c.ties), c.places
		tb := newTable(t, o, 4)
		tb.call(c.called...)
		shouts := claims(400, 500, 525, 526)
		if got := tb.Decided(shouts); got != c.want {
			t.Errorf("%+v: decided at %d", c, got)
		}
		tb.Settle(shouts, tb.env)
		tb.wantScores(c.scores...)
	}
}

func TestTheClockCallsAndThenEnds(t *testing.T) {
	tb := tableWith(t, loteria.Classic(), 1, false)
	for calls := range 54 {
		before := tb.Deadline()
		if before.MS != 8000 || !before.Paced {
			t.Fatalf("after %d calls the deadline is %+v", calls, before)
		}
		if calls == 1 {
			tb.play(0, "claim")
			if tb.Deadline() != before {
				t.Fatal("a false claim delayed the call")
			}
		}
		tb.Timeout(tb.env)
		if tb.Deadline().ID == before.ID {
			t.Fatal("the clock did not restart")
		}
	}
	if d := tb.Deadline(); d.MS != 30000 || d.Paced {
		t.Fatalf("the last deadline is %+v", d)
	}
	tb.refuse(game.Host, "call", loteria.ErrDeckEmpty)
	tb.Timeout(tb.env)
	tb.wantOver(true)
	if tb.Won(0) {
		t.Error("a seat won without a prize")
	}
}

func TestNobodySitsOutOnceTheDeckIsEmpty(t *testing.T) {
	o := sameTopRow(loteria.Classic(), 1)
	o.Beans = "required"
	tb := newTable(t, o, 1)
	for range 54 {
		tb.play(game.Host, "call")
	}
	tb.play(0, "claim")
	for card := 1; card <= 4; card++ {
		tb.play(0, "mark %d", card)
	}
	tb.play(0, "claim")
	tb.wantScores(1)
}

func TestALatePlayerCountsEarlierCards(t *testing.T) {
	tb := newTable(t, loteria.Classic(), 1)
	for range 53 {
		tb.play(game.Host, "call")
	}
	tb.Join(tb.env)
	tb.play(1, "claim")
	tb.wantScores(0, 1)
}

func TestPrivatePart(t *testing.T) {
	o := sameTopRow(loteria.Classic(), 1)
	o.Claims = "latest"
	tb := newTable(t, o, 1)
	want := func(part string) {
		t.Helper()
		if got := encode(t, tb.View(0)); !strings.Contains(got, part) {
			t.Errorf("the private part is %s, want %s", got, part)
		}
	}
	tb.call(1)
	tb.play(0, "claim")
	want(`"beans":[],"ready":false,"out":3`)
	tb.call(2, 3, 4)
	for card := 1; card <= 4; card++ {
		tb.play(0, "mark %d", card)
	}
	want(`"beans":[1,2,3,4],"ready":true,"out":0`)
	tb.call(54)
	want(`"ready":false`)
}

func TestTheViewStaysSmall(t *testing.T) {
	const seats = 1000
	tb := newTable(t, loteria.Fiesta(), seats)
	for range 54 {
		tb.play(game.Host, "call")
	}
	tb.Settle(claims(make([]int, seats)...), tb.env)
	tb.wantScores(slices.Repeat([]int{4}, seats)...)
	if size := len(encode(t, tb.public())); size > 3000 {
		t.Errorf("the view of %d winners takes %d bytes", seats, size)
	}
	if got, want := tb.told[len(tb.told)-1], "¡Lotería! P0, P1, P2, P3, P4 and 995 others win with a full tabla"; got != want {
		t.Errorf("told %q, want %q", got, want)
	}
}

// Two games that differ only in the card behind the clue must look the same but for the clue.
func TestAClueDoesNotGiveItsCardAway(t *testing.T) {
	o := sameTopRow(loteria.Classic(), 1)
	o.Deck = numberedDeck(54)
	o.Clues, o.Pace = true, 0
	seen := func(card int) string {
		tb := newTable(t, o, 1)
		tb.play(game.Host, "call 9")
		tb.play(game.Host, "reveal")
		tb.call(card)
		all := []any{tb.public(), tb.View(0), tb.events, tb.told, tb.Race(), tb.Deadline(), tb.Moves(0, nil), tb.Moves(game.Host, nil)}
		for n := range 56 {
			all = append(all,
				fmt.Sprint(tb.Check(0, loteria.Move{Action: loteria.Mark, Number: n})),
				fmt.Sprint(tb.Check(game.Host, loteria.Move{Action: loteria.Call, Number: n})))
		}
		tb.play(game.Host, "reveal")
		if tb.public().Called[1] != card {
			t.Fatalf("revealed %v, want %d", tb.public().Called, card)
		}
		tb.refuse(game.Host, "reveal", loteria.ErrNoClue)
		plain := strings.NewReplacer(`\\u003c`, "<", `\u003c`, "<").Replace(encode(t, all))
		return strings.ReplaceAll(plain, fmt.Sprint("riddle<", card), "CLUE")
	}
	if on, off := seen(2), seen(50); on != off || !strings.Contains(on, "CLUE") {
		t.Errorf("a card on the tabla shows\n%s\nand one off it\n%s", on, off)
	}

	shown := o
	loteria.Definition.Redact(&shown)
	if strings.Contains(encode(t, shown), "riddle") || o.Deck[0].Clue == "" {
		t.Error("the clues must leave the shown options, and only those")
	}
}

func TestTheHostMaySetAPaceLater(t *testing.T) {
	for _, c := range []struct{ typed, clues, paced bool }{{paced: true}, {typed: true}, {clues: true}} {
		o := loteria.Classic()
		o.Pace, o.Clues = 0, c.clues
		if d := tableWith(t, o, 1, c.typed).Deadline(); d.MS != 0 || d.Paced != c.paced {
			t.Errorf("%+v: the deadline is %+v", c, d)
		}
	}
}
