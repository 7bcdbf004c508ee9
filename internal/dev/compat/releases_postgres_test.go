//go:build full && unix

package compat

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/store/postgres"
)

const dumpFile = "postgres.sql"

func TestReleasesOnPostgres(t *testing.T) {
	server, err := harness.StartPostgres()
	must(t, err)
	t.Cleanup(func() { must(t, server.Stop()) })
	// This ends before any parallel test looks for the files.
	if *release != "" {
		capture(t, server, filepath.Join(releases, *release+".zip"))
	}
	eachRelease(t, func(t *testing.T, dir string, k kept) {
		url, err := server.NewDatabase(t.Context())
		must(t, err)
		execSQL(t, url, string(read(t, dir, dumpFile)))
		db, err := postgres.Connect(t.Context(), url)
		must(t, err)
		stored, err := db.Join(t.Context(), postgres.Node{Addr: "127.0.0.1:0", Lease: time.Hour})
		must(t, err)
		checkDatabase(t, stored, k.Postgres)
	})
}

func execSQL(t *testing.T, url, statements string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	_, err = conn.Exec(t.Context(), statements)
	must(t, errors.Join(err, conn.Close(t.Context())))
}
