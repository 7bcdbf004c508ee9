//go:build full && unix

// These tests get the program as its users do, and run it outside the checkout.
package release_test

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

const module = "github.com/sobremesa-games/sobremesa"

var checkout, _ = filepath.Abs("../../..")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(text)
}

func run(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	var problems bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = folder, &problems
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", cmd, err, out, &problems)
	}
	return strings.TrimSpace(string(out))
}

// goOffline has the go command take modules from its own cache alone, and returns that folder.
func goOffline(t *testing.T) (cache string) {
	run(t, checkout, "go", "mod", "download") // a build leaves out the modules of other platforms
	cache = run(t, checkout, "go", "env", "GOMODCACHE")
	t.Setenv("GOPROXY", "file://"+cache+"/cache/download")
	t.Setenv("GOSUMDB", "off")
	t.Setenv("GOWORK", "off")
	return cache
}

func serve(t *testing.T, folder, binary string, flags ...string) (url string) {
	t.Chdir(folder)
	server, err := harness.Serve(binary, append(flags, "--data", t.TempDir())...)
	must(t, err)
	t.Cleanup(func() {
		if log, err := server.Stop(os.Interrupt); err != nil {
			t.Errorf("serve ended with %v: %s", err, log)
		}
	})
	return server.URL
}

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	must(t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v", url, response.Status, err)
	}
	return string(body)
}

// playsAGame loads the page, and has two players make their last listed moves until one has won.
func playsAGame(t *testing.T, url, game, options string) {
	script := regexp.MustCompile(`assets/main-\w+\.js`).FindString(get(t, url))
	if script == "" || get(t, url+"/"+script) == "" {
		t.Error("the page has no script")
	}
	table, err := harness.Open(t.Context(), url, game, options, 2)
	must(t, err)
	must(t, table.Control(t.Context(), url, `{"control":"start"}`))
	for turn := range 5000 {
		var seen struct {
			Moves   []string
			Winners []int
		}
		path, token := "/tables/"+table.Code, table.Tokens[turn%2]
		must(t, harness.Call(t.Context(), url, path, token, "", &seen))
		if len(seen.Winners) > 0 {
			return
		}
		if n := len(seen.Moves); n > 0 {
			must(t, harness.Call(t.Context(), url, path+"/moves", token, `{"move":"`+seen.Moves[n-1]+`"}`, nil))
		}
	}
	t.Error("the game does not end")
}

func isTheProduct(t *testing.T, binary, version string) {
	if got := run(t, "", binary, "--version"); got != "sobremesa version "+version {
		t.Errorf("--version prints %q, want %s", got, version)
	}
	playsAGame(t, serve(t, t.TempDir(), binary), "snakes", `{"rules":"classroom"}`)
}
