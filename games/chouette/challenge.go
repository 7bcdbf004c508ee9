package chouette

import "github.com/sobremesa-games/sobremesa/game"

// Challenge spends both seats' grelottines: the second must make the combination
// in two throws. It fails with a [*ChallengeError] or a [*StakeError].
func (g *Game) Challenge(from, to int, c Combination, stake int) error {
	return g.Apply(from, Move{verb: doChallenge, seat: to, combination: c, number: stake})
}

// challengeShare is what the lower score is divided by to cap a stake, or 0 if
// nobody can be challenged to make c.
func challengeShare(c Combination) int {
	switch c {
	case Chouette:
		return 3
	case Velute:
		return 4
	case Cul:
		return 8
	case ChouetteVelute:
		return 16
	}
	return 0
}

func (g *Game) maxStake(from, to int, c Combination) int {
	share := challengeShare(c)
	return (min(g.scores[from], g.scores[to]) + share - 1) / share
}

// unfit is why a seat can be on neither side of a challenge, or "".
func (g *Game) unfit(seat int) string {
	switch {
	case g.rules.kata():
		return "kata"
	case !g.in.has(seat):
		return "not_in"
	case !g.grelottines.has(seat):
		return "no_grelottine"
	case g.scores[seat] <= 0:
		return "no_points"
	}
	return ""
}

func (g *Game) checkChallenge(seat int, m Move) error {
	if challengeShare(m.combination) == 0 {
		return badMove("a challenge is for a chouette, velute, cul or chouette-velute, not a %v", m.combination)
	}
	if g.phase != PhaseTurn {
		return g.waitsFor()
	}
	if seat == m.seat {
		return &ChallengeError{Seat: seat, Reason: "self"}
	}
	for _, side := range [...]int{seat, m.seat} {
		if reason := g.unfit(side); reason != "" {
			return &ChallengeError{Seat: side, Reason: reason}
		}
	}
	return checkStake(m.number, g.maxStake(seat, m.seat, m.combination))
}

// challengers are the seats that can be on either side of a challenge.
func (g *Game) challengers() (fit seatSet) {
	for seat := range g.grelottines.all {
		if g.unfit(seat) == "" {
			fit |= only(seat)
		}
	}
	return fit
}

func (g *Game) challenges(seat int, buf []Move) []Move {
	if g.unfit(seat) != "" {
		return buf
	}
	for other := range (g.challengers() &^ only(seat)).all {
		for c := Chouette; c <= ChouetteVelute; c <<= 1 {
			buf = append(buf, Move{verb: doChallenge, seat: other, combination: c, number: g.maxStake(seat, other, c)})
		}
	}
	return buf
}

func (g *Game) openChallenge(seat int, m Move, env *game.Env) {
	g.challenge = Wager{From: seat, To: m.seat, Combination: m.combination, Stake: m.number}
	g.grelottines &^= only(seat) | only(m.seat)
	g.openAttempt(m.seat, attempt{m.combination, (*Game).judgeChallenge})
	g.tally.challenges++
	emit(env, g.challenge)
}

func (g *Game) judgeChallenge(*game.Env) {
	if g.phase == PhaseAttempt && !g.made.Has(g.challenge.Combination) {
		g.phase = PhaseReroll
		return
	}
	g.raceThrow()
}

func (g *Game) settleChallenge(env *game.Env) {
	w := g.challenge
	g.challenge = Wager{}
	if g.judge(w) {
		g.transfer(w.From, w.To, w.Stake, ForChallenge, env)
	} else {
		g.transfer(w.To, w.From, w.Stake, ForChallenge, env)
	}
}
