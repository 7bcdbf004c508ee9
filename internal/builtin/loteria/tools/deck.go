package tools

import (
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks/deckfile"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
)

// onPaper are the options that matter to a printed tabla.
type onPaper struct {
	Deck loteria.Deck
	Side int
	Free bool
}

// paperOptions checks a game's options, and returns those that matter on paper.
func paperOptions(given cmdkit.Options) (paper onPaper, err error) {
	config, err := match.Of(loteria.Definition).Configure(given)
	if err != nil {
		return paper, err
	}
	spelled, err := json.Marshal(config.Spelled)
	if err != nil {
		return paper, err
	}
	if err := json.Unmarshal(spelled, &paper); err != nil {
		return paper, err
	}
	return paper, paper.Deck.Validate()
}

func deckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "deck",
		Short:   "List the built-in deck, or check your own",
		Example: "sobremesa loteria deck --deck animals.csv",
		Args:    cobra.NoArgs,
	}
	flag := &deckFlag{decks.Flag{WithPictures: true}}
	options := cmdkit.OptionFlags(cmd, flag.add)
	asJSON := cmdkit.JSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		given, err := options()
		if err != nil {
			return err
		}
		paper, err := paperOptions(given)
		if err != nil {
			return err
		}
		deck := paper.Deck
		if len(flag.File.Cards) > 0 {
			deck = flag.File.Deck() // with the pictures' file names
		}
		return listDeck(cmd, deck, *asJSON)
	}
	return cmd
}

func listDeck(cmd *cobra.Command, deck loteria.Deck, asJSON bool) error {
	type numbered struct {
		Number int `json:"number"`
		loteria.Card
	}
	cards := make([]numbered, len(deck))
	var list strings.Builder
	for i, card := range deck {
		cards[i] = numbered{i + 1, card}
		line := fmt.Sprintf("%3d\t%s\t%s", i+1, text.Safe(card.Name), text.Safe(card.Clue))
		list.WriteString(strings.TrimRight(line, "\t") + "\n")
	}
	if asJSON {
		return cmdkit.PrintJSON(cmd.OutOrStdout(), map[string]any{"cards": cards})
	}
	columns := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	if _, err := columns.Write([]byte(list.String())); err != nil {
		return err
	}
	return columns.Flush()
}

// deckFlag is --deck, or --numbers in its place.
type deckFlag struct{ decks.Flag }

func (f *deckFlag) add(cmd *cobra.Command) func() (cmdkit.Options, error) {
	read := f.Add(cmd)
	numbers := cmd.Flags().Int("numbers", 0, "Lotería's cards are the numbers from 1 to `N`, such as 75")
	return func() (cmdkit.Options, error) {
		numbered := cmd.Flags().Changed("numbers")
		if numbered && cmd.Flags().Changed("deck") {
			return nil, game.Refuse("bad_option", "give --deck or --numbers, not both")
		}
		options, err := read()
		if err != nil || !numbered {
			return options, err
		}
		return numberDeck(*numbers)
	}
}

func numberDeck(count int) (cmdkit.Options, error) {
	if err := deckfile.CheckCount(count); err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(loteria.NumberDeck(count))
	return cmdkit.Options{"deck": encoded}, err
}
