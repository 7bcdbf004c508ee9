// Package toolio is the input and output that the games' own tools share: the
// files that a command names, and the bodies of a route.
package toolio

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

// ReadFile reads a file that the command line named. It stops one byte past
// limit, which is enough for the file's reader to refuse it.
func ReadFile(cmd *cobra.Command, path string, limit int64) ([]byte, error) {
	file, err := cmdkit.Open(cmd, path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, limit+1))
}

// WriteFile writes a result to a file or to standard output.
func WriteFile(cmd *cobra.Command, path string, content []byte) error {
	if path == cmdkit.Standard {
		_, err := cmd.OutOrStdout().Write(content)
		return err
	}
	if err := os.WriteFile(path, content, 0o644); err != nil { // it is made to be passed around
		return game.Refuse("bad_file", "cannot write the file: %v", err)
	}
	return nil
}

// PrintWarnings tells, on standard error, what was guessed about a file.
func PrintWarnings(cmd *cobra.Command, path string, warnings []sheet.Warning) {
	if path == cmdkit.Standard {
		path = "standard input"
	}
	for _, w := range warnings {
		where := path
		if w.Sheet != "" {
			where += ", sheet " + w.Sheet
		}
		if w.Line > 0 {
			where += fmt.Sprint(", line ", w.Line)
		}
		cmd.PrintErrln(text.Safe(where + ": " + w.Message))
	}
}
