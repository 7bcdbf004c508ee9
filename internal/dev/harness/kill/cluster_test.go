//go:build full && unix

package kill

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

var lease = flag.Duration("lease", 2*time.Second, "the nodes' lease")

// cluster is three nodes, each with a link of its own to one database.
type cluster struct {
	postgres *harness.Postgres
	database string
	nodes    []*node
	links    []*harness.Proxy
}

func newCluster(t *testing.T) *cluster {
	postgres, err := harness.StartPostgres()
	must(t, err)
	t.Cleanup(func() { must(t, postgres.Stop()) })
	database, err := postgres.NewDatabase(t.Context())
	must(t, err)
	return &cluster{postgres: postgres, database: database}
}

func (c *cluster) start(t *testing.T, lease time.Duration) {
	for range 3 {
		link, err := harness.StartProxy(c.postgres.Addr, 0)
		must(t, err)
		t.Cleanup(link.Close)
		c.links = append(c.links, link)
		c.nodes = append(c.nodes, startNode(t, "--database", strings.Replace(c.database, c.postgres.Addr, link.Addr, 1), "--lease", lease.String(), "--metrics"))
	}
}

// anyNode is a load balancer with no memory and no health check.
func (c *cluster) anyNode() string { return c.nodes[rand.IntN(len(c.nodes))].url() }

var tablesHeld = regexp.MustCompile(`(?m)^sobremesa_tables (\d+)`)

// busiest is the node with most tables, since a fault in an idle one proves nothing.
func (c *cluster) busiest(t *testing.T) int {
	var held []int
	for _, n := range c.nodes {
		answer, err := http.Get(n.url() + "/metrics")
		must(t, err)
		text, err := io.ReadAll(answer.Body)
		must(t, errors.Join(err, answer.Body.Close()))
		count, err := strconv.Atoi(string(tablesHeld.FindSubmatch(text)[1]))
		must(t, err)
		held = append(held, count)
	}
	return slices.Index(held, slices.Max(held))
}

func TestFaultsInAClusterLoseAndDoubleNothing(t *testing.T) {
	c := newCluster(t)
	c.start(t, *lease)
	load := startLoad(t, c.anyNode, 12)
	random := rand.New(rand.NewPCG(*seed, 1))
	// outlast returns once every table plays on, and the lease is certainly over.
	outlast := func() {
		over := time.After(*lease + *lease/10)
		within(t, load.Progress)
		<-over
	}
	faults := []struct {
		name  string
		cause func(victim int) (mend func())
	}{
		{"SIGKILL", func(i int) func() { _, _ = c.nodes[i].stop(os.Kill); return c.nodes[i].start }},
		{"SIGSTOP", func(i int) func() {
			must(t, c.nodes[i].process.Load().Signal(syscall.SIGSTOP))
			return func() { outlast(); must(t, c.nodes[i].process.Load().Signal(syscall.SIGCONT)) }
		}},
		{"cut link", func(i int) func() { c.links[i].Toggle(); return func() { outlast(); c.links[i].Toggle() } }},
		{"database crash", func(int) func() { must(t, c.postgres.Restart()); return func() {} }},
		{"SIGTERM", func(i int) func() { _, _ = c.nodes[i].stop(syscall.SIGTERM); return c.nodes[i].start }},
	}
	stalls := map[string][]time.Duration{}
	for n := range *kills {
		within(t, load.Progress)
		time.Sleep(time.Duration(random.IntN(150_000)) * time.Microsecond)
		victim := c.busiest(t)
		fault, began := faults[n%len(faults)], time.Now()
		mend := fault.cause(victim)
		// The first may be satisfied by a move that was already on its way.
		within(t, load.Progress)
		within(t, load.Progress)
		stalls[fault.name] = append(stalls[fault.name], time.Since(began).Round(10*time.Millisecond))
		mend()
	}
	within(t, c.healthy)
	within(t, load.Check)
	t.Logf("%d faults, %d moves: 0 lost, 0 doubled, one history for each table", *kills, load.Acked.Load())
	for _, fault := range faults {
		if times := slices.Sorted(slices.Values(stalls[fault.name])); len(times) > 0 {
			t.Logf("%s: every table played on after %v (median), %v (worst)", fault.name, times[len(times)/2], times[len(times)-1])
		}
	}
}

func (c *cluster) healthy(ctx context.Context) error {
	for _, n := range c.nodes {
		for ; ; time.Sleep(retry) {
			if err := harness.Call(ctx, n.url(), "/tables/BBBBBBBB", "", "", nil); game.Code(err) == "not_found" {
				break
			} else if ctx.Err() != nil {
				return err
			}
		}
	}
	return nil
}

func TestACopiedTablePlaysOnFromEveryNodeWithItsBotsAndPictures(t *testing.T) {
	data := t.TempDir()
	single := startNode(t, "--data", data)
	var file bytes.Buffer
	var uploaded struct{ Picture string }
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 9, 9))))
	must(t, harness.Call(t.Context(), single.url(), "/pictures", "", file.String(), &uploaded))
	table, err := harness.Open(t.Context(), single.url(), "snakes", `{"chance":"typed","rules":"plain"}`, 1)
	must(t, err)
	at := "/tables/" + table.Code
	must(t, harness.Call(t.Context(), single.url(), at+"/seats", table.Tokens[0], `{"bot":"easy"}`, nil))
	must(t, table.Control(t.Context(), single.url(), `{"control":"start"}`))
	_, _ = single.stop(os.Kill)

	c := newCluster(t)
	out, err := exec.Command(binary, "copy", "--data", data, "--database", c.database).CombinedOutput()
	if err != nil || !strings.Contains(string(out), "Each reads back the same") {
		t.Fatalf("copy: %v: %s", err, out)
	}
	// With such a lease, only a handover lets the table go on.
	c.start(t, time.Hour)
	for i, n := range c.nodes {
		must(t, harness.Call(t.Context(), n.url(), "/pictures/"+uploaded.Picture, "", "", nil))
		// The first to be asked holds the table, so node 2 does, and then hands it over.
		if err := harness.Call(t.Context(), c.nodes[2].url(), at, "wrong", "", nil); game.Code(err) != "unauthorized" {
			t.Errorf("a wrong token: %v", err)
		}
		within(t, func(ctx context.Context) error {
			for {
				err := harness.Call(ctx, n.url(), at+"/moves", table.Tokens[0], `{"move":"roll 2"}`, nil)
				if game.Code(err) != "not_your_turn" {
					return err
				}
				time.Sleep(retry) // the bot's turn
			}
		})
		if i < 2 {
			_, err := c.nodes[2].stop(syscall.SIGTERM)
			must(t, err)
			c.nodes[2].start()
		}
	}
	var snapshot struct{ Scores []int }
	must(t, harness.Call(t.Context(), c.anyNode(), at, "", "", &snapshot))
	if snapshot.Scores[0] != 6 || snapshot.Scores[1] == 0 {
		t.Errorf("the scores are %v", snapshot.Scores)
	}
}
