package match

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/suggest"
)

// Option describes one key of a game's options.
type Option struct {
	Key      string        `json:"key"`
	Help     string        `json:"help"`
	Kind     string        `json:"kind"`
	Choices  []game.Choice `json:"choices,omitempty"`
	Min      *int          `json:"min,omitempty"`
	Max      *int          `json:"max,omitempty"`
	Advanced bool          `json:"advanced,omitempty"`
	Secret   bool          `json:"secret,omitempty"`
}

// choose reads a string option that is one of allowed, the first by default.
func choose(given Options, key string, allowed []string) (string, error) {
	raw, ok := given[key]
	if !ok {
		return allowed[0], nil
	}
	var value string
	if json.Unmarshal(raw, &value) != nil || !slices.Contains(allowed, value) {
		return "", game.RefuseOption(key, "the option %s cannot be %.60s%s; it is one of %s", key, raw, suggest.Hint(value, allowed), strings.Join(allowed, ", "))
	}
	return value, nil
}

func (o *Option) check(given Options) error {
	raw := given[o.Key]
	switch o.Kind {
	case "choice":
		_, err := choose(given, o.Key, mapped(o.Choices, func(c game.Choice) string { return c.Value }))
		return err
	case "number":
		var n *int
		if json.Unmarshal(raw, &n) != nil || n == nil || *n < *o.Min || *n > *o.Max {
			return outOfBounds{game.RefuseOption(o.Key, "the option %s cannot be %.60s; it is a whole number from %d to %d", o.Key, raw, *o.Min, *o.Max), o}
		}
	case "switch":
		var on *bool
		if json.Unmarshal(raw, &on) != nil || on == nil {
			return game.RefuseOption(o.Key, "the option %s cannot be %.60s; it is true or false", o.Key, raw)
		}
	}
	return nil
}

// outOfBounds adds a number's bounds to the details of its refusal.
type outOfBounds struct {
	error
	option *Option
}

func (e outOfBounds) Unwrap() error { return e.error }

func (e outOfBounds) Details() any {
	return map[string]any{"option": e.option.Key, "min": *e.option.Min, "max": *e.option.Max}
}
