package chouette

import (
	"cmp"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

// New starts a game among players who take their seats from 0, with the first to
// throw. Dice come from source, such as a *rand.Rand, or from the system if that
// is nil. It refuses with [game.ErrBadOption], [game.ErrBadPlayers],
// [game.ErrBadName] or [game.ErrNameTaken].
func New(o Options, source game.Source, names ...string) (*Game, error) {
	if err := o.validate(len(names)); err != nil {
		return nil, err
	}
	players, err := library.Players{}.Seat(names...)
	if err != nil {
		return nil, err
	}
	g := newGame(newRulebook(o), len(names), true)
	g.names = players
	g.env = &game.Env{Typed: true, Source: library.Source(source)}
	return g, nil
}

type listeners []func(Event)

func (all listeners) Event(_ string, e game.Event) {
	for _, listener := range all {
		listener(e.(Event))
	}
}

func (listeners) OnlySeat(int) {}

// Listen adds a listener to everything that happens from now on. It is called in
// the middle of a move, so it must not make one.
func (g *Game) Listen(listener func(Event)) {
	if listener != nil {
		earlier, _ := g.env.Listener.(listeners)
		g.env.Listener = append(earlier, listener)
	}
}

// Players lists the names by seat.
func (g *Game) Players() []string { return slices.Clone(g.names) }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.phase == PhaseOver }

// Winners names the players with the highest score, once the game is over.
func (g *Game) Winners() []string {
	return g.names.Where(func(seat int) bool { return g.Over() && g.rank(seat) == 1 })
}

// Phase is what the game waits for.
func (g *Game) Phase() Phase { return g.phase }

// Scores returns each seat's points.
func (g *Game) Scores() []int { return slices.Clone(g.scores[:g.seats]) }

// Ranks returns each seat's place by score: 1 is best and ties share, as in 1, 1, 3.
func (g *Game) Ranks() []int {
	ranks := make([]int, g.seats)
	for seat := range ranks {
		ranks[seat] = g.rank(seat)
	}
	return ranks
}

// Moves lists what a seat, or the scorekeeper as [game.Host], may do now. Each
// challenge and civet is listed once, with its highest stake.
func (g *Game) Moves(seat int) []Move { return g.moves(seat, nil) }

// Apply makes any move. A shout is settled as a race of its own, at 0 ms.
func (g *Game) Apply(seat int, m Move) error {
	if m.verb == doShout {
		return g.Settle(Shout{Seat: seat, Cry: m.cry})
	}
	if err := g.check(seat, m); err != nil {
		return err
	}
	g.apply(seat, m, g.env)
	return nil
}

// Roll throws for a seat: three dice, or one in a duel, a sirotage or after a
// verdier, or the two that open a verdier. Given dice are real ones, as they lie; with none, the game draws them.
func (g *Game) Roll(seat int, dice ...int) error {
	m, err := rollOf(dice)
	if err != nil {
		return err
	}
	return g.Apply(seat, m)
}

// Reroll picks up the dice at these positions, 1 to 3, in a challenge or a soufflette.
func (g *Game) Reroll(seat int, positions ...int) error {
	m, err := rerollOf(positions)
	if err != nil {
		return err
	}
	return g.Apply(seat, m)
}

// Shout is a seat's cry in a race, MS milliseconds after the dice fell.
type Shout struct {
	Seat int `json:"seat"`
	Cry  Cry `json:"shout"`
	MS   int `json:"ms"`
}

// Settle scores the race that follows a throw. Shouts may come in any order;
// those at the same time count in the order given.
func (g *Game) Settle(shouts ...Shout) error {
	switch g.phase {
	case PhaseOver:
		return game.ErrGameOver
	case PhaseRace:
	default:
		return game.ErrNoRace
	}
	var heard [len(cryNames)]seatSet
	ordered := make([]game.Shout[Move], len(shouts))
	for i, s := range shouts {
		ordered[i] = game.Shout[Move]{Seat: s.Seat, Move: shout(s.Cry), MS: s.MS}
		if err := g.check(s.Seat, ordered[i].Move); err != nil {
			return err
		}
		if s.MS < 0 {
			return badMove("a shout cannot come %d ms before its throw", -s.MS)
		}
		if heard[s.Cry].has(s.Seat) {
			return game.ErrAlreadyShouted
		}
		heard[s.Cry] |= only(s.Seat)
	}
	slices.SortStableFunc(ordered, func(a, b game.Shout[Move]) int { return cmp.Compare(a.MS, b.MS) })
	g.settle(ordered, g.env)
	return nil
}

// Decline lets a 4 2 1 pass without a soufflette, or says no to a verdier or to doubling a civet.
func (g *Game) Decline(seat int) error { return g.Apply(seat, Move{verb: doDecline}) }
