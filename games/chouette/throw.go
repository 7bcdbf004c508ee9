package chouette

import "github.com/sobremesa-games/sobremesa/game"

// apply makes a move that check accepted. Shouts go to settle.
func (g *Game) apply(seat int, m Move, env *game.Env) {
	if g.phase == PhaseTurn {
		g.lines = 0
	}
	g.lines++
	g.rules.actions[m.verb].apply(g, seat, m, env)
}

// die is the typed die at a position, or else a drawn one.
func (m Move) die(position int, env *game.Env) int {
	if m.typed[position] != 0 {
		return int(m.typed[position])
	}
	return env.IntN(faces) + 1
}

func (g *Game) checkRoll(seat int, m Move) error {
	if m.typedCount() == 2 {
		return wrongCount(2)
	}
	wanted := g.step().dice
	if seat != g.Turn() || wanted == 0 {
		return g.waitsFor()
	}
	if g.phase == PhaseReroll && !g.typed {
		return badMove("name the dice to pick up, as in: reroll 1 3")
	}
	switch count := m.typedCount(); {
	case count == 0 || count == wanted:
		return nil
	case wanted == 1:
		return badMove("this throw is of one die, as in: roll 5")
	}
	return badMove("this throw is of three dice, as in: roll 2 2 4")
}

func (g *Game) roll(_ int, m Move, env *game.Env) { g.step().roll(g, m, env) }

func (g *Game) turnMoves(buf []Move) []Move {
	buf = append(buf, Move{})
	for _, r := range g.rules.optional {
		if r.turnMoves != nil {
			buf = r.turnMoves(g, buf)
		}
	}
	return buf
}

func (g *Game) rollTurn(m Move, env *game.Env) {
	g.thrower = g.turn
	g.throwDice(allDice, m, env)
	g.raceThrow()
}

// throwDice throws the picked dice, and leaves the others as they lie.
func (g *Game) throwDice(picked pick, m Move, env *game.Env) {
	for position := range g.dice {
		if picked.has(position) {
			g.dice[position] = m.die(position, env)
		}
	}
	g.made = g.rules.classify(g.dice)
	g.showThrow(picked, env)
	g.reach(diceThrown, env)
}

func (g *Game) showThrow(picked pick, env *game.Env) {
	g.rolled = picked
	g.tally.throws++
	emit(env, Thrown{Seat: g.thrower, Dice: g.dice, Rolled: picked.flags()})
}

// raceThrow opens the race on three dice that are final.
func (g *Game) raceThrow() {
	g.noteForWager()
	if g.rules.kata() {
		g.openRace(&kataRace, allDice)
		return
	}
	g.openRace(&throwRace, allDice)
}

// attempt is a seat's try, in more than one throw, at a combination.
type attempt struct {
	target Combination
	// judge decides what follows each throw.
	judge func(g *Game, env *game.Env)
}

func (g *Game) openAttempt(seat int, a attempt) {
	g.phase = PhaseAttempt
	g.thrower = seat
	g.attempt = a
}

func (g *Game) rollAttempt(m Move, env *game.Env) {
	picked := allDice
	if m.verb == doReroll {
		picked = m.pick
	}
	g.throwDice(picked, m, env)
	g.attempt.judge(g, env)
}

func (g *Game) rerollMoves(buf []Move) []Move {
	if g.typed {
		buf = append(buf, Move{})
	}
	for p := pick(1); p <= allDice; p++ {
		buf = append(buf, Move{verb: doReroll, pick: p})
	}
	return buf
}
