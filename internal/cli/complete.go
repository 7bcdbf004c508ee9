package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// completeGames offers the games' names for a command's first argument.
func (app *App) completeGames(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var games []cobra.Completion
	for _, g := range app.Games {
		if len(args) == 0 {
			games = append(games, cobra.CompletionWithDesc(g.Name, g.Title))
		}
	}
	return games, cobra.ShellCompDirectiveNoFileComp
}

// addCompletions offers files only where a command's form or a flag's
// description asks for one, and a game's own values where it can.
func (app *App) addCompletions(cmd *cobra.Command) {
	for _, child := range cmd.Commands() {
		app.addCompletions(child)
	}
	if strings.Contains(cmd.Use, "GAME") {
		cmd.ValidArgsFunction = app.completeGames
	} else if !strings.Contains(cmd.Use, "FILE") {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	app.completeOptions(cmd)
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if !strings.Contains(f.Usage, "FILE") && !strings.Contains(f.Usage, "DIR") {
			_ = cmd.RegisterFlagCompletionFunc(f.Name, cobra.NoFileCompletions) // fails if it has a better one
		}
	})
}

// completeOptions offers values for --rules, --set and --bots, from the game
// that the command's argument names, or that it belongs to.
func (app *App) completeOptions(cmd *cobra.Command) {
	for flag, offer := range map[string]func(*match.Game, string) []string{"rules": presetNames, "set": settings, "bots": nextBots} {
		// Registering fails only for a flag that the command does not have.
		_ = cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			g, err := app.Games.Find(cmp.Or(strings.Join(args, ""), cmd.Parent().Name()))
			if err != nil {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			if flag == "set" && !strings.Contains(typed, "=") {
				return offer(g, typed), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
			}
			return offer(g, typed), cobra.ShellCompDirectiveNoFileComp
		})
	}
}

func presetNames(g *match.Game, _ string) (presets []string) {
	for _, p := range g.Presets {
		presets = append(presets, p.Name)
	}
	return presets
}

// settings offers keys, and after the equals sign that key's values.
func settings(g *match.Game, typed string) (offers []string) {
	key, _, valueDue := strings.Cut(typed, "=")
	offer := func(name string, values []string) {
		if !valueDue {
			offers = append(offers, name+"=")
		} else if name == key {
			for _, value := range values {
				offers = append(offers, name+"="+value)
			}
		}
	}
	offer("chance", []string{"seeded", "typed"})
	for _, o := range g.Options {
		offer(o.Key, optionValues(o))
	}
	return offers
}

func nextBots(g *match.Game, typed string) (offers []string) {
	earlier := typed[:strings.LastIndex(typed, ",")+1]
	for _, level := range g.Bots {
		offers = append(offers, earlier+string(level))
	}
	return offers
}
