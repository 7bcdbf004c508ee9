package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/internal/cli/home"
	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/server/tunnel"
	"github.com/sobremesa-games/sobremesa/internal/store/sqlite"
)

func serveCommand(app *App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host tables for phones, a TV and terminals",
		Long:  "Host tables for phones, a TV and terminals.\nEach flag is also an environment variable: SOBREMESA_ADDR for --addr, and so on.",
		Args:  cobra.NoArgs,
	}
	flags := addServeFlags(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return app.serve(cmd, flags) }
	return cmd
}

// serveAndBrowse is what a double-click does.
func (app *App) serveAndBrowse(cmd *cobra.Command) error {
	flags := addServeFlags(new(cobra.Command).Flags())
	flags.open, flags.anyPort = true, true
	return app.serve(cmd, flags)
}

func (app *App) serve(cmd *cobra.Command, flags *serveFlags) (err error) {
	if err := flags.finish(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	log := flags.logger(cmd.ErrOrStderr())

	listener, err := listen(ctx, flags.addr, flags.anyPort)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	listening := listener.Addr().(*net.TCPAddr).AddrPort()
	stored, err := openStore(ctx, flags, listening.Addr(), log)
	if errors.Is(err, sqlite.ErrInUse) && flags.anyPort {
		if running, unknown := os.ReadFile(stored.urlFile); unknown == nil {
			fmt.Fprintln(cmd.OutOrStdout(), "Sobremesa is already serving at", string(running))
			browse(string(running), log)
			return nil
		}
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stored.Close()) }()
	stored.SetCap(int64(flags.maxStorage))

	config := server.Config{
		Games: app.Games, Tools: app.Tools, Store: stored.Store, LinkTLS: stored.linkTLS, Page: app.Page, Log: log, Version: cmd.Root().Version,
		PublicURL: flags.public, HomeURLs: func() []string { return homeURLs(listening, flags.public) },
		TrustedProxies: flags.trustedProxies, RateLimits: flags.rateLimits, Metrics: flags.metrics,
		MaxConnections: flags.maxConnections, MaxTables: flags.maxTables, MaxPictures: &flags.maxPictures,
		TablesLast: flags.retention.tables.duration(), Dev: flags.dev, DrawingFile: flags.drawing,
	}
	https := openHTTPS(ctx, flags, log)
	if https != nil {
		config.PublicURL, config.PublicURLWorks = https.public, https.certificate.Valid
	}
	var tables *server.Server
	servers := newHTTPServers(log)
	farGuests := tunnel.New(tunnelOrigin(ctx, servers, func() http.Handler { return tables.ThroughTunnel() }), log)
	if flags.offersTunnel() {
		config.Tunnel = farGuests
	}
	tables = server.New(config)
	servers.serve(listener, tables, nil)
	if stored.listener != nil {
		servers.serve(stored.listener, tables.Link(), nil)
	}
	var chores sync.WaitGroup
	chores.Go(func() { paceCollector(ctx, tables.Load) })
	chores.Go(func() { flags.retention.sweep(ctx, stored, log) })
	chores.Go(func() { flags.maxStorage.watch(ctx, stored, log) })

	public := flags.public
	if https != nil {
		public = nil // it is announced once it has a certificate
	}
	local := announce(cmd.OutOrStdout(), listening, public)
	log.Info("serving", "addr", listening.String(), "version", cmd.Root().Version)
	if flags.dev {
		fmt.Fprintf(cmd.OutOrStdout(), "Under --dev nothing is stored, and %s is drawn by %s if that file is there.\n", app.Games[0].Name, flags.drawing)
	}
	if https != nil {
		https.serve(servers, tables.AtDomain())
		chores.Go(func() { https.certificate.Keep(ctx) })
		chores.Go(func() { https.announce(ctx, cmd.OutOrStdout()) })
	}
	if stored.urlFile != "" {
		_ = os.WriteFile(stored.urlFile, []byte(local), 0o600) // only a convenience
	}
	if flags.open {
		go browse(local, log)
	}
	select {
	case <-ctx.Done():
	case err = <-servers.failed:
	}
	stop() // a second Ctrl-C now ends the process at once
	log.Info("stopping")
	farGuests.Close()
	servers.shutDown(tables)
	chores.Wait()
	return err
}

func browse(url string, log *slog.Logger) {
	if err := home.Browse(url); err != nil {
		log.Warn("could not open a browser", "error", err)
	}
}
