package compat

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
)

func TestGamesAndOptions(t *testing.T) {
	var offered facts
	for _, g := range builtin.Games() {
		offered.add("%s default %s", g.Name, g.Presets[0].Name)
		offered.add("%s seats %d to %d", g.Name, g.MinSeats, g.MaxSeats)
		for _, revision := range g.Revisions() {
			offered.add("%s plays revision %d", g.Name, revision)
		}
		for _, level := range g.Bots {
			offered.add("%s bot %s", g.Name, level)
		}
		// A record written by hand names a preset, and no more.
		for _, preset := range g.Presets {
			offered.add("%s preset %s", g.Name, preset.Name)
			for key, value := range preset.Options {
				offered.add("%s preset %s has %s %s", g.Name, preset.Name, key, brief(value))
			}
		}
		for _, option := range g.Options {
			offered.add("%s option %s %s", g.Name, option.Key, option.Kind)
			if option.Min != nil {
				offered.add("%s option %s %d to %d", g.Name, option.Key, *option.Min, *option.Max)
			}
			for _, choice := range option.Choices {
				offered.add("%s option %s=%s", g.Name, option.Key, choice.Value)
			}
		}
	}
	checkPromises(t, "games.txt", offered)
}

var clue = regexp.MustCompile(`,"clue":"(\\.|[^"\\])*"`)

// brief is a value with no clues, which are wording, or its hash if it is as long as a deck.
func brief(value json.RawMessage) string {
	value = clue.ReplaceAll(value, nil)
	if len(value) > 300 {
		return fmt.Sprintf("of SHA-256 %x", sha256.Sum256(value))
	}
	return string(value)
}
