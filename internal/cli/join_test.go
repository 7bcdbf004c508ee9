package cli_test

import (
	"bufio"
	"io"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/cli"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
)

func TestARemovedPlayerIsToldWhy(t *testing.T) {
	for _, cache := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(cache, t.TempDir())
	}
	tables := server.New(server.Config{Games: builtin.Games(), Store: &memory.Store{}})
	listener := httptest.NewServer(tables)
	defer listener.Close()
	defer tables.Close()
	var host struct{ Code, Token string }
	if err := harness.Call(t.Context(), listener.URL, "/tables", "", `{"game":"snakes"}`, &host); err != nil {
		t.Fatal(err)
	}

	notes, stderr := io.Pipe()
	go func() {
		defer func() { _ = stderr.Close() }()
		// The piped move waits for a game that never starts.
		cli.Run(t.Context(), cli.App{}, []string{"join", listener.URL + "/t/" + host.Code, "--name", "Ana"}, strings.NewReader("roll\n"), io.Discard, stderr)
	}()
	lines := bufio.NewReader(notes)
	if first, err := lines.ReadString('\n'); !strings.HasPrefix(first, "You have a seat") {
		t.Fatalf("the first note is %q (%v)", first, err)
	}
	if err := harness.Call(t.Context(), listener.URL, "/tables/"+host.Code+"/controls", host.Token, `{"control":"remove","seat":0}`, nil); err != nil {
		t.Fatal(err)
	}
	if rest, err := io.ReadAll(lines); !strings.Contains(string(rest), "no longer yours") {
		t.Errorf("then it says %q (%v)", rest, err)
	}
}
