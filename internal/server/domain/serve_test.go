//go:build full

package domain_test

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/coder/websocket"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/cli"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/server/domain"
)

const name = "games.test"

// transcript is what a program has printed so far.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (tr *transcript) Write(data []byte) (int, error) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return tr.text.Write(data)
}

func (tr *transcript) String() string {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return tr.text.String()
}

// serving is a running `serve --domain`.
type serving struct {
	*testing.T
	authority     authority
	output        *transcript
	local, public string
	stop          func()
}

func serve(t *testing.T, a authority, data, httpAddr, httpsAddr string) *serving {
	s := &serving{T: t, authority: a, output: new(transcript), public: fmt.Sprint("https://", name, ":", portOf(httpsAddr))}
	app := cli.App{Games: builtin.Games(), Page: fstest.MapFS{"index.html": {Data: []byte("the page")}}}
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		args := []string{
			"serve", "--addr", "127.0.0.1:0", "--data", data, "--metrics",
			"--domain", name, "--acme-url", a.directory, "--http-addr", httpAddr, "--https-addr", httpsAddr,
		}
		if status := cli.Run(ctx, app, args, strings.NewReader(""), s.output, s.output); status != 0 {
			t.Errorf("serve ended with %d:\n%s", status, s.output)
		}
	})
	s.stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(s.stop)
	s.says("Sobremesa is serving at")
	s.local = regexp.MustCompile(`serving at (\S+)`).FindStringSubmatch(s.output.String())[1]
	return s
}

func (s *serving) says(words string) {
	s.Helper()
	eventually(s.T, s.output, func() bool { return strings.Contains(s.output.String(), words) })
}

// get returns an answer's status with its Location or its body, and its certificate's serial number.
func (s *serving) get(url string) (answer, serial string) {
	s.Helper()
	response, err := s.authority.browser().Get(url)
	must(s.T, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	must(s.T, err)
	if location := response.Header.Get("Location"); location != "" {
		body = []byte(location)
	}
	if response.TLS != nil {
		serial = response.TLS.PeerCertificates[0].SerialNumber.String()
	}
	return fmt.Sprintf("%d %s", response.StatusCode, body), serial
}

func (s *serving) expect(url, want string) (serial string) {
	s.Helper()
	answer, serial := s.get(url)
	if !strings.HasPrefix(answer, want) {
		s.Errorf("%s answers %q, want %q", url, answer, want)
	}
	return serial
}

// playsLocally also checks which public address invitations are given.
func (s *serving) playsLocally(public string) harness.Table {
	s.Helper()
	var about protocol.Server
	must(s.T, harness.Call(s.Context(), s.local, "/server", "", "", &about))
	if about.PublicURL != public {
		s.Errorf("the public address is %q, want %q", about.PublicURL, public)
	}
	table, err := harness.Open(s.Context(), s.local, "snakes", `{}`, 2)
	must(s.T, err)
	must(s.T, table.Control(s.Context(), s.local, `{"control":"start"}`))
	return table
}

func (s *serving) rollsOverHTTPS(table harness.Table) {
	ctx, cancel := context.WithTimeout(s.Context(), time.Minute)
	defer cancel()
	options := &websocket.DialOptions{HTTPClient: s.authority.browser(), HTTPHeader: http.Header{"Origin": {s.public}}}
	conn, _, err := websocket.Dial(ctx, s.public+"/api/v1/tables/"+table.Code+"/live", options) //nolint:bodyclose // the library closes it
	must(s.T, err)
	defer func() { _ = conn.CloseNow() }()
	must(s.T, conn.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"token":%q}`, table.Tokens[0])))
	must(s.T, conn.Write(ctx, websocket.MessageText, []byte(`{"move":"roll","id":1}`)))
	for message := []byte{}; !strings.Contains(string(message), `"type":"ack"`); {
		_, message, err = conn.Read(ctx)
		must(s.T, err)
	}
}

// otherServer stands for another program on this machine, or for another machine.
func otherServer(t *testing.T) (addr string) {
	other := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(other.Close)
	return other.Listener.Addr().String()
}

func TestADomainIsServedAndItsCertificateKept(t *testing.T) {
	w := world{http: freeAddr(t), https: freeAddr(t)}
	pebble, data := startPebble(t, w), t.TempDir()
	s := serve(t, pebble, data, w.http, w.https)
	s.says("Scan it to open " + s.public)
	first := s.expect(s.public, "200 the page")
	s.expect(s.public+"/metrics", "404")
	s.expect("http://"+w.http+"/t/ABCD?tv", "308 "+s.public+"/t/ABCD?tv")
	s.rollsOverHTTPS(s.playsLocally(s.public))
	s.stop()

	s = serve(t, pebble, data, w.http, w.https)
	s.says("Scan it to open " + s.public)
	if s.expect(s.public, "200") != first {
		t.Error("a restart got another certificate")
	}
	s.stop()

	// A power cut can leave a file empty.
	defer func(usual time.Duration) { *domain.FirstRetry = usual }(*domain.FirstRetry)
	*domain.FirstRetry = 10 * time.Millisecond
	keys, err := filepath.Glob(filepath.Join(data, "certificates", "certificates", "*", name, "*.key"))
	must(t, err)
	must(t, os.Truncate(keys[0], 0))
	s = serve(t, pebble, data, w.http, w.https)
	s.says("the stored one is damaged")
	s.says("Scan it to open " + s.public)
	s.expect(s.public, "200 the page")
}

func TestAFolderThatCannotBeWrittenIsTriedAgain(t *testing.T) {
	defer func(usual time.Duration) { *domain.FirstRetry = usual }(*domain.FirstRetry)
	*domain.FirstRetry = 10 * time.Millisecond
	w, data := world{http: freeAddr(t), https: freeAddr(t), lifetime: 30 * time.Minute}, t.TempDir()
	inTheWay := filepath.Join(data, "certificates")
	must(t, os.WriteFile(inTheWay, nil, 0o600))
	s := serve(t, startPebble(t, w), data, w.http, w.https)
	s.says("not a directory")
	must(t, os.Remove(inTheWay))
	s.says("Scan it to open " + s.public)
	s.says("renewal=true") // One that is due when it is loaded does not wait for the first check.

	// Strangers who knock are no failure of ours.
	logged := s.output.String()
	for _, hello := range []*tls.Config{{ServerName: "other.test"}, {ServerName: name, NextProtos: []string{"acme-tls/1"}}} {
		if _, err := (&tls.Dialer{Config: hello}).DialContext(t.Context(), "tcp", w.https); err == nil {
			t.Errorf("%s %v got a certificate", hello.ServerName, hello.NextProtos)
		}
	}
	s.expect("http://"+w.http+"/.well-known/acme-challenge/none", "308")
	s.stop()
	if since := strings.TrimPrefix(s.output.String(), logged); strings.Contains(since, "level=ERROR") || strings.Contains(since, "level=WARN") {
		t.Errorf("it says:\n%s", since)
	}
}

func TestACertificateIsRenewedWhileServing(t *testing.T) {
	defer func(usual time.Duration) { *domain.RenewalCheckEvery = usual }(*domain.RenewalCheckEvery)
	// A certificate is due once it has less than five checks to live.
	*domain.RenewalCheckEvery = 2 * time.Second
	w := world{http: freeAddr(t), https: freeAddr(t), lifetime: 12 * time.Second}
	s := serve(t, startPebble(t, w), t.TempDir(), w.http, w.https)
	s.says("renewal=true")
	eventually(t, s.output, func() bool {
		response, err := s.authority.browser().Get(s.public)
		return err == nil && response.Body.Close() == nil && response.TLS.PeerCertificates[0].NotBefore.After(s.gotFirstAt())
	})
}

// gotFirstAt is when the log first told of a certificate.
func (s *serving) gotFirstAt() time.Time {
	at, err := time.Parse(time.RFC3339, regexp.MustCompile(`time=(\S+) .*got a certificate`).FindStringSubmatch(s.output.String())[1])
	must(s.T, err)
	return at
}

func TestADomainThatDoesNotLeadHere(t *testing.T) {
	for want, w := range map[string]world{
		"its DNS needs an A or AAAA record": {noRecords: true, http: otherServer(t), https: otherServer(t)},
		"another server answers for it":     {http: otherServer(t), https: otherServer(t)},
	} {
		t.Run(want, func(t *testing.T) {
			plain := freeAddr(t)
			s := serve(t, startPebble(t, w), t.TempDir(), plain, freeAddr(t))
			s.says("could not get a certificate")
			if log := s.output.String(); !strings.Contains(log, want) || strings.Count(log, "level=ERROR") != 1 || strings.Contains(log, "From far away") {
				t.Errorf("it says:\n%s", log)
			}
			s.expect("http://"+plain, "503 This server has no certificate")
			s.playsLocally("")
		})
	}
}

func TestAPortThatIsTaken(t *testing.T) {
	w := world{http: otherServer(t), https: freeAddr(t)}
	pebble := startPebble(t, w)

	s := serve(t, pebble, t.TempDir(), freeAddr(t), w.http)
	s.says("--https-addr: listen tcp " + w.http + ": bind: address already in use")
	s.playsLocally("")

	s = serve(t, pebble, t.TempDir(), w.http, w.https)
	s.says("--http-addr: listen tcp " + w.http + ": bind: address already in use")
	s.says("Scan it to open " + s.public)
	s.expect(s.public, "200 the page")
}
