package server

import (
	"bytes"
	"context"
	"crypto/tls"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/server/cluster"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
)

// elsewhere is a store whose every table another node holds.
type elsewhere struct {
	memory.Store
	owner store.ElsewhereError
	asked atomic.Int64
}

func (e *elsewhere) Open(context.Context, string) (store.Log, error) {
	e.asked.Add(1)
	return nil, &e.owner
}

// pair is a node that holds a table, and one in front that passes requests on to it.
type pair struct {
	*site
	link  *httptest.Server
	store *elsewhere
	table harness.Table
	// expire ends the owner's lease.
	expire func()
}

func newPair(t *testing.T, config Config) (p pair) {
	owner := serve(t, Config{})
	var err error
	config.LinkTLS, err = cluster.TLS([]byte("secret"))
	owner.must(err)
	p.link = httptest.NewUnstartedServer(owner.server.Link())
	p.link.Listener = tls.NewListener(p.link.Listener, config.LinkTLS)
	p.link.Start()
	t.Cleanup(p.link.Close)
	p.store = &elsewhere{owner: store.ElsewhereError{Addr: p.link.Listener.Addr().String()}}
	p.store.owner.Alive, p.expire = context.WithCancel(t.Context())
	config.Store = p.store
	p.site, p.table = serve(t, config), owner.table("snakes", `{}`, 1)
	return p
}

func TestARequestIsPassedToTheOwner(t *testing.T) {
	var log bytes.Buffer
	p := newPair(t, Config{Log: slog.New(slog.NewTextHandler(&log, nil))})
	at := "/api/v1/tables/" + p.table.Code
	p.expect(p.ask("POST "+at+"/start", "{}", "Authorization", "Bearer "+p.table.Tokens[0], "Expect", "100-continue"), "200")
	p.expect(p.ask("POST "+at+"/seats", strings.Repeat(" ", 8*maxBody)), "413 too_large")

	p.link.Close()
	for range 2 {
		p.expect(p.ask("GET "+at, ""), "503 unavailable")
	}
	if !strings.Contains(log.String(), "node_addr="+p.store.owner.Addr) {
		t.Errorf("the log does not name the node that is down: %s", &log)
	}
}

func TestAGuesserIsRefusedBeforeTheStoreIsAsked(t *testing.T) {
	p := newPair(t, Config{RateLimits: true})
	_ = p.server.guard.visit(parseAddr("127.0.0.1"), func(v *visitor) error {
		v.limiter(wrongCodes).ReserveN(time.Now(), limits[wrongCodes].burst) // in debt, however slow the test
		return nil
	})
	p.expect(p.ask("GET /api/v1/tables/"+p.table.Code, ""), "429 too_fast")
	if p.store.asked.Load() != 0 {
		t.Error("the store was asked")
	}
	p.expect(p.ask("GET /api/v1/tables/"+p.table.Code, "", "Authorization", "Bearer "+p.table.Tokens[0]), "200")
}

func TestAPassedSocketIsLetGoWhenTheOwnerHangsUpOnASilentClient(t *testing.T) {
	p := newPair(t, Config{})
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, p.url+"/api/v1/tables/"+p.table.Code+"/live", nil)
	p.must(err)
	request.Header = http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"}, "Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
	}
	answer, err := http.DefaultClient.Do(request)
	p.must(err)
	defer func() { _ = answer.Body.Close() }()
	const maskedClose = "\x88\x80\x00\x00\x00\x00"
	_, err = io.WriteString(answer.Body.(io.Writer), maskedClose)
	p.must(err)
	p.awaitNoSockets()
}

func TestAPassedSocketEndsWithTheOwnersLease(t *testing.T) {
	p := newPair(t, Config{})
	conn, err := harness.Dial(t.Context(), p.url, p.table.Code, "")
	p.must(err)
	defer func() { _ = conn.CloseNow() }()
	if _, first, err := conn.Read(t.Context()); err != nil || !bytes.Contains(first, []byte(p.table.Code)) {
		t.Fatalf("the first message is %s: %v", first, err)
	}
	p.expire()
	p.awaitNoSockets()
}

func (s *site) awaitNoSockets() {
	s.Helper()
	for end := time.Now().Add(time.Minute); s.server.sockets.Load() > 0; time.Sleep(time.Millisecond) {
		if time.Now().After(end) {
			s.Fatal("the socket is still counted")
		}
	}
}
