// Package cli is the command line. It names no game: an [App] brings them.
package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"strings"

	"charm.land/fang/v2"
	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// App is what one build of the program offers.
type App struct {
	// Name is what help and errors call the program. It is "sobremesa" if empty.
	Name  string
	Games match.Catalog
	Tools []gametools.Tools
	// Screens draw games in a terminal. A game with none gets a generic one.
	Screens []tui.Drawing
	// Page holds index.html and assets/.
	Page    fs.FS
	Version string
}

const (
	usualName    = "sobremesa"
	housekeeping = "other commands"
)

// A double-click on Windows is a way to start the program, not a mistake.
func init() { cobra.MousetrapHelpText = "" }

// Run runs the command that args name, without the program's own name, and
// returns the exit status: 0 done, 1 input refused, 2 wrong usage.
func Run(ctx context.Context, app App, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := app.Root()
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	app.addCompletions(root)
	root.InitDefaultCompletionCmd(args...)
	root.InitDefaultHelpCmd()

	// Fang asks the terminal for its colours before it reports an error, which
	// can take seconds, so errors are kept from it.
	var failed *cobra.Command
	var failure error
	keep := func(cmd *cobra.Command, err error) { failed, failure = cmd, err }
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		keep(cmd, app.flagError(cmd, err))
		return nil
	})
	app.prepare(root, keep)
	if len(args) == 0 || !strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		fitHelp(root) // a completion shows only the first line of a description
	}
	err := fang.Execute(ctx, root, fang.WithVersion(app.Version), fang.WithoutManpage(),
		fang.WithErrorHandler(func(io.Writer, fang.Styles, error) {}))
	if err != nil {
		keep(root, cmdkit.Usage("%v", err))
	}
	if failure == nil {
		return 0
	}
	report(failed, failure, wantsJSON(args))
	if mousetrap.StartedByExplorer() {
		// The window of a double-click would close before anybody could read why.
		console(root).Ask(ctx, "Press Enter to close this window.")
	}
	if errors.Is(failure, cmdkit.ErrUsage) {
		return 2
	}
	return 1
}

// Root is the tree of commands.
func (app *App) Root() *cobra.Command {
	root := &cobra.Command{
		Use:   cmp.Or(app.Name, usualName),
		Short: "Game night from one program",
		Long: "Game night from one program: host tables for phones and a TV, or play in this terminal. " +
			"With no command it serves, and opens the browser.",
		Example: "sobremesa serve\nsobremesa play\nsobremesa loteria print --count 30 --out tablas.pdf",
		RunE:    func(cmd *cobra.Command, _ []string) error { return app.serveAndBrowse(cmd) },
	}
	preparing := []*cobra.Command{simulateCommand(app)}
	for _, tools := range app.Tools {
		if tools.Command != nil {
			preparing = append(preparing, tools.Command())
		}
	}
	addGroup(root, "to play", serveCommand(app), playCommand(app), joinCommand(app), gamesCommand(app))
	addGroup(root, "before a game", preparing...)
	addGroup(root, "after a game", replayCommand(app), verifyCommand(app), answersCommand(app))
	addGroup(root, housekeeping, siteCommand(app), backupCommand(app), restoreCommand(app), copyCommand())
	root.SetHelpCommandGroupID(housekeeping)
	root.SetCompletionCommandGroupID(housekeeping)
	return root
}

// addGroup adds commands that help lists under one title.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// prepare hands every command's outcome to keep, and makes wrong arguments
// and unknown commands usage errors.
func (app *App) prepare(cmd *cobra.Command, keep func(*cobra.Command, error)) {
	for _, child := range cmd.Commands() {
		app.prepare(child, keep)
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		// Fang prints the backquotes with which pflag marks a value's name.
		f.Usage = strings.ReplaceAll(f.Usage, "`", "")
		if strings.HasPrefix(f.Value.Type(), "int") {
			f.Value = decimal{f.Value}
		}
	})
	check, run := cmd.Args, cmd.RunE
	if run == nil {
		run = app.showHelp
	}
	cmd.Args, cmd.Run = cobra.ArbitraryArgs, nil
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := app.checkArguments(cmd, check, args)
		if err == nil {
			err = run(cmd, args)
		}
		keep(cmd, err)
		return nil
	}
}

// untilInterrupted ends a context at Ctrl-C, so that a command can still give
// its result. A second Ctrl-C ends the program.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
