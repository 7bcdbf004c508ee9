package tools

import (
	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks/deckfile"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/drawing"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/odds"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
)

const (
	// usualRight is the chance of a right answer where none is given. It is a medium bot's.
	usualRight = 0.7
	leastRight = 0.01
)

// playFlags adds the flags for the files that a game is played with: a board and a deck.
func playFlags(cmd *cobra.Command) func() (cmdkit.Options, error) {
	board := boardFlags(cmd)
	deck := new(decks.Flag).Add(cmd)
	return func() (cmdkit.Options, error) { return cmdkit.Merge(board, deck) }
}

// rightFlag adds --right. What it returns gives nil unless the flag is there.
func rightFlag(cmd *cobra.Command) func() *float64 {
	right := cmd.Flags().Float64("right", 0, "count on a game of questions, with this `CHANCE` of a right answer, such as 0.7")
	return func() *float64 {
		if !cmd.Flags().Changed("right") {
			return nil
		}
		return right
	}
}

// chanceOfRight is what the odds count on, given what was asked for, which may be nil.
func chanceOfRight(o snakes.Options, given *float64) (float64, error) {
	switch {
	case given != nil && *given >= leastRight && *given <= 1:
		return *given, nil
	case given != nil:
		return 0, game.Refuse("bad_option", "the chance of a right answer is from %g to 1, such as 0.7, not %g", leastRight, *given)
	case len(o.Deck) > 0 || o.OnlyJumps:
		return usualRight, nil
	}
	return odds.NoQuestions, nil
}

// cardsToPrint checks a deck for a printed board, where it needs no clues.
func cardsToPrint(deck []snakes.Card, side string, fetch func(picture string) ([]byte, error)) (*drawing.Cards, error) {
	checked := make(loteria.Deck, len(deck))
	for i, card := range deck {
		checked[i] = loteria.Card(card)
	}
	if err := deckfile.CheckCount(len(deck)); err != nil {
		return nil, err
	}
	return &drawing.Cards{Deck: deck, Side: drawing.Side(side), Fetch: fetch}, checked.Validate()
}
