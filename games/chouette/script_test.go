package chouette_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/chouette"
)

// A script is steps with semicolons between them:
//
//	0 roll 2 2 4                      a seat's move; "host" is the scorekeeper
//	race 1 caillou 400, 0 caillou 410 a race; bare "race" is an empty one
//	timeout                           the bets close
func run(g *chouette.Game, script string) error {
	for step := range strings.SplitSeq(script, ";") {
		if err := runStep(g, strings.TrimSpace(step)); err != nil {
			return fmt.Errorf("at %q: %w", step, err)
		}
	}
	return nil
}

func runStep(g *chouette.Game, step string) error {
	who, rest, _ := strings.Cut(step, " ")
	switch who {
	case "":
		return nil
	case "timeout":
		return g.CloseBets()
	case "race":
		return g.Settle(shouts(rest)...)
	}
	seat, err := strconv.Atoi(who)
	if err != nil {
		seat = game.Host
	}
	m, err := chouette.ParseMove(rest)
	if err != nil {
		return err
	}
	return g.Apply(seat, m)
}

func shouts(text string) (all []chouette.Shout) {
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		var s chouette.Shout
		var name string
		if _, err := fmt.Sscan(entry, &s.Seat, &name, &s.MS); err != nil {
			panic(err)
		}
		for cry := chouette.Caillou; cry <= chouette.Tichette; cry++ {
			if cry.String() == name {
				s.Cry = cry
			}
		}
		all = append(all, s)
	}
	return all
}

func played(t *testing.T, o chouette.Options, script string) *chouette.Game {
	t.Helper()
	g, err := chouette.New(o, new(game.Rand), "Ana", "Ben", "Eva")
	if err == nil {
		err = run(g, script)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// story is a script for three seats, and where it must leave them.
type story struct {
	name, script string
	scores       []int
	// then is the phase, the seat awaited if any, and each grelottine, civet and seat that is out.
	then string
}

func situation(g *chouette.Game) string {
	words := []string{g.Phase().String()}
	if g.Turn() >= 0 {
		words = append(words, strconv.Itoa(g.Turn()))
	}
	for seat, p := range g.View().Players {
		for i, holds := range []bool{p.Grelottine, p.Civet, p.Out} {
			if holds {
				words = append(words, []string{"grelottine", "civet", "out"}[i]+strconv.Itoa(seat))
			}
		}
	}
	return strings.Join(words, " ")
}

func tell(t *testing.T, o chouette.Options, stories []story) {
	t.Helper()
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) {
			g := played(t, o, s.script)
			if got := g.Scores(); !slices.Equal(got, s.scores) {
				t.Errorf("scores are %v, want %v", got, s.scores)
			}
			if got := situation(g); got != s.then {
				t.Errorf("then comes %q, want %q", got, s.then)
			}
		})
	}
}

func encode(t *testing.T, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const (
	// armed leaves each seat with 100 points and a grelottine, and seat 0 to throw.
	armed = "0 roll 1 3 6; race; 1 roll 1 3 6; race; 2 roll 1 3 6; race; host adjust 0 100; host adjust 1 100; host adjust 2 100;"
	// withCivet is armed, and seat 0 also holds a civet.
	withCivet = "0 roll 6 6 1; race; 0 sirote; timeout; 0 roll 2; race; 1 roll 1 3 6; race; 2 roll 1 3 6; race; host adjust 0 36;" + armed
)

func decode(t *testing.T, text string, into any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), into); err != nil {
		t.Fatal(err)
	}
}
