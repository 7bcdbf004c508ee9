package decks

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks/deckfile"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
)

// listFlags say how the file of --deck is read, and which of its cards are taken.
var listFlags = []string{"separator", "encoding", "sheet", "title-line", "name-column", "clue-column", "picture-column", "first", "pick"}

func addListFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.String("separator", "", "the `CHARACTER` between the columns of --deck, or tab or none")
	flags.String("encoding", "", "the `NAME` of the encoding of --deck, such as windows-1251")
	flags.String("sheet", "", "the `NAME` of the worksheet of --deck")
	flags.Bool("title-line", false, "line 1 of --deck is a title; with =false it is a card")
	flags.Int("name-column", 0, "names are in column `N` of --deck")
	flags.Int("clue-column", 0, "clues are in column `N` of --deck, or 0 for none")
	flags.Int("picture-column", 0, "pictures are in column `N` of --deck, or 0 for none")
	flags.Int("first", 0, "take the first `N` cards of --deck")
	flags.Int("pick", 0, "take `N` cards of --deck at random")
}

// ifGiven is a flag's value, or nil if the command line does not have it.
func ifGiven[T any](cmd *cobra.Command, flag string, get func(string) (T, error)) *T {
	value, err := get(flag)
	if err != nil || !cmd.Flags().Changed(flag) {
		return nil
	}
	return &value
}

func readList(cmd *cobra.Command, data []byte) (deckfile.File, error) {
	flags := cmd.Flags()
	text := func(flag string) string { return flags.Lookup(flag).Value.String() }
	number := func(flag string) *int { return ifGiven(cmd, flag, flags.GetInt) }
	file, err := deckfile.ReadList(data, deckfile.Choices{
		Separator: text("separator"), Encoding: text("encoding"), Sheet: text("sheet"),
		Title: ifGiven(cmd, "title-line", flags.GetBool),
		Name:  number("name-column"), Clue: number("clue-column"), Picture: number("picture-column"),
	})
	if err != nil {
		return file, err
	}
	first, pick := number("first"), number("pick")
	count := cmp.Or(first, pick)
	if count == nil {
		return file, file.CheckSize()
	}
	if first != nil && pick != nil {
		return file, game.Refuse("bad_option", "give --first or --pick, not both")
	}
	if err := deckfile.CheckCount(*count); err != nil {
		return file, err
	}
	if pick != nil {
		file.Cards = pickCards(cmd, file.Cards, *count)
	}
	file.Cards = file.Cards[:min(*count, len(file.Cards))]
	return file, nil
}

// pickCards keeps the list's order, and follows --seed if the command has one.
func pickCards(cmd *cobra.Command, cards []deckfile.Card, count int) []deckfile.Card {
	order := rand.New(rand.NewPCG(cmdkit.SeedOf(cmd).Uint64(), 0)).Perm(len(cards))
	var picked []deckfile.Card
	for _, place := range slices.Sorted(slices.Values(order[:min(count, len(order))])) {
		picked = append(picked, cards[place])
	}
	return picked
}
