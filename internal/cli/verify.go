package cli

import (
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// verdict is what `verify` found in a record that passed.
type verdict struct {
	Verified   bool   `json:"verified"`
	Commitment string `json:"commitment"`
	// Kept says that the commitment was checked against one from outside the record.
	Kept    bool     `json:"kept"`
	Entropy []string `json:"entropy"`
	Lines   int      `json:"lines"`
	Draws   int      `json:"draws"`
	Typed   bool     `json:"typed"`
	Over    bool     `json:"over"`
}

func verifyCommand(app *App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify FILE",
		Short: "Check a record's chance against its commitment",
		Long: "Check that every die and card in a record comes from its seed, and that the seed is the one\n" +
			"behind the commitment shown before the game. The file - is standard input.",
		Example: "sobremesa verify game.jsonl\nsobremesa verify game.jsonl --commitment HASH",
		Args:    cobra.ExactArgs(1),
	}
	commitment := cmd.Flags().String("commitment", "", "the `HASH` that you kept from before the game")
	asJSON := cmdkit.JSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		v := verdict{Verified: true, Kept: cmd.Flags().Changed("commitment")}
		// In a script, an empty variable must not skip the check.
		if hash, err := hex.DecodeString(strings.TrimSpace(*commitment)); v.Kept && (err != nil || len(hash) != len(record.Seed{})) {
			return game.Refuse("bad_record", "--commitment must be 64 hex digits, not %.80q", *commitment)
		}
		g, err := readRecord(cmd, args[0], record.Replay{
			Games: app.Games, Verify: true, Commitment: *commitment,
			Each: func(line record.Line) { v.Draws += len(line.Drew) },
		})
		if err != nil {
			return err
		}
		v.Commitment, v.Entropy = g.Header.Commitment, append([]string{}, g.Header.Entropy...)
		v.Lines = g.Lines
		v.Draws += len(g.Header.Drew)
		v.Typed = g.Config.Typed
		v.Over = g.Over()
		if *asJSON {
			return cmdkit.PrintJSON(cmd.OutOrStdout(), v)
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), v.tell())
		return err
	}
	return cmd
}

func (v verdict) tell() string {
	told := []string{
		fmt.Sprintf("Verified: every draw comes from the seed (draws: %d, lines: %d).", v.Draws, v.Lines),
		"Commitment: " + v.Commitment,
	}
	if v.Kept {
		told = append(told, "It is the commitment that you kept, so the seed was fixed before play.")
	} else {
		told = append(told, "Compare it with the one shown before the game, or pass that one as --commitment.")
	}
	for _, entropy := range v.Entropy {
		told = append(told, "A player's randomness: "+entropy)
	}
	if v.Typed {
		told = append(told, "This game has typed chance: what people typed in cannot be checked.")
	}
	if !v.Over {
		told = append(told, "The record stops before the end of the game.")
	}
	return strings.Join(told, "\n")
}
