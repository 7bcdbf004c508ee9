package chouette

import (
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
)

// duel is one round among the seats that were last on a suite.
type duel struct {
	seats, waiting seatSet
	stake          int
	dice           [maxSeats]uint8
}

func (g *Game) openDuel(seats seatSet, stake int, env *game.Env) {
	g.phase = PhaseDuel
	g.duel = duel{seats: seats, waiting: seats, stake: stake}
	if env.Listening() {
		emit(env, Duel{Seats: slices.Collect(seats.all), Stake: stake})
	}
}

func (g *Game) rollDuel(m Move, env *game.Env) {
	die := m.die(0, env)
	d := &g.duel
	seat := d.waiting.first()
	d.dice[seat] = uint8(die)
	d.waiting &^= only(seat)
	emit(env, DuelDie{Seat: seat, Die: die})
	if d.waiting != 0 {
		return
	}
	var highest seatSet
	top := slices.Max(d.dice[:])
	for seat := range d.seats.all {
		if d.dice[seat] == top {
			highest |= only(seat)
		}
	}
	if highest.count() > 1 {
		g.openDuel(highest, d.stake+suiteCost, env)
		return
	}
	g.pay(highest.first(), -d.stake, ForDuel, env)
	g.finish(env)
}
