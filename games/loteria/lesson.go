package loteria

import (
	"math/bits"

	"github.com/sobremesa-games/sobremesa/game"
)

const (
	// mostAsks is how often one card's clue can be given.
	mostAsks = 3
	// restTurns is how many other clues come before a missed card's, and between two of those.
	restTurns = 3
)

// lesson is what a game of clues keeps beside the pile.
type lesson struct {
	// asked holds the card behind each turn's clue.
	asked []uint8
	// cards has each card's history, by its number less one.
	cards []askedCard
	// missed is the card that "again" brings round, or 0.
	missed uint8
	// repeatedAt is the number of turns after the last repeated clue.
	repeatedAt int
	tally      tally

	// held has room for a claim by each seat. The next one to be held counts as no sooner than nextHeldMS.
	held       []game.Shout[Move]
	nextHeldMS int

	confided bool
	abridger abridger
}

type askedCard struct {
	// clue is the one that it was given by, of the several that it may have.
	clue          string
	asks, askedAt int
}

func newLesson(r *rules) lesson {
	if !r.clues {
		return lesson{}
	}
	return lesson{asked: make([]uint8, mostAsks*len(r.deck)), cards: make([]askedCard, len(r.deck))}
}

// ask puts a card's clue up. A card that comes round again has the clue that was missed.
func (g *state) ask(card uint8, env *game.Env) {
	history := &g.lesson.cards[card-1]
	g.again = history.asks > 0
	if !g.again {
		history.clue = g.deck[card-1].clueAt(g.calls)
	}
	history.asks++
	history.askedAt = g.turns
	g.lesson.asked[g.turns] = card
	g.lesson.tally = tally{}
	g.riddle, g.clue = true, history.clue
	if env.Listening() {
		env.Emit("clue", clueEvent{Clue: g.clue, Again: g.again})
	}
}

func (g *state) checkReveal() error {
	switch {
	case !g.clues:
		return explain(game.ErrBadMove, "reveal is a move only under the option clues")
	case g.paused() && !g.mayReveal():
		return ErrCallingStopped
	case !g.riddle:
		return ErrNoClue
	}
	return nil
}

// mayReveal is true at the paper desk too, while the card could still win something.
func (g *state) mayReveal() bool { return g.riddle && (!g.paused() || g.anyOpen()) }

// reveal names the card, gives the beans that were earned, and judges the claims that waited for it.
func (g *state) reveal(env *game.Env) {
	waited := g.paperWaits()
	g.announce(g.lesson.asked[g.turns], env)
	if g.again {
		g.lesson.repeatedAt = g.turns
	}
	g.markAnswers()
	if g.earned {
		g.lesson.missed = g.mostMissed()
	}
	if waited {
		g.showPrinted(g.paper.checked, env)
	}
	g.settleHeld(env)
}

// paperWaits reports whether the printed tabla on show may yet win by the card that is not named.
func (g *state) paperWaits() bool {
	return g.paper.checked > 0 && g.paper.wins == 0 && g.mayReveal()
}

// mostMissed picks the card whose bean most pupils lack, from those that have
// rested if there are any. It leaves out seats that never answer, such as winners on paper.
func (g *state) mostMissed() (best uint8) {
	var lacking [mostCards]int
	for seat := range g.players {
		p := &g.players[seat]
		if !p.takesPart {
			continue
		}
		for word, unmarked := range &p.unmarked {
			for missed := unmarked & g.called[word]; missed != 0; missed &= missed - 1 {
				lacking[word*64+bits.TrailingZeros64(missed)]++
			}
		}
	}
	most := 0
	for _, card := range g.pile[:g.calls] {
		weight := lacking[card-1]
		if weight == 0 || g.lesson.cards[card-1].asks == mostAsks {
			continue
		}
		if g.rested(card) {
			weight += maxSeats
		}
		if weight > most {
			best, most = card, weight
		}
	}
	return best
}

func (g *state) rested(card uint8) bool { return g.turns-g.lesson.cards[card-1].askedAt > restTurns }

// nextClueMoves lists the ways to go on under earned beans, with the one that is due first.
func (g *state) nextClueMoves(buf []Move) []Move {
	l := &g.lesson
	again, other := Move{Action: Again}, Move{Action: Call}
	if g.deckEmpty() {
		other.Action = Finish
	}
	switch {
	case !g.repeating:
		return buf
	case l.missed == 0:
		return append(buf, other)
	case g.deckEmpty() || g.rested(l.missed) && g.turns-l.repeatedAt >= restTurns:
		return append(buf, again, other)
	default:
		return append(buf, other, again)
	}
}

// checkRepeating judges "again" and "finish".
func (g *state) checkRepeating(m Move) error {
	switch {
	case !g.earned:
		return explain(game.ErrBadMove, "%s is a move only when beans are earned", actionWords[m.Action])
	case g.paused():
		return ErrCallingStopped
	case g.riddle:
		return ErrNotRevealed
	case !g.repeating:
		return explain(ErrDeckEmpty, "the last clue has been given")
	case m.Action == Again:
		return g.checkAgain(m.Number)
	case !g.deckEmpty():
		return explain(game.ErrBadMove, "finish is a move once every card has been called")
	}
	return nil
}

func (g *state) checkAgain(number int) error {
	if number == 0 {
		if g.lesson.missed == 0 {
			return ErrNothingMissed
		}
		return nil
	}
	if err := g.checkCard(number); err != nil {
		return err
	}
	switch name := g.deck[number-1].Name; {
	case !g.called.Has(number):
		return explain(ErrNotCalled, "%s has not been called", name)
	case g.lesson.cards[number-1].asks == mostAsks:
		return explain(ErrAlreadyCalled, "%s has already been asked %d times", name, mostAsks)
	}
	return nil
}

// repeated is the card that a move "again" asks.
func (g *state) repeated(m Move) uint8 {
	if m.Number == 0 {
		return g.lesson.missed
	}
	return uint8(m.Number)
}

// lastChance reports whether no clue or card is left to come.
func (o *open) lastChance() bool { return o.deckEmpty() && !o.repeating }
