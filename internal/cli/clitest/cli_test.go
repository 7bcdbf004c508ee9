// Package clitest_test runs the whole program, as cmd/sobremesa does, from the scripts in testdata.
package clitest_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sobremesa-games/sobremesa"
	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sobremesa": func() { sobremesa.Main() }})
}

func TestScripts(t *testing.T) {
	s := server.New(server.Config{Games: builtin.Games(), Store: &memory.Store{}})
	listener := httptest.NewServer(s)
	t.Cleanup(func() {
		s.Close()
		listener.Close()
	})
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SERVER", listener.URL)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			for _, folder := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
				env.Setenv(folder, env.WorkDir)
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "json": oneObject, "post": post, "keep": keep},
	})
}

// status runs the program and checks its exit status: status 2 play --nonsense.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := "0"
	if err := ts.Exec("sobremesa", args[1:]...); err != nil {
		got = strings.TrimPrefix(err.Error(), "exit status ")
	}
	if got != args[0] {
		ts.Fatalf("the exit status is %s, want %s", got, args[0])
	}
}

// oneObject checks that standard output is exactly one JSON object.
func oneObject(ts *testscript.TestScript, _ bool, _ []string) {
	var object map[string]any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &object))
}

// keep sets a variable from a key of the first JSON object in a file: keep VARIABLE KEY FILE.
func keep(ts *testscript.TestScript, _ bool, args []string) {
	var object map[string]any
	ts.Check(json.NewDecoder(strings.NewReader(ts.ReadFile(args[2]))).Decode(&object))
	value, ok := object[args[1]].(string)
	if !ok {
		ts.Fatalf("%s has no %q", args[2], args[1])
	}
	ts.Setenv(args[0], value)
}

// post calls the API with $TOKEN, and leaves the answer in answer.json: post PATH BODY.
func post(ts *testscript.TestScript, _ bool, args []string) {
	request, err := http.NewRequestWithContext(context.Background(), http.MethodPost, ts.Getenv("SERVER")+"/api/v1"+args[0], strings.NewReader(args[1]))
	ts.Check(err)
	if token := ts.Getenv("TOKEN"); token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	ts.Check(err)
	answer, err := io.ReadAll(response.Body)
	ts.Check(errors.Join(err, response.Body.Close()))
	if response.StatusCode >= http.StatusBadRequest {
		ts.Fatalf("%s", answer)
	}
	ts.Check(os.WriteFile(ts.MkAbs("answer.json"), answer, 0o600))
}
