package compat

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var recordAdditions = flag.Bool("record", false, "add what is new to testdata/*.txt")

// checkPromises holds what the product offers now, one fact a line, to a recorded list.
func checkPromises(t *testing.T, file string, offered []string) {
	t.Helper()
	path := filepath.Join("testdata", file)
	data, err := os.ReadFile(path)
	if err != nil && (!*recordAdditions || !os.IsNotExist(err)) {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	broken, added := missingFrom(offered, recorded), missingFrom(recorded, offered)
	switch {
	case len(broken) > 0:
		t.Errorf("%s promises these, which are gone or changed. Put them back: see docs/compatibility.md\n%s\nNew are:\n%s",
			path, strings.Join(broken, "\n"), strings.Join(added, "\n"))
	case *recordAdditions:
		all := slices.Compact(slices.Sorted(slices.Values(offered)))
		must(t, os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644))
	case len(added) > 0:
		t.Errorf("%s lacks these. If they are to be promised for good, run: go test ./internal/dev/compat -record\n%s",
			path, strings.Join(added, "\n"))
	}
}

func missingFrom(list, wanted []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(line string) bool { return slices.Contains(list, line) })
}

// facts gathers what is offered.
type facts []string

func (f *facts) add(format string, args ...any) { *f = append(*f, fmt.Sprintf(format, args...)) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
