package chouette

import (
	"cmp"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

const (
	minSeats = 2
	maxSeats = 16

	rulesClassic = "classic"
	rulesKata    = "kata"
	rulesTavern  = "tavern"
	rulesBanquet = "banquet"

	usualBevue = 10
)

// Options are the house rules. Start from [Classic], [Kata], [Tavern] or [Banquet].
type Options struct {
	// Rules is "classic", "kata", "tavern" or "banquet".
	Rules string `json:"rules"`
	// Goal is the score that ends the game. At minus Goal a seat is out.
	Goal int `json:"goal"`
	// QuietMS is the shortest time that a race stays open, and RaceMS the longest.
	QuietMS int `json:"quiet_ms"`
	RaceMS  int `json:"race_ms"`
	// TieMS is the widest gap between two shouts that are a tie.
	TieMS int `json:"tie_ms"`
	// BetMS is the time for a bet, or any other answer that several seats give at once.
	BetMS int `json:"bet_ms"`
	// Bevue is what a wrong shout costs. 0 stands for the usual 10.
	Bevue int `json:"bevue"`

	// The tavern rules. Civet needs Sirotage, and the kata has none of them.
	Sirotage   bool `json:"sirotage"`
	Civet      bool `json:"civet"`
	Soufflette bool `json:"soufflette"`
	Artichette bool `json:"artichette"`

	// The banquet adds these. Attrape needs Sirotage, and CivetDouble needs Civet.
	Attrape     bool `json:"attrape"`
	CivetDouble bool `json:"civet_double"`
	Verdier     bool `json:"verdier"`
	BleuRouge   bool `json:"bleu_rouge"`
	Tichette    bool `json:"tichette"`

	_ [0]func() // no program may compare options, so that one day a list can be added
}

// Classic returns the game as it is usually played.
func Classic() Options {
	return Options{Rules: rulesClassic, Goal: 343, QuietMS: 1200, RaceMS: 2500, TieMS: 25, BetMS: 8000, Bevue: usualBevue}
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

// Banquet returns the game with every optional rule.
func Banquet() Options {
	o := Classic()
	o.Rules = rulesBanquet
	for _, r := range optionalRules {
		*r.on(&o) = true
	}
	return o
}

func (o *Options) bevue() int { return cmp.Or(o.Bevue, usualBevue) }

func (o *Options) kata() bool { return o.Rules == rulesKata }

func optionGuide() []game.Option {
	guide := []game.Option{
		{Key: "goal", Help: "The score that wins. A player who falls to minus this is out.", Min: 1, Max: 100_000},
	}
	for _, r := range optionalRules {
		guide = append(guide, game.Option{Key: r.key, Help: r.help})
	}
	return append(guide, []game.Option{
		{Key: "bevue", Help: "What a wrong shout costs.", Min: 1, Max: 100},
		{Key: "race_ms", Help: "The longest time for shouting, in milliseconds.", Min: 1, Max: 60_000, Advanced: true},
		{Key: "quiet_ms", Help: "The shortest time for shouting, in milliseconds.", Max: 60_000, Advanced: true},
		{Key: "tie_ms", Help: "Shouts this many milliseconds apart, or closer, are a tie.", Max: 5_000, Advanced: true},
		{Key: "bet_ms", Help: "The time for a bet or a double, in milliseconds.", Min: 1, Max: 600_000, Advanced: true},
	}...)
}

func (o *Options) validate(seats int) error {
	numbers := map[string]int{
		"goal": o.Goal, "bevue": o.bevue(),
		"race_ms": o.RaceMS, "quiet_ms": o.QuietMS, "tie_ms": o.TieMS, "bet_ms": o.BetMS,
	}
	if err := library.CheckOptions(optionGuide(), numbers, nil); err != nil {
		return err
	}
	if !slices.Contains([]string{rulesClassic, rulesKata, rulesTavern, rulesBanquet}, o.Rules) {
		return game.RefuseOption("rules", "rules must be classic, kata, tavern or banquet, not %q", o.Rules)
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
		return game.RefuseOption("rules", "%s is for the classic, tavern and banquet rules, not kata", r.key)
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
