package compat

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/cli"
)

func app() cli.App { return cli.App{Games: builtin.Games(), Tools: builtin.Tools()} }

// run returns what a command prints.
func run(t *testing.T, stdin []byte, args ...string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := cli.Run(t.Context(), app(), args, bytes.NewReader(stdin), &stdout, &stderr); status != 0 {
		t.Fatalf("%q ends with %d: %s%s", args, status, &stdout, &stderr)
	}
	return stdout.Bytes()
}

func TestFlags(t *testing.T) {
	var offered facts
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		offered.add("%s", cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			offered.add("%s --%s %s, by default %q", cmd.CommandPath(), f.Name, f.Value.Type(), f.DefValue)
			if f.Shorthand != "" {
				offered.add("%s -%s is --%s", cmd.CommandPath(), f.Shorthand, f.Name)
			}
		})
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit(new(app()).Root())
	checkPromises(t, "flags.txt", offered)
}

// TestEnvironment sets a variable for every flag, and sees which flags took one.
// Each command is called so that it must fail before it does anything, whether
// or not it reads them.
func TestEnvironment(t *testing.T) {
	for _, home := range []string{"HOME", "XDG_DATA_HOME", "LocalAppData"} {
		t.Setenv(home, t.TempDir())
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	missing := filepath.Join(t.TempDir(), "missing")
	variable := func(f *pflag.Flag) string {
		return "SOBREMESA_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
	}
	var offered facts
	for _, args := range [][]string{
		{"serve", "--log-format=none"}, {"serve", "--lease=0s"}, {"copy"}, {"backup", missing}, {"restore", missing},
	} {
		root := new(app()).Root()
		cmd, _, err := root.Find(args)
		must(t, err)
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			other := map[string]string{"bool": strconv.FormatBool(f.DefValue != "true"), "int": "77", "duration": "77h", "size": "77MB"}
			t.Setenv(variable(f), cmp.Or(other[f.Value.Type()], missing))
		})
		root.SetArgs(args)
		root.SetOut(io.Discard)
		root.SetErr(io.Discard)
		if root.ExecuteContext(stopped) == nil {
			t.Fatalf("%q did not fail", args)
		}
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if !f.Changed && f.Value.String() != f.DefValue {
				offered.add("%s reads --%s from %s", cmd.CommandPath(), f.Name, variable(f))
			}
		})
	}
	checkPromises(t, "environment.txt", offered)
}

func TestWhatCommandsPrintAsJSON(t *testing.T) {
	t.Parallel()
	record, pdf := filepath.Join(t.TempDir(), "game.jsonl"), filepath.Join(t.TempDir(), "set.pdf")
	var offered facts
	for _, c := range []struct {
		name string
		args []string
	}{
		{"games", []string{"games"}},
		{"play", []string{"play", "climb", "--rules=single", "--bots=easy,easy", "--auto", "--seed=1", "--record", record}},
		{"replay", []string{"replay", record}},
		{"verify", []string{"verify", record}},
		{"simulate", []string{"simulate", "snakes", "--games=3", "--seed=1"}},
		{"snakes show", []string{"snakes", "show"}},
		{"snakes analyze", []string{"snakes", "analyze"}},
		{"snakes generate", []string{"snakes", "generate", "--seed=1"}},
		{"loteria deck", []string{"loteria", "deck"}},
		{"loteria print", []string{"loteria", "print", "--count=1", "--caller=false", "--seed=1", "--out", pdf}},
		{"a refused input", []string{"replay", "-"}},
		{"a wrong usage", []string{"replay", "--no-such-flag"}},
	} {
		var stdout bytes.Buffer
		status := cli.Run(t.Context(), app(), append(c.args, "--json"), strings.NewReader(""), &stdout, io.Discard)
		var answer any
		if err := json.Unmarshal(stdout.Bytes(), &answer); err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		offered.add("%s exits with %d", c.name, status)
		offered.addKeys(c.name+" prints ", answer)
	}
	checkPromises(t, "output.txt", offered)
}

// addKeys adds the path and the type of each value in some JSON.
func (f *facts) addKeys(path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			if _, isObject := inner.(map[string]any); isObject && key == "options" {
				f.add("%s.options object", path) // games.txt has their keys
				continue
			}
			f.addKeys(path+"."+key, inner)
		}
	case []any:
		for _, item := range value {
			f.addKeys(path+"[]", item)
		}
	case float64:
		f.add("%s number", path)
	default:
		f.add("%s %T", path, value)
	}
}
