// Package domain gets and renews the certificate of one domain name, from an ACME authority.
package domain

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/caddyserver/certmagic"
	"golang.org/x/net/idna"
)

// LetsEncrypt is the directory of the usual authority.
const LetsEncrypt = certmagic.LetsEncryptProductionCA

var (
	renewalCheckEvery = certmagic.DefaultRenewCheckInterval
	// firstRetry is doubled after each failure that the library gives up on, as far as longestRetry.
	firstRetry = time.Minute
)

const longestRetry = 6 * time.Hour

// ParseName returns a name as a certificate holds it, and whether it is a domain name at all.
func ParseName(given string) (name string, ok bool) {
	name, err := idna.Lookup.ToASCII(strings.TrimSuffix(given, "."))
	labels := strings.Split(name, ".")
	return name, err == nil && len(labels) > 1 && !slices.Contains(labels, "") && !certmagic.SubjectIsIP(name)
}

// IsPrivateName reports whether a name, such as games.local, is one that no public authority certifies.
func IsPrivateName(name string) bool { return certmagic.SubjectIsInternal(name) }

// Config is what a certificate needs.
type Config struct {
	Name string
	// Authority is the URL of an ACME directory.
	Authority string
	// Folder keeps the certificate and the account's key.
	Folder string
	// The authority checks that the name leads to HTTPS or HTTP, where the caller listens. HTTP may be nil.
	HTTPS, HTTP *net.TCPAddr
	Log         *slog.Logger
}

// Certificate is one that may not have been issued yet.
type Certificate struct {
	name   string
	log    *slog.Logger
	cache  *certmagic.Cache
	magic  *certmagic.Config
	issuer *certmagic.ACMEIssuer
}

// New asks the authority nothing yet.
func New(config Config) *Certificate {
	c := &Certificate{name: config.Name, log: config.Log}
	log := libraryLog(config.Log)
	c.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert:   func(certmagic.Certificate) (*certmagic.Config, error) { return c.magic, nil },
		RenewCheckInterval: renewalCheckEvery,
		Logger:             log,
	})
	c.magic = certmagic.New(c.cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: config.Folder},
		OnEvent: logEvents(config.Name, config.Log),
		Logger:  log,
	})
	// The library listens for a challenge itself unless it finds the port in use, so it is told of ours.
	issuer := certmagic.ACMEIssuer{
		CA: config.Authority, Agreed: true, Logger: log,
		AltTLSALPNPort: config.HTTPS.Port, DisableHTTPChallenge: config.HTTP == nil,
	}
	if !config.HTTPS.IP.IsUnspecified() {
		issuer.ListenHost = config.HTTPS.IP.String()
	}
	if config.HTTP != nil {
		issuer.AltHTTPPort = config.HTTP.Port
	}
	c.issuer = certmagic.NewACMEIssuer(c.magic, issuer)
	c.magic.Issuers = []certmagic.Issuer{c.issuer}
	return c
}

// Keep loads or gets the certificate, and renews it until ctx is done. A failure is logged and tried again.
func (c *Certificate) Keep(ctx context.Context) {
	defer c.cache.Stop()
	for wait := firstRetry; ; wait = min(2*wait, longestRetry) {
		err := c.load(ctx)
		if err == nil || ctx.Err() != nil {
			break
		}
		c.log.Error("a certificate cannot be kept, and this will be tried again; local play goes on", "domain", c.name, "error", err)
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
	}
	<-ctx.Done()
}

// load puts the certificate into the cache, which renews it from then on. The
// library's ManageAsync would do so too, but gives up for good on a folder that
// cannot be written, on damaged files, and on some refusals of the authority.
func (c *Certificate) load(ctx context.Context) error {
	if err := c.magic.ObtainCertAsync(ctx, c.name); err != nil { // It returns once there is one in the folder.
		return err
	}
	_, err := c.magic.CacheManagedCertificate(ctx, c.name)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return err
	}
	if err != nil {
		files := certmagic.StorageKeys.CertsSitePrefix(c.issuer.IssuerKey(), c.name)
		return errors.Join(fmt.Errorf("the stored one is damaged, so another will be asked for: %w", err), c.magic.Storage.Delete(ctx, files))
	}
	// It may have expired while the server was off, and the cache's first check is minutes away.
	return c.cache.RenewManagedCertificates(ctx)
}

// Valid reports whether browsers can be shown a certificate now.
func (c *Certificate) Valid() bool {
	return slices.ContainsFunc(c.cache.AllMatchingCertificates(c.name), func(held certmagic.Certificate) bool { return !held.Expired() })
}

// TLS is for the HTTPS listener. It answers the authority's challenge there too.
func (c *Certificate) TLS() *tls.Config {
	config := c.magic.TLSConfig()
	config.NextProtos = append([]string{"http/1.1"}, config.NextProtos...)
	return config
}

// Redirect is for the HTTP listener. It answers the authority's challenge, and sends all else to origin.
func (c *Certificate) Redirect(origin string) http.Handler {
	return c.issuer.HTTPChallengeHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !c.Valid() {
			w.Header().Set("Retry-After", "60")
			http.Error(w, "This server has no certificate for "+c.name+" yet. Its log says why.", http.StatusServiceUnavailable)
			return
		}
		http.Redirect(w, r, origin+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusPermanentRedirect)
	}))
}
