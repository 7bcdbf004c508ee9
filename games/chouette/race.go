package chouette

import "github.com/sobremesa-games/sobremesa/game"

// raceKind is what a race is about: a throw, or something that a rule adds.
type raceKind struct {
	// about names a race that follows no throw.
	about string
	// contest is what to shout when the dice lie like this.
	contest func(book *rulebook, d Dice) contest
	// score pays the race's own result, and then, once the bévues are paid, goes on.
	score, then func(g *Game, env *game.Env)
}

// contest is the cries that fit a race. In the zero value every shout is a bévue.
type contest struct {
	ofThrower, ofOthers Cry
	decidedBy           decider
	// worthwhile, if set, says whether a bot wants to shout at all.
	worthwhile func(b bot, s *sight, v *View) bool
}

// decider is how many fitting shouts make a contest's result certain.
type decider uint8

const (
	theFirst decider = iota
	allButOne
	everybody
)

func (c contest) exists() bool { return c.ofOthers != noCry }

func (c contest) cryOf(seat, thrower int) Cry {
	if seat == thrower {
		return c.ofThrower
	}
	return c.ofOthers
}

// race is the race that is open.
type race struct {
	kind    *raceKind
	contest contest
	thrower int
	// unseen are the dice that nobody knew before the race opened.
	unseen pick
	// shouts are fastest first. The game holds them only while it settles them.
	shouts []game.Shout[Move]
}

func (r *race) fits(s game.Shout[Move]) bool { return s.Move.cry == r.contest.cryOf(s.Seat, r.thrower) }

// nth is the nth fitting shout, counting from 1.
func (r *race) nth(n int) (shout game.Shout[Move], ok bool) {
	for _, s := range r.shouts {
		if !r.fits(s) {
			continue
		}
		n--
		if n == 0 {
			return s, true
		}
	}
	return shout, false
}

// near is the seats whose fitting shout is within tie of a time.
func (r *race) near(ms, tie int) (seats seatSet) {
	for _, s := range r.shouts {
		if r.fits(s) && max(s.MS-ms, ms-s.MS) <= tie {
			seats |= only(s.Seat)
		}
	}
	return seats
}

// fastest is the first fitting shout's seat and those tied with it.
func (r *race) fastest(tie int) seatSet {
	first, _ := r.nth(1)
	return r.near(first.MS, tie)
}

// shouters is the seats that made a fitting shout.
func (r *race) shouters() (seats seatSet) {
	for _, s := range r.shouts {
		if r.fits(s) {
			seats |= only(s.Seat)
		}
	}
	return seats
}

// last is the silent seats, or else the slowest and those tied with it. With no
// fitting shout at all, nobody is last.
func (r *race) last(in seatSet, tie int) seatSet {
	shouters := r.shouters()
	switch shouters {
	case 0:
		return 0
	case in:
		slowest, _ := r.nth(in.count())
		return r.near(slowest.MS, tie)
	}
	return in &^ shouters
}

func (g *Game) openRace(kind *raceKind, unseen pick) {
	g.phase = PhaseRace
	g.race = race{kind: kind, contest: kind.contest(g.rules, g.dice), thrower: g.thrower, unseen: unseen}
	g.tally.races++
}

func (g *Game) checkShout(int, Move) error {
	if g.phase != PhaseRace {
		return game.ErrNoRace
	}
	return nil
}

// closesAt is when the race ends, given the shouts so far.
func (g *Game) closesAt(shouts []game.Shout[Move]) int {
	o, r := &g.rules.Options, g.race
	if !r.contest.exists() {
		return min(o.QuietMS, o.RaceMS)
	}
	r.shouts = shouts
	needed := 1
	switch r.contest.decidedBy {
	case allButOne:
		needed = g.in.count() - 1
	case everybody:
		needed = g.in.count()
	}
	deciding, certain := r.nth(needed)
	if !certain || deciding.MS >= o.RaceMS {
		return o.RaceMS
	}
	tie := o.TieMS
	if o.kata() {
		tie = 0
	}
	return min(max(o.QuietMS, deciding.MS+tie), o.RaceMS)
}

// settle scores a race: its own result, then each bévue, then what follows.
func (g *Game) settle(shouts []game.Shout[Move], env *game.Env) {
	g.lines++
	g.race.shouts = shouts
	if env.Listening() {
		emit(env, g.report())
	}
	g.race.kind.score(g, env)
	for _, s := range shouts {
		if !g.race.fits(s) {
			g.payBevue(s.Seat, env)
		}
	}
	g.race.kind.then(g, env)
	g.race.shouts = nil
}

func (g *Game) payBevue(seat int, env *game.Env) {
	g.tally.bevues++
	g.pay(seat, -g.rules.bevue(), ForBevue, env)
}

func (g *Game) report() Raced {
	heard := make([]Heard, len(g.race.shouts))
	for i, s := range g.race.shouts {
		heard[i] = Heard{Shout{s.Seat, s.Move.cry, s.MS}, g.race.fits(s)}
	}
	return Raced{Seat: g.thrower, Dice: g.dice, Combination: g.made, About: g.race.kind.about, Shouts: heard}
}
