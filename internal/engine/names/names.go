// Package names holds the rules for players' names.
package names

import (
	"strings"
	"unicode"

	"github.com/sobremesa-games/sobremesa/game"
)

// blanks are drawn as empty space, though Unicode counts them as letters or symbols:
// Braille, Hangul, musical and Egyptian blanks, and the stand-in for an object.
const blanks = "\u2800\u3164\uffa0\U0001d159\U00013441\U00013442\ufffc"

// Clean trims a name that somebody has just given, or refuses it with bad_name.
func Clean(name string) (string, error) {
	name, err := cleanRecorded(name)
	if err == nil && Key(name) == "" {
		return "", errEmpty
	}
	return name, err
}

// Key is the same for names that look alike: they differ only in letter case,
// normal form, spacing or characters that do not show.
func Key(name string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Z, r) || strings.ContainsRune(blanks, r):
			return ' '
		case !shows(r):
			return -1
		}
		return r
	}, name)
	return foldCase(strings.Join(strings.Fields(visible), " "))
}

// Roster is a set of names that people can tell apart.
type Roster map[string]struct{}

// Check cleans a name, and refuses it with name_taken if the roster has one like it.
func (r Roster) Check(name string) (string, error) {
	name, err := Clean(name)
	if err != nil {
		return "", err
	}
	if _, taken := r[Key(name)]; taken {
		return "", errTaken(name)
	}
	return name, nil
}

// Add puts a checked name on the roster.
func (r Roster) Add(name string) { r[Key(name)] = struct{}{} }

var errEmpty = game.Refuse("bad_name", "a name cannot be empty")

func errTaken(name string) error {
	return game.Refuse("name_taken", "somebody here is already called %q", name)
}
