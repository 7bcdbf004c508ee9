package postgres

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/sobremesa-games/sobremesa/internal/store/migrate"
)

const (
	// migrationLock is the advisory lock that nodes starting together take turns with.
	migrationLock = 0x736f6272656d6573
	// poolSize leaves appends a connection while tables load. pgx's own depends on the cores.
	poolSize = 8
	// closeTimeout is how long stopping waits for a database that is silent.
	closeTimeout = time.Second
)

//go:embed migrations/*.sql
var migrations embed.FS

// Database is a PostgreSQL database with an up-to-date schema.
type Database struct {
	pool *pgxpool.Pool
	// Secret is the same for every node, and known to no one without the database.
	Secret []byte
	// LocalAddr is this machine's address as it faces the database, if over TCP.
	LocalAddr netip.Addr
}

// Connect opens and migrates a database. No error of its shows the password.
func Connect(ctx context.Context, url string) (*Database, error) {
	config, err := parse(url)
	if err != nil {
		return nil, err
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	db := &Database{pool: pool}
	if err := db.prepare(ctx); err != nil {
		pool.Close()
		return nil, explain(err)
	}
	return db, nil
}

func parse(url string) (*pgxpool.Config, error) {
	// The library's own message quotes the URL, and cannot find the password in one that it cannot parse.
	unreadable := errors.New("the database URL cannot be read: it has the form postgres://USER:PASSWORD@HOST:5432/NAME, " +
		"with characters such as @, /, ? and # in the password percent-encoded")
	scheme, rest, _ := strings.Cut(url, "://")
	end := strings.IndexAny(rest+"/", "/?#")
	passwordSpillsOver := strings.Contains(strings.SplitN(rest[end:], "=", 2)[0], "@") || strings.Count(rest[:end], "@") > 1
	if scheme != "postgres" && scheme != "postgresql" || passwordSpillsOver {
		return nil, unreadable
	}
	config, err := pgxpool.ParseConfig(url)
	if bad, ok := errors.AsType[*pgconn.ParseConfigError](err); ok && !strings.Contains(bad.Error(), "failed to parse as") {
		bad.ConnString = "the database URL" // only a setting is wrong
		return nil, errors.New(strings.Replace(bad.Error(), "cannot parse `the database URL`", "the database URL cannot be read", 1))
	}
	if err != nil {
		return nil, unreadable
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = poolSize
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = timeout
	}
	config.AfterConnect = configure
	return config, nil
}

// configure overrides the database's defaults where they would break a promise.
// A move is shown once its commit returns, so that must mean durable; stricter
// settings are kept. Under stricter isolation, statements that meet would fail.
func configure(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, timeout) // the pool sets none
	defer cancel()
	_, err := conn.Exec(ctx, `SET default_transaction_isolation = 'read committed';
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
	return err
}

// dial makes a connection outside the pool.
func (db *Database) dial(ctx context.Context) (*pgx.Conn, error) {
	conn, err := pgx.ConnectConfig(ctx, db.pool.Config().ConnConfig)
	if err != nil {
		return nil, fmt.Errorf("cannot reach the database: %w", err)
	}
	if err := configure(ctx, conn); err != nil {
		_ = conn.Close(ctx)
		return nil, err
	}
	return conn, nil
}

func (db *Database) prepare(ctx context.Context) error {
	conn, err := db.dial(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	local, _ := netip.ParseAddrPort(conn.PgConn().Conn().LocalAddr().String())
	db.LocalAddr = local.Addr().Unmap()
	// The lock is a transaction's, because a pooler would keep a session's after this node has gone.
	return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(migrationLock)); err != nil {
			return fmt.Errorf("waiting for another node's migration: %w", err)
		}
		plain := stdlib.OpenDB(*db.pool.Config().ConnConfig)
		defer func() { _ = plain.Close() }()
		if err := migrate.Up(ctx, goose.DialectPostgres, plain, migrations); err != nil {
			return err
		}
		secret := make([]byte, 32)
		rand.Read(secret)
		if _, err := tx.Exec(ctx, `INSERT INTO cluster (secret) VALUES ($1) ON CONFLICT DO NOTHING`, secret); err != nil {
			return err
		}
		return tx.QueryRow(ctx, `SELECT secret FROM cluster`).Scan(&db.Secret)
	})
}

// Close ends the connections. A [Store] does that for its own database.
func (db *Database) Close() {
	closed := make(chan struct{})
	go func() {
		db.pool.Close()
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(closeTimeout):
	}
}
