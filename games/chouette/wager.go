package chouette

import (
	"fmt"

	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

// Wager is a stake on a seat's throw making a combination. In a challenge From
// is the challenger; a civet is From and To the same seat.
type Wager struct {
	From        int         `json:"from"`
	To          int         `json:"to"`
	Combination Combination `json:"combination"`
	Stake       int         `json:"stake"`
}

func (w Wager) stands() bool { return w.Stake != 0 }

// Tell words the wager in English.
func (w Wager) Tell(names []string) string {
	if w.From == w.To {
		return fmt.Sprintf("%s spends a civet: %d on a %v", library.Name(names, w.From), w.Stake, w.Combination)
	}
	return fmt.Sprintf("%s challenges %s to make a %v, for %d", library.Name(names, w.From), library.Name(names, w.To), w.Combination, w.Stake)
}

func (w Wager) kind() string {
	if w.From == w.To {
		return "civet"
	}
	return "challenge"
}

// Verdict is how a wager was settled.
type Verdict struct {
	Wager Wager `json:"wager"`
	// Dice are those that it was judged by, and Made is what they counted as.
	Dice Dice        `json:"dice"`
	Made Combination `json:"made"`
	// Met says that the thrower won the stake.
	Met bool `json:"met"`
}

func checkStake(stake, most int) error {
	if stake < 1 || stake > most {
		return &StakeError{Stake: stake, Max: most}
	}
	return nil
}

// noteForWager makes the dice on the table those that a wager is judged by,
// unless a follow-up has passed them on to a throw of its own.
func (g *Game) noteForWager() {
	if !g.passedOn {
		g.wagered = g.made
		g.wageredDice = g.dice
	}
}

// judge reports whether the throw that a wager rode on made its combination.
func (g *Game) judge(w Wager) bool {
	g.verdict = Verdict{Wager: w, Dice: g.wageredDice, Made: g.wagered, Met: g.wagered.Has(w.Combination)}
	return g.verdict.Met
}

// riding is the wager that the dice on the table will decide, if any.
func (g *Game) riding() Wager {
	switch {
	case g.passedOn:
		return Wager{}
	case g.challenge.stands():
		return g.challenge
	}
	return g.civet
}

// outcome is what the wager brings the thrower if its dice end as c.
func (w Wager) outcome(c Combination) int { return signed(w.Stake, c.Has(w.Combination)) }

func signed(points int, won bool) int {
	if won {
		return points
	}
	return -points
}
