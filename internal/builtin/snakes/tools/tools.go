// Package tools is what Snakes and Ladders adds to the product: the `snakes`
// command, the flags for board files, and the routes behind the board designer.
package tools

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/boardfile"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/suggest"
	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/gametools/toolio"
)

// Tools plugs all of it in.
var Tools = gametools.Tools{
	Game:        snakes.Definition.Name,
	Command:     command,
	FileFlags:   playFlags,
	SharedFlags: decks.FlagNames,
	Routes:      routes,
}

func command() *cobra.Command {
	cmd := &cobra.Command{Use: "snakes", Short: "Draw, solve and design Snakes and Ladders boards"}
	cmd.AddCommand(showCommand(), analyzeCommand(), generateCommand())
	return cmd
}

// resolve lays options over their preset. It does not validate the board.
func resolve(given match.Options) (o snakes.Options, err error) {
	config, err := match.Of(snakes.Definition).Configure(given)
	if err != nil {
		return o, err
	}
	spelled, err := json.Marshal(config.Spelled)
	if err != nil {
		return o, err
	}
	return o, json.Unmarshal(spelled, &o)
}

// boardFlags adds --board and --size.
func boardFlags(cmd *cobra.Command) func() (cmdkit.Options, error) {
	path := cmd.Flags().String("board", "", "Snakes: read the board from this `FILE` (JSON, CSV, xlsx or text; - is standard input), or name a built-in one")
	size := cmd.Flags().Int("size", 0, "Snakes: the `NUMBER` of the last square, if the file of --board gives none (100)")
	return func() (cmdkit.Options, error) {
		board, notBuiltin := snakes.Builtin(*path)
		_, statErr := os.Stat(*path)
		fromFile := cmd.Flags().Changed("board") && (notBuiltin != nil || !errors.Is(statErr, fs.ErrNotExist))
		switch sized := cmd.Flags().Changed("size"); {
		case sized && !fromFile:
			return nil, cmdkit.Usage("--size is the size of a board in a file: add --board FILE")
		case sized && *size == 0:
			return nil, snakes.Board{}.Validate()
		case !cmd.Flags().Changed("board"):
			return nil, nil
		case fromFile:
			if hint := suggest.Hint(*path, []string{"classic", "classroom"}); hint != "" && errors.Is(statErr, fs.ErrNotExist) {
				return nil, game.Refuse("not_found", "there is no file or built-in board %q%s", *path, hint)
			}
			file, err := readBoard(cmd, *path, *size)
			if err != nil {
				return nil, err
			}
			if err := checkUnderRules(cmd, file); err != nil {
				return nil, err
			}
			board = file.Board
		}
		spelled, err := json.Marshal(board)
		return cmdkit.Options{"board": spelled}, err
	}
}

func readBoard(cmd *cobra.Command, path string, size int) (*boardfile.File, error) {
	data, err := toolio.ReadFile(cmd, path, sheet.MaxFile)
	if err != nil {
		return nil, err
	}
	file, err := boardfile.Read(data, size)
	if err != nil {
		return nil, err
	}
	toolio.PrintWarnings(cmd, path, file.Warnings)
	return file, nil
}

// checkUnderRules finds a loop or a chain while the file's lines are still
// known.
func checkUnderRules(cmd *cobra.Command, file *boardfile.File) error {
	o, err := readOptions(func() (cmdkit.Options, error) { return cmdkit.RuleOptions(cmd) })
	if err != nil {
		return err
	}
	o.Board = file.Board
	_, err = snakes.NewRules(o)
	return file.Locate(err)
}

func readOptions(read func() (cmdkit.Options, error)) (snakes.Options, error) {
	given, err := read()
	if err != nil {
		return snakes.Options{}, err
	}
	return resolve(given)
}

// optionFlags adds the flags for rules, boards and any other files. What it returns reads them
// into valid options.
func optionFlags(cmd *cobra.Command, files ...cmdkit.FileFlags) func() (snakes.Options, error) {
	read := cmdkit.OptionFlags(cmd, append(files, boardFlags)...)
	return func() (snakes.Options, error) {
		o, err := readOptions(read)
		if err == nil {
			_, err = snakes.NewRules(o)
		}
		return o, err
	}
}
