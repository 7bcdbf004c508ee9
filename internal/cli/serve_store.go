package cli

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"path/filepath"

	"github.com/sobremesa-games/sobremesa/internal/server/cluster"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
	"github.com/sobremesa-games/sobremesa/internal/store/postgres"
	"github.com/sobremesa-games/sobremesa/internal/store/sqlite"
)

// backing is a store and, if other nodes share it, where they connect.
type backing struct {
	store.Store
	linkTLS  *tls.Config
	listener net.Listener
	// urlFile, in a data folder, tells a second double-click where the first is serving.
	urlFile string
}

func openStore(ctx context.Context, flags *serveFlags, listening netip.Addr, log *slog.Logger) (backing, error) {
	switch {
	case flags.dev:
		return backing{Store: &memory.Store{}}, nil
	case flags.database != "":
		db, err := postgres.Connect(ctx, flags.database)
		if err != nil {
			return backing{}, err
		}
		b, err := joinCluster(ctx, db, flags, listening, log)
		if err != nil {
			db.Close()
		}
		return b, err
	}
	dir, err := dataFolder(flags.data)
	if err != nil {
		return backing{}, err
	}
	stored, err := sqlite.Open(ctx, dir)
	return backing{Store: stored, urlFile: filepath.Join(dir, "url")}, err
}

func joinCluster(ctx context.Context, db *postgres.Database, flags *serveFlags, listening netip.Addr, log *slog.Logger) (b backing, err error) {
	b.linkTLS, err = cluster.TLS(db.Secret)
	if err != nil {
		return b, err
	}
	host, port, err := net.SplitHostPort(flags.nodeAddr)
	if err != nil {
		return b, fmt.Errorf("--node-addr is HOST:PORT: %w", err)
	}
	// Whatever reaches the database can most likely reach the address that faces it.
	switch {
	case host != "":
	case db.LocalAddr.IsValid() && !db.LocalAddr.IsLoopback():
		host = db.LocalAddr.String()
	case !listening.IsUnspecified():
		host = listening.Unmap().String()
	default:
		host = "127.0.0.1"
	}
	plain, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	if err != nil {
		return b, fmt.Errorf("cannot listen for other nodes; choose another address with --node-addr: %w", err)
	}
	if plain.Addr().(*net.TCPAddr).IP.IsUnspecified() {
		_ = plain.Close()
		return b, fmt.Errorf("--node-addr needs a host that other nodes can reach, not %s", host)
	}
	b.Store, err = db.Join(ctx, postgres.Node{Addr: plain.Addr().String(), Lease: flags.lease, Log: log})
	if err != nil {
		_ = plain.Close()
		return b, err
	}
	log.Info("joined the cluster", "node_addr", plain.Addr().String())
	b.listener = tls.NewListener(plain, b.linkTLS)
	return b, nil
}
