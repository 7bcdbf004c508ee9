package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

type site struct {
	*testing.T
	server *Server
	store  *storetest.Faulty
	url    string
}

func serve(t *testing.T, config Config) *site {
	s := &site{T: t, store: &storetest.Faulty{Store: &memory.Store{}}}
	if config.Store != nil {
		s.store.Store = config.Store
	}
	config.Games = builtin.Games()
	config.Tools = builtin.Tools()
	config.Store = s.store
	config.Page = fstest.MapFS{
		"index.html":  {Data: []byte(`<base href="/">`)},
		"assets/a.js": {Data: bytes.Repeat([]byte("let a;"), 100)},
	}
	s.server = New(config)
	listener := httptest.NewServer(s.server)
	t.Cleanup(func() {
		s.server.Close()
		listener.Close()
	})
	s.url = listener.URL
	return s
}

func (s *site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// ask hands the server "METHOD /path" directly, with headers as name, value, name, value.
func (s *site) ask(line, body string, headers ...string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(line, " ")
	request := httptest.NewRequest(method, path, strings.NewReader(body))
	request.RemoteAddr = "127.0.0.1:1"
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	answer := httptest.NewRecorder()
	s.server.ServeHTTP(answer, request)
	return answer
}

// expect checks an answer's status and, if it is a refusal, its code.
func (s *site) expect(answer *httptest.ResponseRecorder, want string) {
	s.Helper()
	var body struct{ Error struct{ Code string } }
	_ = json.Unmarshal(answer.Body.Bytes(), &body)
	if got := strings.TrimSpace(fmt.Sprint(answer.Code, " ", body.Error.Code)); got != want {
		s.Errorf("got %s, want %s: %.300s", got, want, answer.Body)
	}
}

func (s *site) table(game, options string, seats int) harness.Table {
	s.Helper()
	table, err := harness.Open(s.Context(), s.url, game, options, seats)
	s.must(err)
	return table
}

func TestEachRefusalHasItsStatus(t *testing.T) {
	s := serve(t, Config{})
	table := s.table("climb", `{"chance":"typed","rules":"single","deal":[["r5","g2 b7"]]}`, 2)
	at := "/api/v1/tables/" + strings.ToLower(table.Code)
	ana, ben := table.Tokens[0], table.Tokens[1]
	for _, c := range []struct{ line, token, body, want string }{
		{"POST /api/v1/tables", "", ``, "400 bad_request"},
		{"POST /api/v1/tables", "", `[]`, "400 bad_request"},
		{"POST /api/v1/tables", "", `{"game":"snakes"} x`, "400 bad_request"},
		{"POST /api/v1/tables", "", `{"game":"snakes","options":3}`, "400 bad_request"},
		{"POST /api/v1/tables", "", `{"game":"chess"}`, "400 unknown_game"},
		{"POST /api/v1/tables", "", `{"game":"snakes","name":" "}`, "400 bad_name"},
		{"POST /api/v1/tables", "", `{"game":"snakes","options":{"dice":4}}`, "400 bad_option"},
		{"POST /api/v1/tables", "", `{"game":"snakes","options":{"board":{"size":9,"jumps":[[9,1]]}}}`, "400 jump_from_last"},
		{"POST /api/v1/tables", "", `{"name":"` + strings.Repeat("a", maxBody) + `"}`, "413 too_large"},
		{"GET /api/v1/tables", "", ``, "405 bad_request"},
		{"GET /api/v1/tables/NOPE", "", ``, "404 not_found"},
		{"GET /api/v1/nothing", "", ``, "404 not_found"},
		{"GET /metrics", "", ``, "404 not_found"},
		{"GET /assets/..%2Findex.html", "", ``, "404 not_found"},
		{"GET " + at, "wrong", ``, "401 unauthorized"},
		{"GET " + at + "?seat=0", ben, ``, "401 unauthorized"},
		{"GET " + at + "?seat=x", ben, ``, "400 bad_request"},
		{"GET " + at + "/live", "", ``, "400 bad_request"},
		{"POST " + at + "/seats", "", `{"name":"p1"}`, "409 name_taken"},
		{"POST " + at + "/seats", ben, `{"bot":"easy"}`, "403 not_host"},
		{"POST " + at + "/controls", ana, `{"control":"setup","options":{"deal":[["r1","r1"]]}}`, "400 bad_deal"},
		{"POST " + at + "/controls", ana, `{"control":"dance"}`, "400 bad_request"},
		{"POST " + at + "/moves", ana, `{"move":"pass"}`, "409 not_started"},
		{"POST " + at + "/start", "", ``, "401 unauthorized"},
		{"POST " + at + "/start", ben, ``, "403 not_host"},
		{"POST " + at + "/start", ana, ``, "200"},
		{"POST " + at + "/start", ana, ``, "409 already_started"},
		{"GET " + at + "/record", "", ``, "409 not_over"},
		{"POST " + at + "/moves", "", `{"move":"play r5","seat":0}`, "401 unauthorized"},
		{"POST " + at + "/moves", ben, `{"move":"play g2"}`, "409 not_your_turn"},
		{"POST " + at + "/moves", ana, `{}`, "400 bad_request"},
		{"POST " + at + "/moves", ana, `{"move":"pass","id":{}}`, "400 bad_request"},
		{"POST " + at + "/moves", ana, `{"move":"fly"}`, "400 bad_move"},
		{"POST " + at + "/moves", ana, `{"move":"pass"}`, "409 must_lead"},
		{"POST " + at + "/moves", ana, `{"move":" PLAY   R5 "}`, "200"},
		{"POST " + at + "/moves", ben, `{"move":"pass"}`, "409 game_over"},
	} {
		var headers []string
		if c.token != "" {
			headers = []string{"Authorization", "Bearer " + c.token}
		}
		s.expect(s.ask(c.line, c.body, headers...), c.want)
	}
	g, err := record.Replay{Games: builtin.Games(), Verify: true}.Read(s.ask("GET "+at+"/record", "").Body)
	s.must(err)
	if fmt.Sprint(g.Standings().Result) != "{[0 2] [1 2] [0]}" {
		t.Errorf("the record gives %v", g.Standings())
	}

	s.expect(s.ask("GET /healthz", ""), "200")
	s.store.Set(storetest.Away)
	s.expect(s.ask("GET /healthz", ""), "503 unavailable")
	s.expect(s.ask("POST /api/v1/tables", `{"game":"snakes"}`), "503 unavailable")
}

func TestThePageWorksUnderAnyPath(t *testing.T) {
	s := serve(t, Config{PublicURL: &url.URL{Scheme: "https", Host: "example.org", Path: "/games"}, Metrics: true})
	for path, base := range map[string]string{"/": "./", "/t/BCDFG": "./../", "/t/BCDFG/": "./../../", "/games/t/BCDFG": "./../", "/games/": "./"} {
		answer := s.ask("GET "+path, "")
		policy := answer.Header().Get("Content-Security-Policy")
		if answer.Body.String() != `<base href="`+base+`">` || !strings.Contains(policy, "script-src 'self';") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s is %s, under %s", path, answer.Body, policy)
		}
	}
	s.expect(s.ask("GET /games", ""), "302")
	s.expect(s.ask("GET /games/metrics", ""), "404 not_found")
	s.expect(s.ask("GET /games/games/metrics", ""), "404 not_found")
	s.expect(s.ask("GET /games/api/v1/games", ""), "200")
	asset := s.ask("GET /assets/a.js", "", "Accept-Encoding", "gzip")
	if h := asset.Header(); h.Get("Content-Encoding") != "gzip" || !strings.Contains(h.Get("Cache-Control"), "immutable") {
		t.Errorf("an asset has the headers %v", h)
	}
	s.expect(s.ask("GET /assets/a.js", "", "If-None-Match", asset.Header().Get("ETag")), "304")
}

func TestHomeAddressesAreToldOnlyAtHome(t *testing.T) {
	home := func() []string { return []string{"http://laptop.test:8080"} }
	for _, c := range []struct {
		proxies   int
		forwarded string
		told      bool
	}{{0, "", true}, {0, "192.168.1.9", false}, {1, "192.168.1.9", true}, {1, "192.168.1.9, 203.0.113.7", false}} {
		s := serve(t, Config{HomeURLs: home, TrustedProxies: c.proxies})
		if got := s.ask("GET /api/v1/server", "", "X-Forwarded-For", c.forwarded).Body.String(); strings.Contains(got, "laptop") != c.told {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestGuessingCodesIsSlowedAndPlayersBesideItPlayOn(t *testing.T) {
	s := serve(t, Config{RateLimits: true, TrustedProxies: 1})
	create := func(from string) (table struct{ Code, Token string }) {
		s.must(json.Unmarshal(s.ask("POST /api/v1/tables", `{"game":"loteria"}`, "X-Forwarded-For", from).Body.Bytes(), &table))
		return table
	}
	own, others := create(""), create("203.0.113.7")
	var last *httptest.ResponseRecorder
	for range 200 {
		last = s.ask("GET /api/v1/tables/BBBBBBBB", "")
	}
	s.expect(last, "429 too_fast")
	if last.Header().Get("Retry-After") == "" {
		t.Error("there is no Retry-After")
	}
	s.expect(s.ask("GET /api/v1/tables/"+others.Code, ""), "429 too_fast")
	s.expect(s.ask("GET /api/v1/tables/"+others.Code, "", "Authorization", "Bearer guess"), "429 too_fast")
	s.expect(s.ask("POST /api/v1/tables/"+others.Code+"/moves", `{"move":"x","id":{}}`, "Authorization", "Bearer guess"), "429 too_fast")
	s.expect(s.ask("GET /api/v1/tables/"+others.Code, "", "Authorization", "Bearer "+others.Token), "200")
	s.expect(s.ask("GET /api/v1/tables/BBBBBBBB", "", "X-Forwarded-For", "203.0.113.8"), "404 not_found")
	for phone := range 1000 {
		s.expect(s.ask("GET /api/v1/games", ""), "200")
		s.expect(s.ask("POST /api/v1/tables/"+own.Code+"/seats", fmt.Sprintf(`{"name":"Guest %d"}`, phone)), "201")
	}
}

func TestForwardingHeadersAreBelievedOnlyWhenTold(t *testing.T) {
	for proxies, want := range []string{"429 too_fast", "201"} {
		s := serve(t, Config{RateLimits: true, TrustedProxies: proxies})
		var worst *httptest.ResponseRecorder
		for n := range 200 {
			if answer := s.ask("POST /api/v1/tables", `{"game":"snakes"}`, "X-Forwarded-For", fmt.Sprint("203.0.113.", n)); worst == nil || answer.Code > worst.Code {
				worst = answer
			}
		}
		s.expect(worst, want)
	}
}

func TestMetricsCountAndNameNoTable(t *testing.T) {
	s := serve(t, Config{Metrics: true})
	table := s.table("snakes", `{}`, 1)
	s.ask("POST /api/v1/tables/"+table.Code+"/start", "")
	text := s.ask("GET /metrics", "").Body.String()
	for _, want := range []string{"sobremesa_tables 1", "sobremesa_tables_opened_total 1", `sobremesa_refusals_total{status="401"} 1`} {
		if !strings.Contains(text, want) || strings.Contains(text, table.Code) {
			t.Errorf("the metrics lack %s, or name the table:\n%s", want, text)
		}
	}
	// Dashboards are built on these, so none may go or change its type.
	for _, promised := range []string{
		"tables gauge", "connections gauge", "tables_opened_total counter", "lines_total counter",
		"store_failures_total counter", "crashes_total counter", "refusals_total counter",
	} {
		if !strings.Contains(text, "# TYPE sobremesa_"+promised+"\n") {
			t.Errorf("the metrics lack %s", promised)
		}
	}
}

func TestABodyOfUnknownLengthIsCutOffAtTheLimit(t *testing.T) {
	s := serve(t, Config{})
	body := &io.LimitedReader{R: strings.NewReader(strings.Repeat(" ", 4*maxBody)), N: 4 * maxBody}
	answer := httptest.NewRecorder()
	s.server.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/api/v1/tables", body))
	s.expect(answer, "413 too_large")
	if body.N < 2*maxBody || !strings.Contains(answer.Body.String(), "1 MiB") {
		t.Errorf("%d bytes were left unread: %s", body.N, answer.Body)
	}
}
