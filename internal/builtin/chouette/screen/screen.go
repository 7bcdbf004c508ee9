// Package screen draws Cul de chouette in a terminal.
package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sobremesa-games/sobremesa/games/chouette"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/plain"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// Drawing is Cul de chouette on the full screen and in plain text.
var Drawing = tui.Drawing{
	Game:  chouette.Definition.Name,
	New:   func() tui.Screen { return &screen{} },
	Plain: plain.Voice{Seat: plainAdvice, Chance: chance},
	Help: "Throw three dice, and be first to the goal. After every throw, look, and shout only if it fits: a wrong shout costs 10, unless the table has set another price.\n\n" +
		"Caillou: a pair that adds up to the third die (1·1·2, 2·2·4, 3·3·6). The fastest scores. " +
		"Under kata rules, whenever the first two dice add up to the third.\n" +
		"Grelotte: three in a row, in any order. The slowest loses 10.\n\n" +
		"Tavern rules add fruits, for when another's sirotage fails, and on 4 3 4 raitournelle from the thrower against artichette from the others.\n\n" +
		"Banquet rules add tichette, on dice that add up to a prime: a lone shouter wins it, and of several the best placed loses. " +
		"Attrape takes over a chouette that another has banked, to sirote it. " +
		"With real dice, type only the first two if they are different even numbers, to open the bets of a verdier.",
}

func chance(s plain.Scene, move string) plain.Chance {
	if move != "roll" {
		return plain.Chance{}
	}
	return plain.Chance{Noun: "die", Count: tui.Decode[view](s.View).Wanted, Values: []int{1, 2, 3, 4, 5, 6}}
}

// view is what the screen reads of the game's view.
type view struct {
	Phase            string
	Turn, Goal       int
	Thrower, Wanted  int
	Dice             [3]int
	Players          []chouette.Player
	Challenge, Civet *wager
	Soufflette       *chouette.Dare
	Duel             *chouette.Duel
	Sirotage         chouette.Sirotage
	Catching         bool
	Missed           string
	Verdict          struct {
		Wager wager
		Dice  [3]int
		Made  string
		Met   bool
	}
}

type wager struct {
	From, To, Stake int
	Combination     string
}

// outcome is the event that settles a throw.
type outcome struct {
	Combination string
	Shouts      []struct {
		Seat, MS int
		Shout    string
		Fits     bool
	}
}

type screen struct {
	view         view
	kata, civets bool
	outcome      *outcome
	// gains are each seat's points from the last throw.
	gains map[int]int
	// judged says that the last throw settled a wager.
	judged bool
	// duel has the dice of the latest round of a duel, by seat, which outlast it on screen.
	duel map[int]int
	// unnamed is the sum of a bleu-rouge's throw, if nobody named it.
	unnamed int
	// lifted are the dice to throw again.
	lifted [3]bool
	// offered are the shouts of these rules, kept between races so that people can learn their keys.
	offered []string
}

func (s *screen) Update(t *tui.Table, events []protocol.Event) {
	s.view = tui.Decode[view](t.View)
	if s.gains == nil {
		s.setUp(t)
	}
	for _, e := range events {
		switch e.Type {
		case "throw", "table.undo":
			s.forgetThrow()
			t.Dismiss() // the keys are needed for shouting
		case "race":
			s.outcome = new(tui.Decode[outcome](e.Data))
		case "total_missed":
			s.unnamed = tui.Decode[chouette.TotalMissed](e.Data).Total
		case "score":
			scored := tui.Decode[chouette.Scored](e.Data)
			s.gains[scored.Seat] += scored.Points
			s.judged = s.judged || scored.Why == chouette.ForChallenge || scored.Why == chouette.ForCivet
		case "duel":
			clear(s.duel)
		case "duel_die":
			thrown := tui.Decode[chouette.DuelDie](e.Data)
			s.duel[thrown.Seat] = thrown.Die
		}
	}
}

func (s *screen) forgetThrow() {
	s.outcome = nil
	s.judged = false
	s.unnamed = 0
	s.gains = map[int]int{}
	s.duel = map[int]int{}
	s.lifted = [3]bool{}
}

func (s *screen) setUp(t *tui.Table) {
	options := tui.Decode[chouette.Options](t.Options())
	s.forgetThrow()
	s.kata = options.Rules == "kata"
	s.civets = options.Civet
	s.offered = shoutsUnder(options)
}

func (s *screen) Keys(t *tui.Table) (keys []tui.Key) {
	if s.view.Phase == "race" {
		for person, hand := range t.Hands {
			for _, k := range s.shoutKeys(t, person) {
				keys = append(keys, tui.Key{Name: k.key, Do: func() { t.Shout(hand.Seat, k.shout) }})
			}
		}
		return keys
	}
	if hand, ok := t.Awaited(); ok {
		keys = s.turnKeys(t, hand)
	}
	if wagers := s.choices(t, t.Hands, "challenge", "civet"); len(wagers) > 0 {
		keys = append(keys, tui.Key{Name: "tab", Help: "wager", Do: func() {
			for _, hand := range t.Hands {
				if len(hand.Moves) > 0 && !slices.Contains(t.Waiting, hand.Seat) {
					t.Hold(hand.Seat)
					break
				}
			}
			t.Choose("Make a wager", wagers)
		}})
	}
	return keys
}

func (s *screen) turnKeys(t *tui.Table, hand protocol.Held) []tui.Key {
	both := func(help string, do func()) []tui.Key {
		return []tui.Key{{Name: "space", Help: help, Do: do}, {Name: "enter", Do: do}}
	}
	switch rolls := slices.Contains(hand.Moves, "roll"); {
	case rolls && t.Typed && s.view.Wanted == 1:
		return tui.ChanceKeys(t, hand.Seat, t.Name(hand.Seat)+", what does the die show?", "roll", "type the die")
	case rolls && t.Typed:
		return tui.ChanceKeys(t, hand.Seat, t.Name(hand.Seat)+", what do the three dice show?", "roll", "type the dice")
	case rolls:
		return both("throw", func() { t.Play(hand.Seat, "roll") })
	case s.view.Phase == "reroll":
		var keys []tui.Key
		for i := range s.lifted {
			keys = append(keys, tui.Key{Name: strconv.Itoa(i + 1), Do: func() { s.lifted[i] = !s.lifted[i] }})
		}
		keys[0].Shown, keys[0].Help = "123", "pick up"
		return append(keys, both("throw again", func() { s.reroll(t, hand.Seat) })...)
	}
	return both("choose", func() {
		title := t.Name(hand.Seat) + ", choose"
		if advice := s.view.advice(); advice != "" {
			title = t.Name(hand.Seat) + ". " + advice
		}
		t.Choose(title, s.choices(t, []protocol.Held{hand}, "bank", "sirote", "bet", "decline", "soufflette", "verdier", "double", "total"))
	})
}

func (s *screen) reroll(t *tui.Table, seat int) {
	move := "reroll"
	for i, lifted := range s.lifted {
		if lifted {
			move += " " + strconv.Itoa(i+1)
		}
	}
	if move == "reroll" {
		t.Say("Pick up at least one die first, with 1, 2 or 3")
		return
	}
	t.Play(seat, move)
}

// choices words the listed moves that start with these verbs.
func (s *screen) choices(t *tui.Table, hands []protocol.Held, verbs ...string) (choices []tui.Choice) {
	for _, hand := range hands {
		for _, move := range hand.Moves {
			words := strings.Fields(move)
			if len(words) == 0 || !slices.Contains(verbs, words[0]) {
				continue
			}
			do := func() { t.Play(hand.Seat, move) }
			if words[0] == "challenge" || words[0] == "civet" {
				most, bet := words[len(words)-1], strings.Join(words[:len(words)-1], " ")
				do = func() {
					t.Ask(fmt.Sprintf("Stake, from 1 to %s:", most), most, func(stake string) { t.Play(hand.Seat, bet+" "+stake) })
				}
			}
			choices = append(choices, tui.Choice{Label: s.label(t, hand.Seat, words), Do: do})
		}
	}
	return choices
}

func (s *screen) label(t *tui.Table, seat int, words []string) string {
	word := func(i int) string { return words[min(i, len(words)-1)] }
	other, _ := strconv.Atoi(word(1)) // only moves that name a seat use it
	switch sirotage := s.view.Sirotage; words[0] {
	case "challenge":
		return fmt.Sprintf("%s challenges %s to a %s, for up to %s", t.Name(seat), t.Name(other), word(2), word(3))
	case "civet":
		return fmt.Sprintf("%s spends the civet on a %s", t.Name(seat), word(1))
	case "bank":
		return fmt.Sprintf("Bank %d", sirotage.Points)
	case "sirote":
		return fmt.Sprintf("Sirote: a %d wins %d, anything else loses %d", sirotage.Value, sirotage.Cul, sirotage.Points)
	case "bet":
		return strings.Replace("Bet on "+word(1), "Bet on none", "No bet", 1)
	case "soufflette":
		return "Dare " + t.Name(other) + " to throw 4 2 1"
	case "verdier":
		return "Bet on 2 4 6: win 25, or lose 5"
	case "double":
		return "Spend your civet to double the stake"
	case "total":
		return "A sum of " + word(1)
	}
	return "Decline"
}
