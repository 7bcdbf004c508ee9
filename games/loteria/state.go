package loteria

import (
	"math/bits"

	"github.com/sobremesa-games/sobremesa/game"
)

const (
	lastClaimsMS = 30_000 // from the deck's last card to the end
	paperGraceMS = 6_000  // for the host to stop for a paper claim, once phones have won every prize
)

// state is one game in progress: a [game.State] with races, deadlines and late joining.
type state struct {
	open
	players []player
	dealer  dealer
	typed   bool
	over    bool

	// pile holds the called cards in order, and after them the rest. It is
	// shuffled one card at a time, so there is no order to leak.
	pile [mostCards]uint8
	// wait numbers the running deadline.
	wait int
	// withScore counts the seats by prizes won, from one prize up.
	withScore [maxPatterns + 1]int
	paper     paperClaims
	lesson    lesson
	// abridged says that the moves come from an abridged record.
	abridged bool
}

// open is the part of a game that everybody knows.
type open struct {
	*rules
	called ID
	// turns counts the cards named: the calls, and the cards that came round again.
	calls, turns int
	last         uint8
	prizes       []prize

	// Under clues, clue is that of the card last named or, if riddle is set, of the next one.
	clue   string
	riddle bool
	// again says that the clue's card had been called before.
	again bool
	// repeating says that missed cards may still come round again.
	repeating bool
}

func (o *open) deckEmpty() bool { return o.calls == len(o.deck) }

func (r *rules) start(seats int, env *game.Env) *state {
	g := &state{
		open:    open{rules: r, prizes: make([]prize, len(r.goals)), repeating: r.earned},
		players: make([]player, 0, seats),
		dealer:  dealer{dealt: make(map[ID]struct{}, seats*r.each)},
		paper:   paperClaims{awards: make([]award, len(r.printed)*len(r.goals))},
		typed:   env.Typed,
		wait:    1,
		lesson:  newLesson(r),
	}
	g.pile = inOrder(r.deck)
	g.dealer.cards = g.pile
	for range seats {
		g.Join(env)
	}
	return g
}

// Turn is the host's while there is something to call or settle.
func (g *state) Turn() int {
	switch {
	case g.over:
		return game.Over
	case g.lastChance() && !g.paused():
		return game.Nobody
	default:
		return game.Host
	}
}

// Moves appends the beans that a seat can place, its claim and its answers, or the host's moves.
func (g *state) Moves(seat int, buf []Move) []Move {
	if g.over {
		return buf
	}
	if seat == game.Host {
		return g.hostMoves(buf)
	}
	p := &g.players[seat]
	if !g.earned {
		buf = p.markMoves(buf)
	}
	if !p.holding && (g.mayClaim(p) || p.mayHold()) {
		buf = append(buf, Move{Action: Claim})
	}
	return p.answerMoves(buf)
}

func (p *player) markMoves(buf []Move) []Move {
	for word, unmarked := range &p.unmarked {
		for due := unmarked & p.open.called[word]; due != 0; due &= due - 1 {
			buf = append(buf, Move{Mark, word*64 + bits.TrailingZeros64(due) + 1})
		}
	}
	return buf
}

func (g *state) hostMoves(buf []Move) []Move {
	switch {
	case g.mayReveal():
		buf = append(buf, Move{Action: Reveal})
	case g.paused():
	case g.earned:
		buf = g.nextClueMoves(buf)
	case !g.deckEmpty():
		buf = append(buf, Move{Action: Call})
	}
	if g.onPaper() {
		return g.paperMoves(buf)
	}
	return buf
}

// Check says why a seat, or the host, may not make a move.
func (g *state) Check(seat int, m Move) error {
	bySeat := m.Action == Mark || m.Action == Claim || m.Action == Answer
	switch {
	case g.over:
		return game.ErrGameOver
	case int(m.Action) >= len(actionWords):
		return game.ErrBadMove
	case bySeat && (seat < 0 || seat >= len(g.players)):
		return explain(game.ErrNotYourTurn, "only a player with a tabla can %s", actionWords[m.Action])
	case !bySeat && seat != game.Host:
		return explain(game.ErrNotYourTurn, "only the host can %s", actionWords[m.Action])
	}
	switch m.Action {
	case Call:
		return g.checkCall(m.Number)
	case Reveal:
		return g.checkReveal()
	case Again, Finish:
		return g.checkRepeating(m)
	case Answer:
		return g.checkAnswer(m.Number)
	case Mark:
		return g.checkMark(&g.players[seat], m.Number)
	case Claim:
		return g.checkClaim(&g.players[seat])
	default:
		return g.checkPaper(m)
	}
}

func (g *state) checkCard(number int) error {
	if number < 1 || number > len(g.deck) {
		return explain(game.ErrBadMove, "the deck has cards 1 to %d, not %d", len(g.deck), number)
	}
	return nil
}

func (g *state) checkCall(number int) error {
	if number != 0 {
		if !g.typed {
			return explain(game.ErrBadMove, "this table draws its own cards: call takes no number")
		}
		if err := g.checkCard(number); err != nil {
			return err
		}
	}
	switch {
	case g.paused():
		return ErrCallingStopped
	case g.riddle:
		return ErrNotRevealed
	case g.deckEmpty():
		return ErrDeckEmpty
	case g.called.Has(number):
		return explain(ErrAlreadyCalled, "%s has already been called", g.deck[number-1].Name)
	}
	return nil
}

func (g *state) checkMark(p *player, number int) error {
	if err := g.checkCard(number); err != nil {
		return err
	}
	if !g.called.has(uint8(number)) {
		return explain(ErrNotCalled, "%s has not been called", g.deck[number-1].Name)
	}
	if !p.cards.has(uint8(number)) {
		return explain(ErrNotOnTabla, "%s is not on your tabla", g.deck[number-1].Name)
	}
	if g.earned && !g.abridged && p.unmarked.Has(number) {
		return ErrNotEarned
	}
	return nil
}

// Apply makes a move that Check accepted. A claim is a race of that one shout.
func (g *state) Apply(seat int, m Move, env *game.Env) {
	if g.lesson.abridger != nil {
		g.abridgeMove(seat, m)
	}
	switch m.Action {
	case Call:
		g.draw(m.Number, env)
	case Reveal:
		g.reveal(env)
	case Again:
		g.ask(g.repeated(m), env)
	case Finish:
		g.repeating = false
		env.Emit("finished", finishedEvent{})
	case Answer:
		g.giveAnswer(&g.players[seat], m.Number)
		env.OnlySeat(seat)
	case Mark:
		g.players[seat].mark(uint8(m.Number))
		env.OnlySeat(seat)
	case Claim:
		g.Settle([]game.Shout[Move]{{Seat: seat, Move: m}}, env)
	default:
		g.applyPaper(m, env)
	}
}

// draw brings the card of that number, or for 0 any card, to the top of the pile.
func (g *state) draw(number int, env *game.Env) {
	at := g.calls
	if number == 0 {
		at += env.IntN(len(g.deck) - g.calls)
	} else {
		for int(g.pile[at]) != number {
			at++
		}
	}
	g.pile[g.calls], g.pile[at] = g.pile[at], g.pile[g.calls]
	if card := g.pile[g.calls]; g.clues {
		g.ask(card, env)
	} else {
		g.announce(card, env)
	}
}

// announce names a card: the one on top of the pile, or one that came round again.
func (g *state) announce(card uint8, env *game.Env) {
	g.riddle = false
	g.last = card
	g.turns++
	g.wait++
	if !g.again {
		g.called.add(card)
		g.calls++
	}
	if env.Listening() {
		env.Emit("called", calledEvent{Card: int(card), Name: g.deck[card-1].Name, Call: g.calls, Again: g.again})
	}
}

// shownClue is that of the card last named, or of the one that waits for its reveal.
func (g *state) shownClue() string {
	if g.clues || g.calls == 0 {
		return g.clue
	}
	return g.deck[g.last-1].clueAt(g.calls - 1)
}

// Deadline is the wait for the next card, or for the last claims.
func (g *state) Deadline() game.Deadline {
	switch {
	case g.over || g.paper.stopped:
	case g.paper.closing:
		return game.Deadline{ID: g.wait, MS: paperGraceMS}
	case g.lastChance():
		return game.Deadline{ID: g.wait, MS: lastClaimsMS}
	case !g.typed && !g.clues:
		return game.Deadline{ID: g.wait, MS: g.paceMS, Paced: true}
	}
	return game.Deadline{}
}

// Timeout calls the next card, or ends the game if there is none to call.
func (g *state) Timeout(env *game.Env) {
	if g.paper.closing || g.lastChance() {
		g.over = true
		return
	}
	g.draw(0, env)
}
