package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/sqlite"
	"github.com/sobremesa-games/sobremesa/internal/table"
)

func backupCommand(app *App) *cobra.Command {
	return dataCommand("backup FILE", "Copy all tables to a new file, even while serving", "Backed up %[1]s to %[2]s",
		func(ctx context.Context, dir, file string) (sqlite.Report, error) {
			return sqlite.Backup(ctx, dir, file, app.checkTable)
		})
}

func restoreCommand(app *App) *cobra.Command {
	return dataCommand("restore FILE", "Put a backup into a data folder that has no tables", "Restored %[2]s into %[1]s",
		func(ctx context.Context, dir, file string) (sqlite.Report, error) {
			return sqlite.Restore(ctx, file, dir, app.checkTable)
		})
}

func (app *App) checkTable(ctx context.Context, stored store.Store, code string) error {
	return table.Verify(ctx, app.Games, stored, code)
}

// dataCommand copies between a data folder and a file. done is a format that takes those two.
func dataCommand(use, short, done string, run func(ctx context.Context, dir, file string) (sqlite.Report, error)) *cobra.Command {
	var data string
	cmd := &cobra.Command{Use: use, Short: short, Args: cobra.ExactArgs(1), RunE: func(cmd *cobra.Command, args []string) error {
		file := args[0]
		if file == cmdkit.Standard {
			return cmdkit.Usage("%s needs a file's name, and cannot use standard input or output", cmd.Name())
		}
		if err := fromEnvironment(cmd.Flags()); err != nil {
			return err
		}
		// The data folder of such a server is empty or stale, and a copy of it would only look like a backup.
		if os.Getenv("SOBREMESA_DATABASE") != "" && !cmd.Flags().Changed("data") {
			return cmdkit.Usage("SOBREMESA_DATABASE is set, and %s is for SQLite: use PostgreSQL's own tools, or name a folder with --data", cmd.Name())
		}
		dir, err := dataFolder(data)
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		report, err := run(ctx, dir, file)
		switch {
		case err != nil && ctx.Err() != nil:
			return fmt.Errorf("the %s was interrupted, and no copy was made", cmd.Name())
		case err != nil:
			return err
		case len(report.Damage) > 0:
			return damageError(report, fmt.Sprintf(done, dir, file))
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), done+"\nEvery table (%[3]d) was checked.\n", dir, file, report.Sound)
		return err
	}}
	dataFlag(cmd.Flags(), &data)
	return cmd
}

func damageError(report sqlite.Report, done string) error {
	lines := []string{"damage was found:"}
	for _, name := range slices.Sorted(maps.Keys(report.Damage)) {
		cause, _, _ := strings.Cut(report.Damage[name].Error(), "\n")
		lines = append(lines, fmt.Sprintf("  %s: %.200s", name, cause))
	}
	lines = append(lines, fmt.Sprintf("%s all the same, for the tables that are sound (%d). Keep older backups: they may have the rest.", done, report.Sound))
	return errors.New(strings.Join(lines, "\n"))
}
