package loteria_test

import (
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
)

func (tb *table) host(moves ...string) {
	tb.t.Helper()
	for _, move := range moves {
		tb.play(game.Host, "%s", move)
	}
}

func TestAMistypedNumberIsPutAway(t *testing.T) {
	tb := paperTable(t, loteria.Classic(), 1)
	tb.refuse(game.Host, "uncheck", loteria.ErrNotChecked)
	tb.refuse(game.Host, "revoke", loteria.ErrNotChecked)
	tb.host("check 7")
	tb.refuse(game.Host, "revoke", loteria.ErrNotAwarded)
	tb.host("uncheck")
	if paper := tb.public().Paper; paper.Checked != nil || !paper.Stopped {
		t.Errorf("the desk shows %+v", paper)
	}
	tb.refuse(game.Host, "award 0", loteria.ErrNoWin)
}

func TestAPrizeTakenBackIsOpenAgain(t *testing.T) {
	tb := paperTable(t, loteria.Classic(), 2)
	tb.host("check 7", "award 1", "revoke")
	tb.wantLast(`revoked{"seat":1,"prize":0,"pattern":"line","paper":7}`, "The prize for a line on paper tabla 7 is taken back from P1")
	if got := encode(t, tb.public().Prizes); got != `[{"patterns":["line"],"open":true,"winners":0,"wins":[]}]` {
		t.Errorf("the prizes are %s", got)
	}
	tb.host("continue")
	tb.wantOver(false)
	tb.Settle(claims(400, 900), tb.env)
	tb.wantScores(1, 0)
	if _, rank := tb.Score(1); rank != 2 {
		t.Errorf("the seat that lost its prize ranks %d", rank)
	}
}

func TestAPhoneKeepsAPrizeThatPaperLoses(t *testing.T) {
	tb := paperTable(t, loteria.Classic(), 2)
	tb.Join(tb.env)
	tb.host("check 7", "award 2")
	tb.play(0, "claim")
	tb.host("revoke")
	tb.play(1, "claim")
	tb.host("continue")
	tb.wantOver(true)
	tb.wantScores(1, 0, 0)
	if wins := tb.public().Prizes[0].Wins; len(wins) != 1 || wins[0].Seat != 0 {
		t.Errorf("the wins are %+v", wins)
	}
}

func TestASharedPrizeGoesToTheRightNameCardsLater(t *testing.T) {
	o := loteria.Fiesta()
	o.Claims = loteria.ClaimsLatest
	tb := paperTable(t, o, 1)
	tb.Join(tb.env)
	tb.Join(tb.env)
	tb.play(0, "claim")
	tb.host("check 7", "award 1", "continue", "call", "check 7", "revoke", "award 2")
	tb.wantScores(1, 0, 1)
	if line := tb.public().Prizes[0]; line.Open || line.Winners != 2 {
		t.Errorf("the line is %+v", line)
	}
}

func TestOnlyTheLastAwardIsTakenBack(t *testing.T) {
	tb := paperTable(t, loteria.Fiesta(), 0)
	tb.Join(tb.env)
	tb.host("check 7", "award 0", "continue")
	tabla := printedSet(t).Tablas()[6]
	tb.call(tabla[12], tabla[15])
	tb.host("check 7", "award 0")
	tb.wantScores(2)
	tb.host("revoke")
	tb.wantScores(1)
	if prizes := tb.public().Prizes; prizes[0].Open || !prizes[1].Open {
		t.Errorf("the prizes are %+v", prizes)
	}
}

func TestThePaperDeskAllocatesNothing(t *testing.T) {
	tb := paperTable(t, loteria.Classic(), 1)
	moves := []loteria.Move{
		{Action: loteria.Stop}, {Action: loteria.Check, Number: 7}, {Action: loteria.Award},
		{Action: loteria.Revoke}, {Action: loteria.Uncheck}, {Action: loteria.Continue},
	}
	var env game.Env
	allocs := testing.AllocsPerRun(5, func() {
		for _, move := range moves {
			tb.Apply(game.Host, move, &env)
		}
	})
	if allocs > 0 {
		t.Errorf("the desk's moves allocate %v times", allocs)
	}
}
