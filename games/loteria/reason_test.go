package loteria_test

import (
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
)

// wantLast checks the last event, as JSON and as commentary.
func (tb *table) wantLast(event, told string) {
	tb.t.Helper()
	last := len(tb.events) - 1
	if tb.events[last] != event || tb.told[last] != told {
		tb.t.Errorf("got %s, told as %q\nwant %s, told as %q", tb.events[last], tb.told[last], event, told)
	}
}

func TestAFalseClaimSaysWhy(t *testing.T) {
	for _, c := range []struct {
		name   string
		beans  loteria.Beans
		claims loteria.Claims
		called []int
		reason string
		told   string
	}{
		{"one card short", "required", "latest", []int{1, 2, 3}, "no_pattern", "the called cards do not yet make a line"},
		{"no beans", "required", "latest", []int{1, 2, 3, 4}, "no_beans", "the pattern needs all its beans"},
		{"a card late", "optional", "latest", []int{1, 2, 3, 4, 54}, "not_latest", "the pattern must hold the card last called"},
		{"beans would not help", "required", "latest", []int{1, 2, 3, 4, 54}, "not_latest", "the pattern must hold the card last called"},
	} {
		t.Run(c.name, func(t *testing.T) {
			o := sameTopRow(loteria.Classic(), 1)
			o.Beans, o.Claims = c.beans, c.claims
			tb := newTable(t, o, 1)
			tb.call(c.called...)
			tb.play(0, "claim")
			tb.wantLast(`false_claim{"seats":[0],"reasons":["`+c.reason+`"],"prizes":[[0]]}`, "P0 makes a false claim: "+c.told)
		})
	}
}

func TestEachFalseClaimOfARaceHasItsOwnReason(t *testing.T) {
	o := sameTopRow(loteria.Fiesta(), 2)
	o.Patterns = []loteria.Pattern{loteria.Line, loteria.Full}
	o.Tablas = append(o.Tablas, [][]int{{21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36}})
	tb := newTable(t, o, 3)
	tb.call(1, 2, 3, 4)
	tb.play(0, "claim")
	tb.call(54)
	tb.Settle(claims(100, 200, 300), tb.env)
	tb.wantLast(`false_claim{"seats":[0,1,2],"reasons":["prize_gone","prize_gone","no_pattern"],"prizes":[[0],[0],[1]]}`,
		"P0, P1 and P2 make false claims: P0 has already won with a line; the called cards do not yet make a full tabla")
}

func TestALateClaimNamesItsPrize(t *testing.T) {
	tb := newTable(t, sameTopRow(loteria.Fiesta(), 2), 2)
	tb.call(1, 2, 3, 4)
	tb.play(0, "claim")
	tb.play(1, "claim")
	tb.wantLast(`late_claim{"seats":[1],"prizes":[[0]]}`, "P1 claims just too late")
}

func TestAPrintedTablaThatMissesSaysHowNear(t *testing.T) {
	o := loteria.Classic()
	o.Paper = printedSet(t).Code()
	row := printedSet(t).Tablas()[6][4:8]
	tb := newTable(t, o, 0)
	tb.call(row[:3]...)
	tb.play(game.Host, "check 7")
	tb.wantLast(`checked{"paper":7,"wins":false,"reason":"no_pattern"}`, "Paper tabla 7 does not win: it is 1 card short of a line")
	want := encode(t, loteria.Nearest{Pattern: loteria.Line, Cells: []int{4, 5, 6, 7}, Missing: row[3:]})
	if got := encode(t, tb.public().Paper.Checked.Nearest); got != want {
		t.Errorf("the nearest is %s, want %s", got, want)
	}
}

func TestAPrintedTablaSaysWhatItHasWon(t *testing.T) {
	tb := paperTable(t, loteria.Classic(), 0)
	tb.Join(tb.env)
	tb.host("check 7", "award 0", "check 7")
	tb.wantLast(`checked{"paper":7,"wins":false,"reason":"prize_gone","seats":[0]}`, "Paper tabla 7 has already won: P0 has its prize")
	checked := tb.public().Paper.Checked
	if got := encode(t, checked.Given); got != `[{"prize":0,"seat":0,"call":4,"pattern":"line","cells":[0,1,2,3]}]` || len(checked.Gone) > 0 {
		t.Errorf("it was given %s, and missed %v", got, checked.Gone)
	}
}

func TestAPrintedTablaSaysWhoTookItsPrize(t *testing.T) {
	tb := paperTable(t, loteria.Fiesta(), 1)
	tb.play(0, "claim")
	tb.host("call", "check 7")
	tb.wantLast(`checked{"paper":7,"wins":false,"reason":"prize_gone"}`, "Paper tabla 7 does not win: P0 has already won with a line")
	if checked := tb.public().Paper.Checked; encode(t, checked.Gone) != "[0]" || checked.Nearest.Pattern == loteria.Line {
		t.Errorf("the check shows %s", encode(t, checked))
	}
}
