// Package library holds what the four games' libraries do alike.
package library

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
)

// Source is source or, for nil, one that nobody can predict.
func Source(source game.Source) game.Source {
	if source == nil {
		return system{}
	}
	return source
}

type system struct{}

func (system) IntN(n int) int { return rand.IntN(n) }

// Players are names by seat. No two differ only in letter case.
type Players []string

// Seat returns the players with these names, trimmed, seated after them.
func (p Players) Seat(names ...string) (Players, error) {
	p = slices.Clip(p)
	for _, name := range names {
		name = strings.TrimSpace(name)
		if name == "" {
			return nil, game.Refuse("bad_name", "the player on seat %d has no name", len(p))
		}
		if p.index(name) >= 0 {
			return nil, game.Refuse("name_taken", "two players are called %q", name)
		}
		p = append(p, name)
	}
	return p, nil
}

// Find returns the seat of a name in any letter case.
func (p Players) Find(name string) (int, error) {
	seat := p.index(strings.TrimSpace(name))
	if seat < 0 {
		return 0, game.Refuse("unknown_player", "nobody called %q is in this game", name)
	}
	return seat, nil
}

func (p Players) index(name string) int {
	return slices.IndexFunc(p, func(seated string) bool { return strings.EqualFold(seated, name) })
}

// Where lists, by seat, the names of the seats that pass a test.
func (p Players) Where(test func(seat int) bool) []string {
	var names []string
	for seat, name := range p {
		if test(seat) {
			names = append(names, name)
		}
	}
	return names
}

// Name is what commentary calls a seat, even one that names leaves out.
func Name(names []string, seat int) string {
	if seat < 0 || seat >= len(names) {
		return "Seat " + strconv.Itoa(seat)
	}
	return names[seat]
}

// CheckOptions holds a program's numbers and words, by key, to their bounds and
// choices, as a table does before it calls Setup.
func CheckOptions(guide []game.Option, numbers map[string]int, words map[string]string) error {
	for _, o := range guide {
		if n, ok := numbers[o.Key]; ok && (n < o.Min || n > o.Max) {
			return game.RefuseOption(o.Key, "%s is %d to %d, not %d", o.Key, o.Min, o.Max, n)
		}
		var allowed []string
		for _, choice := range o.Choices {
			allowed = append(allowed, choice.Value)
		}
		if word, ok := words[o.Key]; ok && !slices.Contains(allowed, word) {
			return game.RefuseOption(o.Key, "%s is one of %s, not %q", o.Key, strings.Join(allowed, ", "), word)
		}
	}
	return nil
}
