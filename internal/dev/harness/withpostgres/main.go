//go:build unix

// Command withpostgres runs a command beside a PostgreSQL server of its own, for
// tests that are not in Go. SOBREMESA_POSTGRES is the URL of an empty database.
package main

import (
	"context"
	"errors"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: withpostgres COMMAND [ARGUMENT...]")
	}
	if err := run(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func run(program string, args []string) (err error) {
	// An interrupted run must still stop its server.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	server, err := harness.StartPostgres()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Stop()) }()
	url, err := server.NewDatabase(ctx)
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.Env = append(os.Environ(), "SOBREMESA_POSTGRES="+url)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
