package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/client"
	"github.com/sobremesa-games/sobremesa/internal/terminal/plain"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// join is one run of the command of that name.
type join struct {
	app *App
	cmd *cobra.Command

	name               string
	watch, next, plain bool
	remote             *client.Remote
	console            *plain.Console
}

func joinCommand(app *App) *cobra.Command {
	j := &join{app: app}
	j.cmd = &cobra.Command{
		Use:   "join URL",
		Short: "Take a seat at a served table from this terminal",
		Long: "Take a seat at a served table, beside people on phones. The seat is remembered:\n" +
			"join the same link again to get it back.",
		Example: "sobremesa join http://192.168.1.5:8080/t/BCDFG --name Ana",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return j.run(cmd.Context(), args[0]) },
	}
	flags := j.cmd.Flags()
	flags.StringVar(&j.name, "name", "", "your `NAME` at the table; asked for if it is needed")
	flags.BoolVar(&j.watch, "watch", false, "watch, and take no seat")
	flags.BoolVar(&j.next, "next", false, "if the game has started, wait for the next round")
	flags.BoolVar(&j.plain, "plain", false, "play a line at a time, with no colour")
	return j.cmd
}

func (j *join) run(ctx context.Context, link string) (err error) {
	if j.watch && (j.name != "" || j.next) {
		return cmdkit.Usage("--watch takes no seat, so it takes no --name or --next")
	}
	j.remote, err = client.ParseLink(link)
	if err != nil {
		return err
	}
	j.console = console(j.cmd)
	token, err := j.takeSeat(ctx)
	if err != nil {
		return err
	}
	c := j.remote.Follow(ctx, token)
	defer c.Close()
	err = j.play(ctx, c)
	if game.Code(err) == "unauthorized" {
		return game.Refuse("unauthorized", "the seat is no longer yours: the host has removed it, or given it to another device")
	}
	j.rememberNewName(c.Latest(), token)
	j.tellProof(c)
	return err
}

func (j *join) play(ctx context.Context, c *client.Client) error {
	if j.plain || !canDraw(j.cmd) {
		ctx, stop := untilInterrupted(ctx)
		defer stop()
		return (&plain.Remote{Console: j.console, Client: c, Voice: j.app.voice}).Play(ctx)
	}
	session := tui.Session{Client: c, Games: j.app.Games, Drawings: j.app.Screens, Link: j.remote.Link}
	if err := tui.Play(ctx, j.cmd.InOrStdin(), j.cmd.OutOrStdout(), session); err != nil {
		return err
	}
	return printStandings(j.cmd, c.Latest())
}

// takeSeat returns the token of a remembered seat or a new one, or "" to watch.
func (j *join) takeSeat(ctx context.Context) (string, error) {
	now, err := j.remote.Look(ctx, "")
	if err != nil || j.watch {
		return "", err
	}
	if j.remote.Ticket != "" {
		return j.redeemTicket(ctx)
	}
	if token, err := j.remembered(ctx); token != "" || err != nil {
		return token, err
	}
	if now.Phase == protocol.Playing && !now.Setup.Joinable && !j.next {
		return "", game.Refuse("already_started", "the game has already started: watch it with --watch, or wait for the next round with --next")
	}
	token, err := j.newSeat(ctx)
	if err == nil {
		j.remember(token)
	}
	return token, err
}

// redeemTicket takes an absent player's seat. A ticket is good once, so the same
// link a second time finds that seat among those remembered.
func (j *join) redeemTicket(ctx context.Context) (string, error) {
	token, err := j.remote.Join(ctx, "", false)
	if game.Code(err) == "unauthorized" {
		if kept, _ := j.remembered(ctx); kept != "" {
			return kept, nil
		}
	}
	if err != nil {
		return "", err
	}
	if own, err := j.remote.Look(ctx, token); err == nil {
		j.name = own.OwnName()
	}
	j.remember(token)
	return token, nil
}

// remembered returns the token of a seat taken earlier, if it still holds one.
func (j *join) remembered(ctx context.Context) (string, error) {
	token := client.KeptToken(j.remote.Link, j.name)
	if token == "" {
		return "", nil
	}
	own, err := j.remote.Look(ctx, token)
	if game.Code(err) == "unauthorized" || err == nil && own.Seat == nil {
		return "", nil
	}
	return token, err
}

func (j *join) remember(token string) {
	if err := client.KeepToken(j.remote.Link, j.name, token); err != nil {
		j.cmd.PrintErrln("This seat cannot be remembered for later:", err)
	}
}

// rememberNewName lets --name find a seat by the name that it was last seen with.
func (j *join) rememberNewName(s *client.Snapshot, token string) {
	if s == nil || s.OwnName() == "" || client.KeptToken(j.remote.Link, s.OwnName()) == token {
		return
	}
	j.name = s.OwnName()
	j.remember(token)
}

// newSeat asks for a name until the table takes one, unless --name gave it.
func (j *join) newSeat(ctx context.Context) (string, error) {
	if j.name != "" {
		return j.remote.Join(ctx, j.name, j.next)
	}
	for {
		var answered bool
		j.name, answered = j.console.Ask(ctx, "Your name:")
		if !answered {
			return "", cmdkit.Usage("a name is needed to take a seat: give one with --name")
		}
		token, err := j.remote.Join(ctx, j.name, j.next)
		if code := game.Code(err); code != "bad_name" && code != "name_taken" {
			return token, err
		}
		j.cmd.PrintErrln(text.Safe(err.Error()))
	}
}

// tellProof prints what this terminal saw and sent before the game began.
func (j *join) tellProof(c *client.Client) {
	s := c.Latest()
	if s == nil || s.Phase == protocol.Lobby {
		return
	}
	if own := c.Randomness(s.Setup.Commitment); own != "" {
		j.cmd.PrintErrf("To check this game's chance once it is over, save %s and run\n  %s verify FILE --commitment %s\nIt should list your randomness, %s.\n",
			j.remote.RecordURL(), j.cmd.Root().Name(), text.Safe(s.Setup.Commitment), own)
	}
}
