package tunnel

import (
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// TestMain puts a stand-in first on the PATH, so no test can start the real cloudflared.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"cloudflared": standIn}) }

const (
	origin  = "http://127.0.0.1:1"
	address = "https://four-quiet-test-words.trycloudflare.com"

	stamp     = "2026-01-01T20:00:00Z "
	preamble  = stamp + "ERR " + emptyConfig + "\n" + stamp + "INF Terms (https://www.cloudflare.com/website-terms/)\n"
	box       = preamble + stamp + "INF +----+\n" + stamp + "INF |  " + address + "    |\n" + stamp + "INF +----+\n"
	success   = stamp + "INF Registered tunnel connection connIndex=0 protocol=http2\n"
	edgeError = stamp + `ERR Unable to establish connection with Cloudflare edge error="i/o timeout"` + "\n" + stamp + "INF Retrying connection in up to 2s\n"
	notFound  = stamp + `ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"` + "\n" + stamp + "INF Retrying connection in up to 2s\n"
)

// standIn prints $PRINTS. Then it fails if $FAILS is set, and otherwise stays.
func standIn() {
	want := []string{"tunnel", "--config", os.DevNull, "--no-autoupdate", "--protocol", "http2", "--url", origin}
	if !slices.Equal(os.Args[1:], want) || os.Getenv("TUNNEL_LOGLEVEL") != "" {
		fmt.Fprintln(os.Stderr, "called wrongly:", os.Args)
		os.Exit(2)
	}
	fmt.Fprint(os.Stderr, os.Getenv("PRINTS"))
	if os.Getenv("FAILS") != "" {
		os.Exit(1)
	}
	time.Sleep(2 * time.Minute)
}

// newTunnel also returns how often it has started.
func newTunnel(t *testing.T, prints string) (*Tunnel, *int) {
	t.Setenv("PRINTS", prints)
	t.Setenv("TUNNEL_LOGLEVEL", "fatal")
	starts := new(int)
	tunnel := New(func() (string, error) { *starts++; return origin, nil }, slog.New(slog.DiscardHandler))
	t.Cleanup(tunnel.Close)
	return tunnel, starts
}

func await(t *testing.T, tunnel *Tunnel, state protocol.TunnelState) protocol.Tunnel {
	t.Helper()
	for end := time.Now().Add(time.Minute); tunnel.Status().State != state; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("it is %+v, want %s", tunnel.Status(), state)
		}
	}
	return tunnel.Status()
}

func TestManyTapsStartOneTunnel(t *testing.T) {
	tunnel, starts := newTunnel(t, box+success)
	var taps sync.WaitGroup
	for range 5 {
		taps.Go(tunnel.Start)
	}
	taps.Wait()
	if status := await(t, tunnel, protocol.TunnelOn); status.URL != address || *starts != 1 {
		t.Errorf("after %d starts it is %+v", *starts, status)
	}
	tunnel.Stop()
	if status := tunnel.Status(); status.State != protocol.TunnelOff || status.URL != "" {
		t.Errorf("once stopped it is %+v", status)
	}
	tunnel.Close()
	tunnel.Start()
	if *starts != 1 {
		t.Error("it started after it was closed")
	}
}

func TestATunnelThatDiesNamesTheCauseAndCanStartAgain(t *testing.T) {
	const refusal = `failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host`
	for prints, want := range map[string]string{
		preamble + refusal:        "cloudflared ended (exit status 1): " + refusal,
		box + edgeError + success: "cloudflared ended (exit status 1)",
		"\x1b[2Jbad\n":            "cloudflared ended (exit status 1): \uFFFD[2Jbad",
	} {
		tunnel, _ := newTunnel(t, prints)
		t.Setenv("FAILS", "yes")
		tunnel.Start()
		if status := await(t, tunnel, protocol.TunnelFailed); status.Cause != want || status.URL != "" {
			t.Errorf("got %+v, want %s", status, want)
		}
		t.Setenv("FAILS", "")
		t.Setenv("PRINTS", box+success)
		tunnel.Start()
		await(t, tunnel, protocol.TunnelOn)
	}
}

func TestATunnelThatNeverConnectsIsGivenUp(t *testing.T) {
	defer func(usual time.Duration) { startTimeout = usual }(startTimeout)
	startTimeout = 100 * time.Millisecond
	tunnel, _ := newTunnel(t, preamble)
	tunnel.Start()
	if cause := await(t, tunnel, protocol.TunnelFailed).Cause; !strings.Contains(cause, "did not connect") {
		t.Errorf("the cause is %q", cause)
	}
}

func TestATunnelThatCloudflareHasDroppedIsGivenUp(t *testing.T) {
	tunnel, _ := newTunnel(t, box+success+edgeError+notFound)
	tunnel.Start()
	if status := await(t, tunnel, protocol.TunnelFailed); !strings.Contains(status.Cause, "dropped the link") || status.URL != "" {
		t.Errorf("it is %+v", status)
	}
}

func TestAMissingProgramIsNoticedAndSoIsItsArrival(t *testing.T) {
	tunnel, starts := newTunnel(t, "")
	installed := os.Getenv("PATH")
	t.Setenv("PATH", t.TempDir())
	t.Setenv("ProgramFiles(x86)", "")
	tunnel.Start()
	if status := tunnel.Status(); status.State != protocol.TunnelMissing || *starts != 0 {
		t.Errorf("it is %+v", status)
	}
	t.Setenv("PATH", installed)
	await(t, tunnel, protocol.TunnelOff)
}

func TestWhatTheOutputMeans(t *testing.T) {
	for _, c := range []struct {
		name, prints, want string
		started            bool
	}{
		{"no address", preamble, "", false},
		{"no connection", box + edgeError, "", false},
		{"a success in other words", box + stamp + "INF Connected\n", "on", true},
		{"a slow start", box + edgeError + success, "on", true},
		{"a new tunnel that the edge does not know yet", box + notFound + notFound + success, "on", true},
		{"a lost connection", box + success + edgeError + success, "on reconnecting(Unable) on", true},
		{"a line with no end", box + strings.Repeat("x", 1<<16) + "\n" + success, "on", true},
	} {
		var states []string
		dropped := func() { states = append(states, "dropped") }
		o := &output{state: protocol.TunnelStarting, dropped: dropped, report: func(status protocol.Tunnel) {
			state := string(status.State)
			if word, _, found := strings.Cut(status.Cause, " "); found {
				state += "(" + word + ")"
			}
			states = append(states, state)
		}}
		for part := range slices.Chunk([]byte(c.prints), 7) {
			_, _ = o.Write(part)
		}
		if started := o.settle(); started != c.started || strings.Join(states, " ") != c.want || cap(o.line) > 4*longestLine {
			t.Errorf("%s: started is %t after %q, with a buffer of %d", c.name, started, states, cap(o.line))
		}
	}
}

// FuzzOutput holds that what is reported does not depend on how the pipe cut the
// text, that a link leads only to Cloudflare's domain, and that a cause is one harmless line.
func FuzzOutput(f *testing.F) {
	f.Add(box+success+edgeError+success, uint8(6))
	f.Add(box+notFound+success+edgeError+notFound+"\x1b[2J", uint8(0))
	f.Fuzz(func(t *testing.T, prints string, cut uint8) {
		follow := func(partSize int) (told []protocol.Tunnel) {
			o := &output{state: protocol.TunnelStarting, dropped: func() {}, report: func(status protocol.Tunnel) { told = append(told, status) }}
			for part := range slices.Chunk([]byte(prints), partSize) {
				_, _ = o.Write(part)
			}
			return append(told, protocol.Tunnel{State: protocol.TunnelFailed, Cause: o.end()})
		}
		told := follow(len(prints) + 1)
		if inParts := follow(int(cut) + 1); !slices.Equal(inParts, told) {
			t.Errorf("whole it tells %+v, and in parts %+v", told, inParts)
		}
		for _, status := range told {
			link, err := url.Parse(status.URL)
			if status.State != protocol.TunnelFailed && (err != nil || !strings.HasSuffix(link.Host, ".trycloudflare.com")) {
				t.Errorf("the link is %q", status.URL)
			}
			if status.Cause != text.Safe(status.Cause) || utf8.RuneCountInString(status.Cause) > longestLine {
				t.Errorf("the cause is %q", status.Cause)
			}
		}
	})
}
