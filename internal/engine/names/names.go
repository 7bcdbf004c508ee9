// Package names holds the rules for players' names.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/sobremesa-games/sobremesa/game"
)

const (
	maxCharacters = 24
	maxBytes      = 1 << 10
)

// Clean trims a name, or refuses it with bad_name.
func Clean(name string) (string, error) {
	name = strings.TrimSpace(name)
	switch {
	case len(name) > maxBytes:
		return "", game.Refuse("bad_name", "a name is at most 1 KiB long")
	case !utf8.ValidString(name):
		return "", game.Refuse("bad_name", "a name must be UTF-8 text")
	case strings.ContainsFunc(name, disturbs):
		return "", game.Refuse("bad_name", "a name cannot hold control characters or line breaks")
	case !strings.ContainsFunc(name, shows):
		return "", game.Refuse("bad_name", "a name cannot be empty")
	}
	if n := uniseg.GraphemeClusterCount(name); n > maxCharacters {
		return "", game.Refuse("bad_name", "a name has at most %d characters, and this one has %d", maxCharacters, n)
	}
	return name, nil
}

// Key is the same for names that differ only in letter case or normal form.
func Key(name string) string {
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(name)))
}

// disturbs reports whether r would break or turn round the text beside a name.
func disturbs(r rune) bool {
	overridesDirection := r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
	return overridesDirection || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp)
}

func shows(r rune) bool {
	return !unicode.In(r, unicode.Z, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// Roster is a set of names that differ from each other.
type Roster map[string]struct{}

// Check cleans a name, and refuses it with name_taken if the roster has it.
func (r Roster) Check(name string) (string, error) {
	name, err := Clean(name)
	if err != nil {
		return "", err
	}
	if _, taken := r[Key(name)]; taken {
		return "", game.Refuse("name_taken", "somebody here is already called %q", name)
	}
	return name, nil
}

// Add puts a checked name on the roster.
func (r Roster) Add(name string) { r[Key(name)] = struct{}{} }
