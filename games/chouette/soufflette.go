package chouette

import (
	"fmt"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

const (
	souffletteThrows = 3
	// Making 4 2 1 on the last throw wins what missing it costs.
	souffletteStake = 30
	// Each throw to spare wins this much more.
	souffletteBonus = 10
)

var souffletteRule = rule{
	key:  "soufflette",
	help: "On 4 2 1, the thrower may dare a player to make it in three throws.",
	on:   func(o *Options) *bool { return &o.Soufflette },

	throw: Dice{1, 2, 4},
	makes: Soufflette,
	actions: map[verb]action{
		doSoufflette: {(*Game).checkSoufflette, (*Game).openSoufflette},
		doDecline:    declining,
	},
	steps: map[Phase]step{
		PhaseSoufflette: {
			awaits: "name a seat for the soufflette, or decline", decline: (*Game).declineSoufflette,
			moves: (*Game).souffletteMoves, choose: bot.dare,
		},
	},
	hooks: map[moment]hook{afterRace: (*Game).offerSoufflette},
	show:  func(g *Game, v *View) { v.Soufflette = g.soufflette },
}

// Dare is a soufflette: From has dared To to make 4 2 1.
type Dare struct {
	From int `json:"from"`
	To   int `json:"to"`
	// Left is how many throws To still has.
	Left int `json:"left"`
}

// Tell words the dare in English.
func (d Dare) Tell(names []string) string {
	return fmt.Sprintf("%s gives %s a soufflette: three throws to make 4 2 1", library.Name(names, d.From), library.Name(names, d.To))
}

func (Dare) kind() string { return "soufflette" }

// Soufflette has the thrower of 4 2 1 dare another seat to make it too.
func (g *Game) Soufflette(from, to int) error {
	return g.Apply(from, Move{verb: doSoufflette, seat: to})
}

func (g *Game) offerSoufflette(*game.Env) bool {
	if g.made != Soufflette {
		return false
	}
	g.phase = PhaseSoufflette
	return true
}

func (g *Game) souffletteMoves(buf []Move) []Move {
	buf = append(buf, Move{verb: doDecline})
	for seat := range (g.in &^ only(g.thrower)).all {
		buf = append(buf, Move{verb: doSoufflette, seat: seat})
	}
	return buf
}

func (g *Game) declineSoufflette(seat int, env *game.Env) {
	emit(env, Noted{Seat: seat, What: NoteDecline})
	g.finish(env)
}

func (g *Game) checkSoufflette(seat int, m Move) error {
	if err := g.checkAwaited(seat, PhaseSoufflette); err != nil {
		return err
	}
	if m.seat == seat || !g.in.has(m.seat) {
		return badMove("a soufflette is for another seat that is in the game, not seat %d", m.seat)
	}
	return nil
}

func (g *Game) openSoufflette(seat int, m Move, env *game.Env) {
	g.soufflette = Dare{From: seat, To: m.seat, Left: souffletteThrows}
	g.passedOn = true
	g.openAttempt(m.seat, attempt{Soufflette, (*Game).judgeSoufflette})
	emit(env, g.soufflette)
}

func (g *Game) judgeSoufflette(env *game.Env) {
	d := &g.soufflette
	d.Left--
	switch {
	case g.made == Soufflette:
		g.transfer(d.From, d.To, souffletteStake+souffletteBonus*d.Left, ForSoufflette, env)
		g.finish(env)
	case d.Left > 0:
		g.phase = PhaseReroll
	default:
		g.transfer(d.To, d.From, souffletteStake, ForSoufflette, env)
		g.raceThrow()
	}
}

// dare never declines: fewer than one in four make 4 2 1, so a dare pays.
func (bot) dare(s *sight, v *View) decision {
	return decision{Move: Move{verb: doSoufflette, seat: v.rival(s.Seat)}}
}
