package chouette

import "github.com/sobremesa-games/sobremesa/game"

// openPoll enters a phase in which some seats answer in any order, against the clock.
func (g *Game) openPoll(phase Phase, seats seatSet) {
	g.phase = phase
	g.polled = seats
	g.asked = seats
	g.tally.polls++
}

// checkAnswer says why a seat may not answer the poll of a phase.
func (g *Game) checkAnswer(seat int, phase Phase) error {
	switch {
	case g.phase != phase:
		return outOfTurn("not_open", "that bet is not open: %v", g.waitsFor())
	case !g.asked.has(seat):
		return outOfTurn("not_asked", "that is not yours to answer: %v", g.waitsFor())
	case !g.polled.has(seat):
		return outOfTurn("answered", "you have already answered")
	}
	return nil
}

// answerIn is the check of a move that answers the poll of a phase.
func answerIn(phase Phase) func(*Game, int, Move) error {
	return func(g *Game, seat int, _ Move) error { return g.checkAnswer(seat, phase) }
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

// CloseBets ends the wait for answers: a missing bet on a sirotage is none, and
// a seat that has not answered a verdier or a civet declines.
func (g *Game) CloseBets() error {
	if !g.step().poll {
		return badMove("no bets are open")
	}
	g.closePoll(g.env)
	return nil
}
