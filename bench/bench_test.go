package main

import (
	"io"
	"math"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestOurSideRunsEveryPart(t *testing.T) {
	args := "-ours -postgres=false -repeats 1 -seconds 0.05 -scale 0.01 -soak 300ms " +
		"moves memory simulation tables hall lobby record book startup fairness stores bots soak"
	var out strings.Builder
	if err := run(t.Context(), strings.Fields(args), &out, io.Discard); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	rows := []string{saturatedRate, pacedP99, bytesPerMove, "Rolls a second, one core", hallCall, visitBytes, threadRate, "Start to first answer, ms", soakGoroutines, botMedian, bookOpening}
	if runtime.GOOS == "linux" {
		rows = append(rows, saturatedCPU, "Idle server, MiB", hallBean)
	}
	for _, row := range rows {
		if !regexp.MustCompile(`\| ` + regexp.QuoteMeta(row) + ` \| (0\.0*)?[1-9]`).MatchString(out.String()) {
			t.Errorf("no figure above 0 for %q in\n%s", row, &out)
		}
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for args, want := range map[string]string{"moves mvoes": `no part "mvoes"`, "moves -repeats 0": "above 0"} {
		if err := run(t.Context(), strings.Fields(args), io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", args, err, want)
		}
	}
}

func TestTheReportHasMediansRatiosAndVerdicts(t *testing.T) {
	var out strings.Builder
	r := &report{out: &out}
	ours := newColumn("ours")
	theirs := newColumn("theirs")
	ours.add("cost", 30, 10, 20, 1500)
	theirs.add("cost", 100)
	r.table([]*column{ours, theirs}, theirs)
	r.atMost("low", 1, 2)
	r.atLeast("high", 1, 2)
	r.atMost("unread", math.NaN(), 2)
	r.printTargets()
	for _, want := range []string{
		"| cost | 25 (10–1,500) | 100 | 0.25 |",
		"| low | at most 2 | 1 | met |",
		"| high | at least 2 | 1 | **missed** |",
		"| unread | at most 2 | n/a | not measured |",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}
