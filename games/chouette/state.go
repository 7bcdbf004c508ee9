package chouette

import (
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

// Phase is what a game waits for.
type Phase uint8

// The phases. Each waits for the seat that [Game.Turn] gives, except a race
// and those in which several seats answer at once: the bets, the doubles and the verdier.
const (
	PhaseTurn       Phase = iota // a turn's throw; challenges and civets come before it
	PhaseAttempt                 // the first throw of a challenged or dared seat
	PhaseReroll                  // its next throw, of the dice that it picks up
	PhaseRace                    // the shouts
	PhaseDuel                    // one die from the next duellist
	PhaseSirotage                // bank or sirote
	PhaseBets                    // the other seats' bets
	PhaseSirop                   // the one die of a sirotage
	PhaseSoufflette              // a seat to dare, or decline
	PhaseOver
	PhaseDoubles   // the other holders of a civet double the one played, or decline
	PhaseVerdier   // every seat bets on 2 4 6, or declines
	PhaseCul       // the third die, after a verdier's bets
	PhaseTotals    // the next seat's sum in a bleu-rouge
	PhaseBleuRouge // the throw that those sums are about

	phaseCount
)

var phaseNames = [phaseCount]string{
	"turn", "attempt", "reroll", "race", "duel", "sirotage", "bets", "sirop", "soufflette", "over",
	"doubles", "verdier", "cul", "totals", "bleu_rouge",
}

func (p Phase) String() string {
	if p >= phaseCount {
		return phaseNames[PhaseOver]
	}
	return phaseNames[p]
}

// MarshalText writes the phase as String does.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// Game is one game in progress. Make one with [New]. One goroutine uses it at a time.
type Game struct {
	rules *rulebook
	seats int
	typed bool
	// names and env serve the library's own methods. The contract brings its own.
	names library.Players
	env   *game.Env

	scores                  [maxSeats]int
	in, grelottines, civets seatSet
	phase                   Phase
	turn                    int

	// The dice on the table, who threw them, which of them moved last, and what they make.
	dice    Dice
	thrower int
	rolled  pick
	made    Combination

	race race
	duel duel
	// asked are the seats of the latest poll, and polled those whose answer is still missing.
	asked, polled seatSet
	challenge     Wager
	verdict       Verdict
	turnState
	throwState

	// lines counts the moves, races and timeouts since the game last left PhaseTurn.
	lines int
	tally struct{ turns, throws, races, polls, challenges, duels, bevues int }
}

// turnState lasts until the turn passes.
type turnState struct {
	civet Wager
}

// throwState lasts until a throw and all its follow-ups are over.
type throwState struct {
	attempt attempt
	// wagered is what a wager on the throw is judged by. It stops following the
	// dice once a follow-up has passed them on.
	wagered     Combination
	wageredDice Dice
	passedOn    bool

	soufflette Dare
	sirotage   sirotage
	verdiers   seatSet
	bleuRouge  bleuRouge
	standings  [maxSeats]int
}

func newGame(rules *rulebook, seats int, typed bool) *Game {
	return &Game{rules: rules, seats: seats, typed: typed, in: only(seats) - 1}
}

// Turn is the seat that the game waits for. It is [game.Nobody] during a race
// or while several seats answer, and [game.Over] at the end.
func (g *Game) Turn() int {
	switch s := g.step(); {
	case s.poll:
		return game.Nobody
	case s.turn != nil:
		return s.turn(g)
	}
	return g.thrower
}

func (g *Game) rank(seat int) int {
	rank := 1
	for _, score := range g.scores[:g.seats] {
		if score > g.scores[seat] {
			rank++
		}
	}
	return rank
}

func (g *Game) pay(seat, points int, why Reason, env *game.Env) {
	g.scores[seat] += points
	emit(env, Scored{Seat: seat, Points: points, Score: g.scores[seat], Why: why})
}

func (g *Game) transfer(from, to, points int, why Reason, env *game.Env) {
	g.pay(to, points, why, env)
	g.pay(from, -points, why, env)
}

// finish ends a throw whose race and follow-up are over. A challenge's throw
// leaves the turn, and a civet on it, where they were.
func (g *Game) finish(env *game.Env) {
	challenged := g.challenge.stands()
	if challenged {
		g.settleChallenge(env)
	} else {
		g.reach(endingTurn, env)
		g.tally.turns++
	}
	g.throwState = throwState{}
	g.rest(!challenged, env)
}

// rest puts seats out, then ends the game or waits for a turn's throw.
func (g *Game) rest(passTurn bool, env *game.Env) {
	reached := false
	for seat := range g.in.all {
		reached = reached || g.scores[seat] >= g.rules.Goal
		if g.scores[seat] <= -g.rules.Goal {
			g.in &^= only(seat)
			emit(env, Noted{Seat: seat, What: NoteOut})
		}
	}
	if reached || g.in.count() <= 1 {
		g.phase = PhaseOver
		g.turnState = turnState{}
		return
	}
	g.phase = PhaseTurn
	if passTurn || !g.in.has(g.turn) {
		g.turn = g.in.after(g.turn)
		g.turnState = turnState{}
	}
}
