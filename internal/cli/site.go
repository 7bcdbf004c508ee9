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
	var guestFlags site.GuestFlags
	cmd.Flags().BoolVar(&guestFlags.Public, "public-relays", false, "let guests join, through public Nostr relays and Google's and Cloudflare's STUN servers")
	cmd.Flags().StringArrayVar(&guestFlags.Relays, "relay", nil, "let guests join, through the Nostr relay at this `URL` (repeatable)")
	cmd.Flags().StringArrayVar(&guestFlags.STUN, "stun", nil, "use the STUN server at this `URL` (repeatable)")
	cmd.Flags().StringArrayVar(&guestFlags.TURN, "turn", nil, "use the TURN server at this `URL` (repeatable)")
	cmd.Flags().StringVar(&guestFlags.TURNUser, "turn-user", "", "the TURN servers' user `NAME`")
	cmd.Flags().StringVar(&guestFlags.TURNPassword, "turn-password", "", "the TURN servers' `PASSWORD`, which every visitor can read")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *out == "" {
			return cmdkit.Usage("name the folder to write: --out DIR")
		}
		guests, err := guestFlags.Guests()
		if err != nil {
			return cmdkit.Usage("%v", err)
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
		settings := site.Settings{Version: app.Version, Guests: guests}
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
