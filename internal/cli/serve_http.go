package cli

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/server/admit"
)

const (
	stopTimeout = 2 * time.Second
	// sparePorts is how many ports after the default a double-click tries.
	sparePorts = 20
)

func listen(ctx context.Context, addr string, anyPort bool) (net.Listener, error) {
	host, portText, _ := net.SplitHostPort(addr)
	if port, err := strconv.Atoi(portText); anyPort && err == nil {
		for spare := range sparePorts + 1 {
			if listener, err := listenAlone(ctx, host, strconv.Itoa(port+spare)); err == nil {
				return listener, nil
			}
		}
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot serve on %q; choose another address with --addr, such as --addr :8081: %w", addr, err)
	}
	return listener, nil
}

// listenAlone refuses a port that another program has on loopback. Windows and
// macOS would share it, and the browser would then open that program.
func listenAlone(ctx context.Context, host, port string) (net.Listener, error) {
	var config net.ListenConfig
	trial, err := config.Listen(ctx, "tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		return nil, err
	}
	_ = trial.Close()
	return config.Listen(ctx, "tcp", net.JoinHostPort(host, port))
}

func serveHTTP(listener net.Listener, handler http.Handler, log *slog.Logger, failed chan<- error) *http.Server {
	s := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn), MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 2 * time.Minute, IdleTimeout: time.Minute,
	}
	go func() { failed <- admit.Serve(s, listener) }()
	return s
}

// shutDown stops taking connections, and lets each table answer what it has taken.
func shutDown(httpServers []*http.Server, tables *server.Server) {
	ctx, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	var closing sync.WaitGroup
	closing.Go(tables.Close)
	for _, s := range httpServers {
		closing.Go(func() {
			if s.Shutdown(ctx) != nil {
				_ = s.Close()
			}
		})
	}
	closing.Wait()
}
