//go:build unix

package kill

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

var (
	kills = flag.Int("kills", 5, "how many faults to cause")
	pause = flag.Duration("pause", 0, "how long a player waits before each move")
	seed  = flag.Uint64("seed", 1, "the seed of their moments and of the moves")

	binary string
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "sobremesa-kill")
	if err == nil {
		binary, err = harness.Build(dir)
	}
	status := 1
	if err == nil {
		status = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, err)
	}
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// node is a server that a test stops and starts.
type node struct {
	t       *testing.T
	flags   []string
	process atomic.Pointer[harness.Process]
}

func startNode(t *testing.T, flags ...string) *node {
	n := &node{t: t, flags: flags}
	n.start()
	t.Cleanup(func() { _, _ = n.stop(os.Kill) })
	return n
}

func (n *node) start() {
	process, err := harness.Serve(binary, n.flags...)
	must(n.t, err)
	n.process.Store(process)
}

func (n *node) stop(signal os.Signal) (string, error) { return n.process.Load().Stop(signal) }

func (n *node) url() string { return n.process.Load().URL }

func startLoad(t *testing.T, url func() string, tables int) *Load {
	load, err := Start(t.Context(), url, tables, *seed, *pause)
	must(t, err)
	t.Cleanup(load.Stop)
	return load
}

// within bounds a wait that only a fault makes long.
func within(t *testing.T, wait func(context.Context) error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	must(t, wait(ctx))
}

func TestKillingTheServerLosesAndDoublesNothing(t *testing.T) {
	server := startNode(t, "--data", t.TempDir())
	load := startLoad(t, server.url, 20)
	random := rand.New(rand.NewPCG(*seed, 0))
	for range *kills {
		within(t, load.Progress)
		time.Sleep(time.Duration(random.IntN(150_000)) * time.Microsecond)
		_, _ = server.stop(os.Kill)
		server.start()
	}
	within(t, load.Check)
	t.Logf("%d kills, %d moves: 0 lost, 0 doubled", *kills, load.Acked.Load())
}

func TestACleanStopAndARestoredBackup(t *testing.T) {
	data, restored := t.TempDir(), t.TempDir()
	file := filepath.Join(t.TempDir(), "backup.db")
	server := startNode(t, "--data", data)
	load := startLoad(t, server.url, 6)
	within(t, load.Progress)
	table := load.tables[0]
	seen := table.highestSeen()
	for _, args := range [][]string{{"backup", file, "--data", data}, {"restore", file, "--data", restored}} {
		if out, err := exec.Command(binary, args...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", args[0], err, out)
		}
	}
	var snapshot struct{ Seq int }
	must(t, harness.Call(t.Context(), startNode(t, "--data", restored).url(), "/tables/"+table.Code, table.Tokens[0], "", &snapshot))
	if snapshot.Seq < seen {
		t.Errorf("the backup ends at seq %d, and %d was seen before it was taken", snapshot.Seq, seen)
	}

	log, err := server.stop(syscall.SIGTERM)
	if err != nil || !strings.Contains(log, "stopping") || strings.Contains(log, table.Tokens[0]) {
		t.Errorf("on SIGTERM the server ended with %v, and logged:\n%s", err, log)
	}
	server.start()
	within(t, load.Progress)
	within(t, load.Check)
}
