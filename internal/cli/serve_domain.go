package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"time"

	"github.com/spf13/pflag"

	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/server/domain"
)

type domainFlags struct{ name, httpsAddr, httpAddr, authority string }

func (f *domainFlags) add(set *pflag.FlagSet) {
	set.StringVar(&f.name, "domain", "", "also serve HTTPS as this `NAME`, with a certificate from Let's Encrypt, whose terms you accept")
	set.StringVar(&f.httpsAddr, "https-addr", ":443", "with --domain, serve HTTPS on this `HOST:PORT`")
	set.StringVar(&f.httpAddr, "http-addr", ":80", "with --domain, redirect to HTTPS from this `HOST:PORT`")
	set.StringVar(&f.authority, "acme-url", "", "with --domain, the `URL` of another certificate authority's ACME directory")
}

// finish checks the values, beside that of --addr.
func (f *domainFlags) finish(addr string) error {
	if f.name == "" {
		return nil
	}
	name, ok := domain.ParseName(f.name)
	if !ok {
		return cmdkit.Usage("--domain is a name alone, such as games.example.org, not %q", f.name)
	}
	f.name = name
	f.authority = cmp.Or(f.authority, domain.LetsEncrypt)
	if f.authority == domain.LetsEncrypt && domain.IsPrivateName(name) {
		return cmdkit.Usage("Let's Encrypt gives no certificate for %s, which is a name inside one network; --domain needs one that the whole Internet knows", name)
	}
	if u, err := url.Parse(f.authority); err != nil || u.Host == "" || u.Scheme != "https" {
		return cmdkit.Usage("--acme-url is an address such as %s", domain.LetsEncrypt)
	}
	for _, own := range [][2]string{{"--https-addr", f.httpsAddr}, {"--http-addr", f.httpAddr}} {
		_, port, err := net.SplitHostPort(own[1])
		if err != nil {
			return cmdkit.Usage("%s is HOST:PORT or :PORT, not %q", own[0], own[1])
		}
		if own[1] == addr && port != "0" {
			return cmdkit.Usage("--domain listens on %s by itself (%s); --addr is for local play, so leave it out or give it another port", addr, own[0])
		}
	}
	return nil
}

// httpsService is what --domain adds to a server.
type httpsService struct {
	// plain is nil if its port could not be had.
	secure, plain net.Listener
	certificate   *domain.Certificate
	public        *url.URL
}

// openHTTPS returns nil if there is no --domain, or if it cannot be served, which it logs.
func openHTTPS(ctx context.Context, flags *serveFlags, log *slog.Logger) *httpsService {
	if flags.domain.name == "" {
		return nil
	}
	s := &httpsService{public: flags.public}
	folder, err := dataFolder(flags.data)
	if err == nil {
		s.secure, err = listenForDomain(ctx, "--https-addr", flags.domain.httpsAddr)
	}
	if err != nil {
		log.Error("cannot serve HTTPS; local play goes on", "domain", flags.domain.name, "error", err)
		return nil
	}
	config := domain.Config{
		Name: flags.domain.name, Authority: flags.domain.authority, Folder: filepath.Join(folder, "certificates"),
		HTTPS: s.secure.Addr().(*net.TCPAddr), Log: log,
	}
	s.plain, err = listenForDomain(ctx, "--http-addr", flags.domain.httpAddr)
	if err != nil {
		log.Warn("cannot redirect HTTP; HTTPS and local play go on", "domain", config.Name, "error", err)
	} else {
		config.HTTP = s.plain.Addr().(*net.TCPAddr)
	}
	s.certificate = domain.New(config)
	if s.public == nil {
		s.public = httpsURL(config.Name, config.HTTPS.Port)
	}
	return s
}

func httpsURL(name string, port int) *url.URL {
	const usualPort = 443
	if port != usualPort {
		name = fmt.Sprint(name, ":", port)
	}
	return &url.URL{Scheme: "https", Host: name}
}

func listenForDomain(ctx context.Context, flag, addr string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("this user may not listen on %s; on Linux, allow it with `sudo setcap cap_net_bind_service=+ep` and the program's path: %w", addr, err)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %s; stop the program that has it, or choose another with %s: %w", addr, flag, err)
	}
	return listener, nil
}

func (s *httpsService) serve(servers *httpServers, handler http.Handler) {
	servers.serve(s.secure, handler, s.certificate.TLS())
	if s.plain != nil {
		servers.serve(s.plain, s.certificate.Redirect("https://"+s.public.Host), nil)
	}
}

// announce prints the public address once it works.
func (s *httpsService) announce(ctx context.Context, out io.Writer) {
	fmt.Fprintf(out, "Waiting for the certificate of %s…\n", s.public.Hostname())
	for !s.certificate.Valid() {
		select {
		case <-ctx.Done():
			return
		case <-time.After(250 * time.Millisecond):
		}
	}
	fmt.Fprint(out, farBanner(out, s.public))
}
