package chouette

import "github.com/sobremesa-games/sobremesa/game"

// openPoll enters a phase in which some seats answer in any order, against the clock.
func (g *Game) openPoll(phase Phase, seats seatSet) {
	g.phase = phase
	g.polled = seats
	g.tally.polls++
}

// answered notes a seat's answer, and after the last one enters the next phase.
func (g *Game) answered(seat int, next Phase) {
	g.polled &^= only(seat)
	if g.polled == 0 {
		g.phase = next
	}
}

// closePoll answers for every seat that has not.
func (g *Game) closePoll(env *game.Env) {
	g.lines++
	m := g.step().unanswered
	for seat := range g.polled.all {
		g.rules.actions[m.verb].apply(g, seat, m, env)
	}
}

// CloseBets makes every missing bet none.
func (g *Game) CloseBets() error {
	if !g.step().poll {
		return badMove("no bets are open")
	}
	g.closePoll(g.env)
	return nil
}
