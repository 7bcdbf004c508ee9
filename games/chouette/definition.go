package chouette

import "github.com/sobremesa-games/sobremesa/game"

// Definition is Cul de chouette for the server, the terminal and the simulator.
// Its public view is a [*View].
var Definition = game.Game[Options, Move]{
	Name:     "chouette",
	Title:    "Cul de chouette",
	Summary:  "Throw three dice, spot the combination and be the first to shout.",
	Revision: 1,
	MinSeats: minSeats,
	MaxSeats: maxSeats,
	Presets: []game.Preset[Options]{
		{Name: rulesClassic, Help: "The game as it is played, with shouting races, duels and challenges.", Options: Classic()},
		{Name: rulesKata, Help: "The short form: the order of the dice matters, and there are no duels or challenges.", Options: Kata()},
		{Name: rulesTavern, Help: "The classic game plus sirotage, bets, civet, soufflette and artichette.", Options: Tavern()},
		{Name: rulesBanquet, Help: "The tavern plus attrape-oiseau, the doubled civet, verdier, bleu-rouge and tichette.", Options: Banquet()},
	},
	Options: optionGuide(),
	Parse:   ParseMove,
	Setup: func(o Options, seats int) (func(*game.Env) game.State[Move], error) {
		if err := o.validate(seats); err != nil {
			return nil, err
		}
		rules := newRulebook(o)
		return func(env *game.Env) game.State[Move] { return contract{newGame(rules, seats, env.Typed)} }, nil
	},
	Adjust: dropUnsupported,
	Bots:   map[game.Level]game.Bot[Move]{game.Easy: easy.decide, game.Medium: medium.decide, game.Hard: hard.decide},
}

// contract presents a Game to package game.
type contract struct{ g *Game }

var _ interface {
	game.State[Move]
	game.Racer[Move]
	game.Timed
	game.Waiter
	game.Measurer
} = contract{}

func (c contract) Turn() int                             { return c.g.Turn() }
func (c contract) Moves(seat int, buf []Move) []Move     { return c.g.moves(seat, buf) }
func (c contract) Check(seat int, m Move) error          { return c.g.check(seat, m) }
func (c contract) Apply(seat int, m Move, env *game.Env) { c.g.apply(seat, m, env) }
func (c contract) Score(seat int) (points, rank int)     { return c.g.scores[seat], c.g.rank(seat) }

func (c contract) View(seat int) any {
	if seat != game.Public {
		return nil
	}
	return c.g.view()
}

func (c contract) Race() game.Race {
	if c.g.phase != PhaseRace {
		return game.Race{}
	}
	return game.Race{ID: c.g.tally.races, LimitMS: c.g.rules.RaceMS}
}

func (contract) Role(m Move) game.Role {
	if m.verb == doShout {
		return game.Shouted
	}
	return game.Ordinary
}

func (c contract) Decided(shouts []game.Shout[Move]) int           { return c.g.closesAt(shouts) }
func (c contract) Settle(shouts []game.Shout[Move], env *game.Env) { c.g.settle(shouts, env) }

func (c contract) Deadline() game.Deadline {
	if !c.g.step().poll {
		return game.Deadline{}
	}
	return game.Deadline{ID: c.g.tally.polls, MS: c.g.rules.BetMS}
}

func (c contract) Timeout(env *game.Env) { c.g.closePoll(env) }

func (c contract) Waiting(buf []int) []int {
	if turn := c.g.Turn(); turn >= 0 {
		return append(buf, turn)
	}
	for seat := range c.g.polled.all {
		buf = append(buf, seat)
	}
	return buf
}

func (c contract) Measure(report func(name string, value int)) {
	tally := &c.g.tally
	report("turns", tally.turns)
	report("challenges", tally.challenges)
	report("duels", tally.duels)
	report("bevues", tally.bevues)
}
