package chouette

import (
	"sync"

	"github.com/sobremesa-games/sobremesa/game"
)

// optionalRules lists the rules that a table may switch on, each in a file of
// its own. A rule comes after any that it needs or overrides.
var optionalRules = []*rule{
	&sirotageRule, &civetRule, &souffletteRule, &artichetteRule,
	&attrapeRule, &civetDoubleRule, &verdierRule, &bleuRougeRule, &tichetteRule,
}

// rule is all that one rule adds to the game. Only key, help and on are required.
type rule struct {
	// key and help describe the option, and on finds its field.
	key, help string
	on        func(*Options) *bool
	// needs is the rule without which this one cannot be played.
	needs *rule

	// throw is dice, in ascending order, that make a combination of the rule's own.
	throw Dice
	makes Combination
	// cries are the shouts that it allows.
	cries []Cry
	// contest is what to shout on a throw, or the zero value if the rule has no say.
	contest func(made Combination, d Dice) contest

	// actions and steps replace any that an earlier rule has for the same verb or phase.
	actions map[verb]action
	steps   map[Phase]step
	hooks   map[moment]hook
	// turnMoves appends what the seat whose turn it is may do before it throws.
	turnMoves func(g *Game, buf []Move) []Move
	// show adds the rule's state to a view.
	show func(g *Game, v *View)
}

// action is how the moves with one verb are judged and made.
type action struct {
	check func(g *Game, seat int, m Move) error
	apply func(g *Game, seat int, m Move, env *game.Env)
}

// step is how the game behaves in one phase.
type step struct {
	// awaits completes "the game waits for seat 2 to", or in a poll is the whole reason.
	awaits string
	// turn is the seat awaited. Without it, that is the thrower.
	turn func(g *Game) int
	// moves appends what an awaited seat may do. Without it, that is roll.
	moves func(g *Game, buf []Move) []Move

	// dice is how many dice the roll of this phase has, and roll makes it.
	dice int
	roll func(g *Game, m Move, env *game.Env)
	// decline, if set, makes the move decline.
	decline func(g *Game, seat int, env *game.Env)

	// poll says that the seats of Game.polled answer in any order. When time
	// runs out, each that has not makes the move unanswered.
	poll       bool
	unanswered Move

	// choose is a bot's choice. Without it, a bot makes the first listed move.
	choose func(b bot, s *sight, v *View) decision
}

// moment is a point in a throw at which rules may step in.
type moment uint8

const (
	civetSpent   moment = iota // a civet has been played
	diceThrown                 // three dice have fallen, and nothing is paid yet
	scoringThrow               // a throw's own result is about to be paid
	throwScored                // it has been paid, and the bévues have not
	afterRace                  // a throw's race is settled, and a follow-up may open
	banked                     // a chouette has been banked, and the throw is about to end
	siropFailed                // a sirotage's loss has been paid
	endingTurn                 // a turn's throw and its follow-ups are over
	momentCount
)

// hook steps in at a moment. It reports whether it takes the place of what
// would have happened next.
type hook func(g *Game, env *game.Env) (tookOver bool)

// reach runs the hooks of a moment until one takes over, and reports whether one did.
func (g *Game) reach(at moment, env *game.Env) bool {
	for _, h := range g.rules.hooks[at] {
		if h(g, env) {
			return true
		}
	}
	return false
}

// rulebook is the rules in play under some options, laid out for look-up. Games
// share one, so nothing changes it once it is made.
type rulebook struct {
	Options
	// optional and hooks have the latest rule first, since it overrides the others.
	optional []*rule
	hooks    [momentCount][]hook
	actions  [verbCount]action
	steps    [phaseCount]step
	// shouts are the moves of any race, and allowed has a bit for each one's cry.
	shouts  []Move
	allowed uint32
	// challengeOdds is worked out when a bot first asks.
	challengeOdds func() map[Combination]prospect
}

func newRulebook(o Options) *rulebook {
	book := &rulebook{Options: o}
	book.add(&basicRule)
	for _, r := range optionalRules {
		if *r.on(&book.Options) {
			book.add(r)
			book.optional = append([]*rule{r}, book.optional...)
		}
	}
	book.challengeOdds = sync.OnceValue(book.challengeProspects)
	return book
}

func (book *rulebook) add(r *rule) {
	for v, a := range r.actions {
		book.actions[v] = a
	}
	for phase, s := range r.steps {
		book.steps[phase] = s
	}
	for at, h := range r.hooks {
		book.hooks[at] = append([]hook{h}, book.hooks[at]...)
	}
	for _, cry := range r.cries {
		book.shouts = append(book.shouts, shout(cry))
		book.allowed |= 1 << cry
	}
}

func (book *rulebook) allows(cry Cry) bool { return book.allowed>>cry&1 != 0 }

func (book *rulebook) classify(d Dice) Combination {
	for _, r := range book.optional {
		if r.claims(d) {
			return r.makes
		}
	}
	return book.plainCombination(d)
}

// claims reports whether the dice make the rule's own combination.
func (r *rule) claims(d Dice) bool { return r.makes != Neant && d.ascending() == r.throw }

func (g *Game) step() *step { return &g.rules.steps[g.phase] }
