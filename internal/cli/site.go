package cli

import (
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/internal/browser/site"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
)

func siteCommand(app *App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "site --out DIR",
		Short: "Write a static site, on which a phone hosts the game with no server",
		Long: "Write a static site, on which a phone hosts the game with no server. Any static host serves it, under any path.\n" +
			"It builds this program for WebAssembly, so it needs Go and the program's source.",
		Args: cobra.NoArgs,
	}
	out := cmd.Flags().String("out", "", "write the site into this `DIR`, in place of an earlier one")
	source := cmd.Flags().String("source", ".", "look for this program's source in this `DIR`")
	var settings site.Settings
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *out == "" {
			return cmdkit.Usage("name the folder to write: --out DIR")
		}
		if err := site.CheckFolder(*out); err != nil {
			return err
		}
		ctx, stop := untilInterrupted(cmd.Context())
		defer stop()
		fmt.Fprintln(cmd.ErrOrStderr(), "Building for WebAssembly. The first time takes a minute or two.")
		programs, err := site.Compile(ctx, *source)
		if err != nil {
			return err
		}
		settings.Version = app.Version
		files, err := site.Assemble(site.Config{Games: app.Games, Page: app.Page, Programs: programs, Settings: settings})
		if err != nil {
			return err
		}
		if err := files.Write(*out); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Wrote the site to %s, with an engine of %s. Publish that folder on any static host that has HTTPS.\n",
			*out, humanize.Bytes(uint64(len(programs.Engine))))
		return nil
	}
	return cmd
}
