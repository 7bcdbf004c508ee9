package cli

import (
	"bufio"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/terminal/plain"
)

func replayCommand(app *App) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Check a record and print its commentary",
		Long:    "Check a record against the rules and print its commentary. The file - is standard input.",
		Example: "sobremesa replay game.jsonl\nsobremesa replay --json - < game.jsonl",
		Args:    cobra.ExactArgs(1),
	}
	asJSON := cmdkit.JSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		out := bufio.NewWriter(cmd.OutOrStdout())
		replay := record.Replay{Games: app.Games}
		if !*asJSON {
			replay.Comment = func(line string) { _, _ = fmt.Fprintln(out, text.Safe(line)) } // Flush reports a failure
		}
		g, err := readRecord(cmd, args[0], replay)
		switch {
		case err != nil:
		case *asJSON:
			err = cmdkit.PrintJSON(out, g.Standings())
		default:
			_, err = fmt.Fprint(out, "\n", plain.Standings(g.Players, g.Match.Result(), g.Over()))
		}
		return errors.Join(err, out.Flush())
	}
	return cmd
}

func readRecord(cmd *cobra.Command, path string, replay record.Replay) (*record.Game, error) {
	file, err := cmdkit.Open(cmd, path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return replay.Read(file)
}
