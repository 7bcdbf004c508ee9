package chouette

import (
	"fmt"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

const (
	betPrize = 25
	betCost  = 5
)

var sirotageRule = rule{
	key:  "sirotage",
	help: "On a pair, the thrower may risk its points on one more die while the others bet.",
	on:   func(o *Options) *bool { return &o.Sirotage },

	cries: []Cry{Fruits},
	actions: map[verb]action{
		doBank:   {awaitedIn(PhaseSirotage), (*Game).bank},
		doSirote: {awaitedIn(PhaseSirotage), (*Game).sirote},
		doBet:    {(*Game).checkBet, (*Game).bet},
	},
	steps: map[Phase]step{
		PhaseSirotage: {awaits: "bank or sirote", moves: listing(doBank, doSirote), choose: bot.bankOrSirote},
		PhaseBets: {
			awaits: "the bets are not all in yet", poll: true, unanswered: Move{verb: doBet},
			moves: betMoves, choose: bot.bet,
		},
		PhaseSirop: {awaits: "roll", dice: 1, roll: (*Game).rollSirop},
	},
	hooks: map[moment]hook{
		// A chouette's points wait for the thrower's choice.
		scoringThrow: func(g *Game, _ *game.Env) bool { return g.made == Chouette },
		afterRace:    (*Game).offerSirotage,
	},
	show: (*Game).showSirotage,
}

// siropRace follows a sirotage's die.
var siropRace = raceKind{contest: fruitsContest, score: (*Game).scoreSirop, then: (*Game).finish}

// sirotage is a thrower's try at turning a chouette into a cul.
type sirotage struct {
	// value is the chouette's, and 0 when there is no sirotage.
	value int
	die   int
	bets  [maxSeats]uint8
}

// Sirotage is the choice on a chouette of Value: bank its Points, or risk them for a Cul.
type Sirotage struct {
	Value  int `json:"value"`
	Points int `json:"points"`
	Cul    int `json:"cul"`
	// While the thrower chooses, Spoils is the stake of a wager that the chouette
	// wins and a cul would lose, and Rescues that of one which only a cul wins.
	Spoils  int `json:"spoils,omitempty"`
	Rescues int `json:"rescues,omitempty"`
}

// Bet is a bet on a sirotage's die. Number is 0 for none.
type Bet struct {
	Seat   int `json:"seat"`
	Number int `json:"number"`
}

func (Bet) kind() string { return "bet" }

// Tell words the event in English.
func (e Bet) Tell(names []string) string {
	if e.Number == 0 {
		return library.Name(names, e.Seat) + " does not bet"
	}
	return fmt.Sprintf("%s bets on a %d", library.Name(names, e.Seat), e.Number)
}

// Bank takes a chouette's points instead of trying a sirotage.
func (g *Game) Bank(seat int) error { return g.Apply(seat, Move{verb: doBank}) }

// Sirote risks a chouette's points on one more die, and opens the bets.
func (g *Game) Sirote(seat int) error { return g.Apply(seat, Move{verb: doSirote}) }

// Bet bets that the sirotage's die will show a number. 0 is no bet.
func (g *Game) Bet(seat, number int) error { return g.Apply(seat, Move{verb: doBet, number: number}) }

func fruitsPoints(v int) int { return 8 + 2*v }

func (g *Game) offerSirotage(*game.Env) bool {
	if g.made != Chouette {
		return false
	}
	g.phase = PhaseSirotage
	return true
}

func (g *Game) bank(seat int, _ Move, env *game.Env) {
	g.pay(seat, chouettePoints(g.dice.pair()), ForChouette, env)
	if !g.reach(banked, env) {
		g.finish(env)
	}
}

func (g *Game) sirote(seat int, _ Move, env *game.Env) {
	g.sirotage = sirotage{value: g.dice.pair()}
	g.openPoll(PhaseBets, g.in&^only(seat))
	emit(env, Noted{Seat: seat, What: NoteSirote})
}

func betMoves(_ *Game, buf []Move) []Move {
	for number := 1; number <= faces; number++ {
		buf = append(buf, Move{verb: doBet, number: number})
	}
	return append(buf, Move{verb: doBet})
}

func (g *Game) checkBet(seat int, m Move) error {
	switch {
	case m.number < 0 || m.number > faces:
		return checkDie(m.number)
	case g.phase == PhaseBets && seat == g.thrower:
		return outOfTurn("not_asked", "the thrower does not bet")
	}
	return g.checkAnswer(seat, PhaseBets)
}

func (g *Game) bet(seat int, m Move, env *game.Env) {
	g.sirotage.bets[seat] = uint8(m.number)
	emit(env, Bet{Seat: seat, Number: m.number})
	g.answered(seat, PhaseSirop)
}

func (g *Game) rollSirop(m Move, env *game.Env) {
	odd := g.dice.odd()
	g.sirotage.die = m.die(0, env)
	g.dice[odd] = g.sirotage.die
	// Any other die leaves a chouette, even if the three now look like more.
	if g.sirotage.die == g.sirotage.value {
		g.made = Cul
	}
	g.noteForWager()
	g.showThrow(1<<odd, env)
	g.openRace(&siropRace, g.rolled)
}

func fruitsContest(book *rulebook, d Dice) contest {
	if book.classify(d) == Cul {
		return contest{}
	}
	return contest{ofOthers: Fruits}
}

func (g *Game) scoreSirop(env *game.Env) {
	v := g.sirotage.value
	if g.made == Cul {
		g.pay(g.thrower, culPoints(v), ForCul, env)
	} else {
		g.pay(g.thrower, -chouettePoints(v), ForSirotage, env)
		for seat := range g.race.fastest(g.rules.TieMS).all {
			g.pay(seat, fruitsPoints(v), ForFruits, env)
		}
		g.reach(siropFailed, env)
	}
	for seat, number := range g.sirotage.bets[:g.seats] {
		if int(number) == g.sirotage.die {
			g.pay(seat, betPrize, ForBet, env)
		} else if number != 0 {
			g.pay(seat, -betCost, ForBet, env)
		}
	}
}

func sirotageOf(value int) Sirotage {
	return Sirotage{Value: value, Points: chouettePoints(value), Cul: culPoints(value)}
}

func (g *Game) showSirotage(v *View) {
	if g.phase == PhaseSirotage {
		v.Sirotage = sirotageOf(g.dice.pair())
		switch w := g.riding(); w.Combination {
		case Chouette:
			v.Sirotage.Spoils = w.Stake
		case Cul:
			v.Sirotage.Rescues = w.Stake
		}
	}
	if g.sirotage.value == 0 {
		return
	}
	v.Sirotage = sirotageOf(g.sirotage.value)
	for seat := range (g.in &^ g.polled &^ only(g.thrower)).all {
		v.Players[seat].Bet = betName(int(g.sirotage.bets[seat]))
	}
}

// siropWorth is what a sirotage brings on average, if a cul brings made and any other die failed.
func (b bot) siropWorth(v *View, made, failed int) float64 {
	const hit = 1.0 / faces
	worth := hit*float64(made) + (1-hit)*float64(failed)
	if b.shrewd {
		worth -= (1 - hit) * v.share() * float64(fruitsPoints(v.Sirotage.Value))
	}
	return worth
}

func (b bot) bankOrSirote(_ *sight, v *View) decision {
	banked := v.Sirotage.Points + v.riding.outcome(Chouette)
	made := v.Sirotage.Cul + v.riding.outcome(Cul)
	failed := v.riding.outcome(Chouette) - v.Sirotage.Points
	needed := v.Goal - v.Players[v.Thrower].Score
	switch {
	case b.shrewd && banked >= needed:
		return decision{Move: Move{verb: doBank}}
	case b.shrewd && made >= needed && v.desperate(v.Thrower),
		b.siropWorth(v, made, failed) > float64(banked):
		return decision{Move: Move{verb: doSirote}}
	}
	return decision{Move: Move{verb: doBank}}
}

func (b bot) bet(s *sight, v *View) decision {
	if !b.takesFairBet(s, v) {
		return decision{Move: Move{verb: doBet}}
	}
	return decision{Move: Move{verb: doBet, number: s.Rand.IntN(faces) + 1}}
}
