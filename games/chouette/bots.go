package chouette

import (
	"math"

	"github.com/sobremesa-games/sobremesa/game"
)

// bot is a level of play: how fast it shouts, and how well it chooses.
type bot struct {
	// Reaction times lie between these, most often midway.
	fastestMS, slowestMS int
	// Of 1,000 races: fitting shouts that it misses, and wrong ones that it makes.
	misses, blunders int
	// Of 1,000 choices, those made on a whim.
	whims int
	// shrewd bots also weigh what a choice gives their rivals, and the end of the game.
	shrewd bool
}

var (
	easy   = bot{fastestMS: 1000, slowestMS: 2200, misses: 150, blunders: 40, whims: 500}
	medium = bot{fastestMS: 700, slowestMS: 1500, misses: 40, blunders: 12, whims: 50}
	hard   = bot{fastestMS: 450, slowestMS: 950, shrewd: true}
)

type (
	sight    = game.Sight[Move]
	decision = game.Decision[Move]
)

func happens(s *sight, perThousand int) bool { return s.Rand.IntN(1000) < perThousand }

func (b bot) decide(s *sight) decision {
	if s.Awaited && len(s.Moves) == 1 {
		return decision{Move: s.Moves[0]}
	}
	v := s.Public().(*View)
	switch {
	case v.Phase == PhaseRace:
		return b.react(s, v)
	case happens(s, b.whims):
		return whim(s, v)
	}
	if choose := v.rules.steps[v.Phase].choose; choose != nil {
		return choose(b, s, v)
	}
	return decision{Move: s.Moves[0]}
}

func (b bot) react(s *sight, v *View) decision {
	half := (b.slowestMS - b.fastestMS) / 2
	ms := b.fastestMS + s.Rand.IntN(half+1) + s.Rand.IntN(half+1)
	c := v.race.contest(v.rules, v.Dice)
	cry := c.cryOf(s.Seat, v.Thrower)
	switch {
	case happens(s, b.blunders):
		// A wrong shout comes in half the time, or a quiet race would close before it.
		return decision{Move: s.Moves[s.Rand.IntN(len(s.Moves))], MS: ms / 2}
	case cry == noCry, happens(s, b.misses):
		return decision{Wait: true}
	case c.worthwhile != nil && !c.worthwhile(b, s, v):
		return decision{Wait: true}
	}
	return decision{Move: shout(cry), MS: ms}
}

// whim is any listed move, except that wagers are rare and their stakes modest.
func whim(s *sight, v *View) decision {
	m := s.Moves[s.Rand.IntN(len(s.Moves))]
	if v.Phase != PhaseTurn || m.verb == doRoll {
		return decision{Move: m}
	}
	if !happens(s, 200) {
		return decision{Wait: !s.Awaited}
	}
	m.number = 1 + s.Rand.IntN((m.number+1)/2)
	return decision{Move: m}
}

// rival is the best placed other seat that is in.
func (v *View) rival(seat int) int {
	best := -1
	for other, p := range v.Players {
		if other != seat && !p.Out && (best < 0 || p.Score > v.Players[best].Score) {
			best = other
		}
	}
	return best
}

// share is how much a point for one other seat counts against a point of one's own.
func (v *View) share() float64 {
	others := -1
	for _, p := range v.Players {
		if !p.Out {
			others++
		}
	}
	return 1 / float64(others)
}

// desperate says that a rival is about to win and the seat is well behind, so
// that a long shot beats a sure small gain.
func (v *View) desperate(seat int) bool {
	const oneGoodThrow = 30
	rival := v.Players[v.rival(seat)].Score
	return v.Goal-rival <= oneGoodThrow && rival-v.Players[seat].Score >= 2*oneGoodThrow
}

// beforeThrow makes the most profitable challenge, if any is worth a grelottine.
// A civet loses on average on every combination, so it is kept for a last stand.
func (b bot) beforeThrow(s *sight, v *View) decision {
	choice, best := decision{Wait: !s.Awaited}, 4.0
	for _, m := range s.Moves {
		switch {
		case m.verb == doCivet && m.combination == Chouette && v.desperate(s.Seat):
			return decision{Move: m}
		case m.verb == doChallenge:
			if worth := b.challengeWorth(s.Seat, m, v); worth > best {
				choice, best = decision{Move: m}, worth
			}
		}
	}
	return choice
}

func (b bot) challengeWorth(seat int, m Move, v *View) float64 {
	p := v.rules.challengeOdds()[m.combination]
	gain := float64(m.number) * (1 - 2*p.chance)
	if !b.shrewd {
		return gain
	}
	// The challenged seat pays that gain, but gets a throw for nothing.
	weight := v.share()
	if m.seat == v.rival(seat) {
		weight = math.Sqrt(weight)
	}
	return gain + weight*(gain-p.points)
}

func (b bot) reroll(_ *sight, v *View) decision {
	swing := chanceOnly
	if b.shrewd && v.riding.stands() {
		swing = 2 * float64(v.riding.Stake) * (1 + v.share())
	}
	picked, _ := v.rules.bestPick(v.Dice, v.target, swing)
	return decision{Move: Move{verb: doReroll, pick: picked}}
}

// takesFairBet is for a bet that wins nothing on average, and so suits whoever
// needs the scores to move.
func (b bot) takesFairBet(s *sight, v *View) bool {
	return !b.shrewd || v.Players[s.Seat].Score <= v.Players[v.rival(s.Seat)].Score
}
