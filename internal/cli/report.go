package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
)

type refusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
}

// report tells why a command failed: to a program on standard output, or to a
// person on standard error.
func report(cmd *cobra.Command, err error, asJSON bool) {
	if asJSON {
		r := refusal{Code: cmp.Or(game.Code(err), "failed"), Line: lineOf(err)}
		r.Message = strings.TrimPrefix(err.Error(), "line "+strconv.Itoa(r.Line)+": ")
		if cmdkit.PrintJSON(cmd.OutOrStdout(), map[string]refusal{"error": r}) == nil {
			return
		}
	}
	message := text.SafeLines(err.Error())
	if errors.Is(err, cmdkit.ErrUsage) {
		message += fmt.Sprintf("\nSee %s --help", cmd.CommandPath())
	} else if code := game.Code(err); code != "" {
		message += " [" + text.Safe(code) + "]"
	}
	cmd.PrintErrln(cmd.Root().Name() + ": " + message)
}

// wantsJSON reads the arguments themselves, because a usage error can come
// before --json has been parsed.
func wantsJSON(args []string) (wanted bool) {
	for _, arg := range args {
		switch name, value, _ := strings.Cut(arg, "="); name {
		case "--":
			return wanted
		case "--json":
			wanted, _ = strconv.ParseBool(cmp.Or(value, "true")) // anything else is refused as text
		}
	}
	return wanted
}

// lineOf is the line of the file that an error is about, or 0.
func lineOf(err error) int {
	if inRecord, ok := errors.AsType[*record.LineError](err); ok {
		return inRecord.Line
	}
	var inFile interface{ Line() int }
	if errors.As(err, &inFile) {
		return inFile.Line()
	}
	return 0
}
