package climb

import (
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

// Phase is what a hand is waiting for.
type Phase string

// The phases of a hand.
const (
	// PhaseTurn waits for the current player to play or pass.
	PhaseTurn Phase = "turn"
	// PhaseTake waits for the current player to take a card of the beaten set.
	PhaseTake Phase = "take"
	// PhaseFinished means that somebody has gone out.
	PhaseFinished Phase = "finished"
)

// Game is one moment of a game. It never changes, so goroutines may share it.
// Make one with [New] or [FromPosition].
type Game struct {
	cards layout
	rules *rules
	// players is nil in a game run through [Definition], where seats have no names.
	players library.Players
	scores  [maxSeats]int
	// dealt counts the hands.
	dealt int
}

// New deals a game, in which the first player leads. Cards that the options do not
// fix come from source, such as a *rand.Rand, or from the system if that is nil.
// It refuses with [game.ErrBadOption], [ErrBadDeal], [game.ErrBadPlayers],
// [game.ErrBadName] or [game.ErrNameTaken].
func New(o Options, source game.Source, names ...string) (Game, error) {
	g, err := seated(names, o)
	if err != nil {
		return Game{}, err
	}
	deal(&g, library.Source(source))
	return g, nil
}

// Position is a moment in a hand, from which [FromPosition] builds a game.
type Position struct {
	// Players are in order of play, and Hands holds the cards of each.
	Players []string
	Hands   []Cards
	// Table is the set to beat, or 0 for a lead.
	Table Cards
	// Current is on turn. If empty, it is the first player.
	Current string
	// Last played the table's set, and those seated between Last and Current
	// have passed. It may be empty when the table is.
	Last string
}

// FromPosition builds a game in the middle of its first hand.
func FromPosition(o Options, p Position) (Game, error) {
	g, err := seated(p.Players, o)
	if err != nil {
		return Game{}, err
	}
	if len(p.Hands) != len(p.Players) {
		return Game{}, game.Refuse("bad_deal", "there are %d hands for %d players", len(p.Hands), len(p.Players))
	}
	if err := checkHands(p.Hands, p.Table); err != nil {
		return Game{}, err
	}
	if p.Table != 0 && !p.Table.IsSet() {
		return Game{}, &InvalidSetError{p.Table}
	}
	g.dealt, g.cards.table = 1, p.Table
	copy(g.cards.hands[:], p.Hands)
	if p.Current != "" {
		g.cards.turn, err = g.players.Find(p.Current)
		if err != nil {
			return Game{}, err
		}
	}
	if p.Last == "" && p.Table != 0 {
		return Game{}, game.Refuse("unknown_player", "there is a set on the table, so Last must name who played it")
	}
	if p.Last != "" {
		g.cards.last, err = g.players.Find(p.Last)
		if err != nil {
			return Game{}, err
		}
	}
	if g.cards.last == g.cards.turn {
		g.cards.table = 0 // everybody else has passed
	}
	return g, nil
}

func seated(players []string, o Options) (Game, error) {
	r, err := newRules(o, len(players))
	if err != nil {
		return Game{}, err
	}
	g := undealt(r, len(players))
	g.players, err = g.players.Seat(players...)
	return g, err
}

func undealt(r *rules, seats int) Game {
	return Game{rules: r, cards: layout{seats: seats, last: game.Nobody, anyGoesOut: r.goingOut == GoingOutAny}}
}

// Play returns the game after the current player has played a set.
func (g Game) Play(set Cards) (Game, error) { return g.Apply(Move{Play, set}) }

// Take returns the game after the current player has taken a beaten card.
func (g Game) Take(c Card) (Game, error) { return g.Apply(Move{Take, c.alone()}) }

// Pass returns the game after the current player has passed.
func (g Game) Pass() (Game, error) { return g.Apply(Move{Action: Pass}) }

// Apply returns the game after the current player's move. With an error, it
// returns the game as it was.
func (g Game) Apply(m Move) (Game, error) {
	if err := check(&g, m); err != nil {
		return g, err
	}
	apply(&g, m)
	return g, nil
}

// NextHand deals again after a hand that did not end the game. Its source is as in [New].
func (g Game) NextHand(source game.Source) (Game, error) {
	switch {
	case !g.cards.finished:
		return g, ErrHandNotOver
	case g.Over():
		return g, game.ErrGameOver
	}
	deal(&g, library.Source(source))
	return g, nil
}

// deal and apply change a game in place. The exported methods hand them a copy;
// [Definition] does not, which spares a simulation the copying.
func deal(g *Game, chance game.Source) {
	l := &g.cards
	if g.dealt < len(g.rules.deals) {
		l.hands = g.rules.deals[g.dealt]
	} else {
		l.hands = shuffled(l.seats, chance)
	}
	l.table = 0
	l.turn = g.dealt % l.seats
	l.last = game.Nobody
	l.finished = false
	g.dealt++
}

func apply(g *Game, m Move) {
	g.cards.apply(m)
	if g.cards.finished {
		for seat, hand := range g.cards.hands {
			g.scores[seat] += hand.Len()
		}
	}
}

func check(g *Game, m Move) error {
	if err := m.validate(); err != nil {
		return err
	}
	l := &g.cards
	switch {
	case l.finished && g.Over():
		return game.ErrGameOver
	case l.finished:
		return game.Refuse("game_over", "the hand is over: deal the next one")
	case m.Action == Take && l.beaten == 0:
		return ErrCannotTake
	case m.Action == Take && m.Cards&l.beaten == 0:
		return game.Refuse("cannot_take", "take one of %v, not %v", l.beaten, m.Cards)
	case m.Action != Take && l.beaten != 0:
		return game.Refuse("must_take", "first take one card of %v", l.beaten)
	case m.Action == Pass && l.table == 0:
		return ErrMustLead
	case m.Action == Play:
		return checkPlay(g, m.Cards)
	}
	return nil
}

func checkPlay(g *Game, set Cards) error {
	seat, table := g.cards.turn, g.cards.table
	hand := g.cards.hands[seat]
	if !set.IsSet() {
		return &InvalidSetError{set}
	}
	if missing := set &^ hand; missing != 0 {
		return &CardsNotInHandError{g.name(seat), seat, hand, set, missing}
	}
	more := set.Len() - table.Len()
	if more != 0 && more != 1 && (table != 0 || set != hand) {
		return &WrongNumberOfCardsError{g.name(seat), seat, set, g.AllowedCounts(), table == 0}
	}
	if set.Value() <= table.Value() {
		return &ValueTooLowError{g.name(seat), seat, set, table}
	}
	return nil
}
