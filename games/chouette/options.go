package chouette

import (
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

const (
	minSeats = 2
	maxSeats = 16

	rulesClassic = "classic"
	rulesKata    = "kata"
	rulesTavern  = "tavern"
)

// Options are the house rules. Start from [Classic], [Kata] or [Tavern].
type Options struct {
	// Rules is "classic", "kata" or "tavern".
	Rules string `json:"rules"`
	// Goal is the score that ends the game. At minus Goal a seat is out.
	Goal int `json:"goal"`
	// QuietMS is the shortest time that a race stays open, and RaceMS the longest.
	QuietMS int `json:"quiet_ms"`
	RaceMS  int `json:"race_ms"`
	// TieMS is the widest gap between two shouts that are a tie.
	TieMS int `json:"tie_ms"`
	// BetMS is the time for betting on a sirotage.
	BetMS int `json:"bet_ms"`

	// The tavern rules. Civet needs Sirotage, and the kata has none of them.
	Sirotage   bool `json:"sirotage"`
	Civet      bool `json:"civet"`
	Soufflette bool `json:"soufflette"`
	Artichette bool `json:"artichette"`

	_ [0]func() // no program may compare options, so that one day a list can be added
}

// Classic returns the game as it is usually played.
func Classic() Options {
	return Options{Rules: rulesClassic, Goal: 343, QuietMS: 1200, RaceMS: 2500, TieMS: 25, BetMS: 8000}
}

// Kata returns the short form, in which the order of the dice matters and there
// are no ties, duels or challenges.
func Kata() Options {
	o := Classic()
	o.Rules = rulesKata
	return o
}

// Tavern returns the classic game with sirotage, civet, soufflette and artichette.
func Tavern() Options {
	o := Classic()
	o.Rules = rulesTavern
	o.Sirotage = true
	o.Civet = true
	o.Soufflette = true
	o.Artichette = true
	return o
}

func (o *Options) kata() bool { return o.Rules == rulesKata }

func optionGuide() []game.Option {
	guide := []game.Option{
		{Key: "goal", Help: "The score that wins. A player who falls to minus this is out.", Min: 1, Max: 100_000},
	}
	for _, r := range optionalRules {
		guide = append(guide, game.Option{Key: r.key, Help: r.help})
	}
	return append(guide, []game.Option{
		{Key: "race_ms", Help: "The longest time for shouting, in milliseconds.", Min: 1, Max: 60_000, Advanced: true},
		{Key: "quiet_ms", Help: "The shortest time for shouting, in milliseconds.", Max: 60_000, Advanced: true},
		{Key: "tie_ms", Help: "Shouts this many milliseconds apart, or closer, are a tie.", Max: 5_000, Advanced: true},
		{Key: "bet_ms", Help: "The time for betting on a sirotage, in milliseconds.", Min: 1, Max: 600_000, Advanced: true},
	}...)
}

func (o *Options) validate(seats int) error {
	numbers := map[string]int{"goal": o.Goal, "race_ms": o.RaceMS, "quiet_ms": o.QuietMS, "tie_ms": o.TieMS, "bet_ms": o.BetMS}
	if err := library.CheckOptions(optionGuide(), numbers, nil); err != nil {
		return err
	}
	if o.Rules != rulesClassic && o.Rules != rulesKata && o.Rules != rulesTavern {
		return game.RefuseOption("rules", "rules must be classic, kata or tavern, not %q", o.Rules)
	}
	for _, r := range optionalRules {
		if err := o.checkRule(r); err != nil {
			return err
		}
	}
	if seats < minSeats || seats > maxSeats {
		return game.Refuse("bad_players", "Cul de chouette is for %d to %d players, not %d", minSeats, maxSeats, seats)
	}
	return nil
}

func (o *Options) checkRule(r *rule) error {
	switch {
	case !*r.on(o):
		return nil
	case o.kata():
		return game.RefuseOption("rules", "sirotage, civet, soufflette and artichette are for the classic and tavern rules, not kata")
	case r.needs != nil && !*r.needs.on(o):
		return game.RefuseOption(r.key, "%s needs %s: switch %[2]s on, or %[1]s off", r.key, r.needs.key)
	}
	return nil
}

// dropUnsupported switches off each of a preset's rules that needs one that was
// switched off. A rule that was asked for by name stays, to be refused.
func dropUnsupported(o *Options, given func(key string) bool) {
	for _, r := range optionalRules {
		if r.needs != nil && !*r.needs.on(o) && !given(r.key) {
			*r.on(o) = false
		}
	}
}
