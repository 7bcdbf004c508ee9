//go:build full

package clitest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

// terminal is a tmux server of the test's own, with one window.
type terminal struct {
	t   *testing.T
	dir string
}

func (term terminal) tmux(args ...string) string {
	term.t.Helper()
	// The socket's path is relative, because it may not be long.
	cmd := exec.Command("tmux", append([]string{"-S", "./socket", "-f", os.DevNull, "-u"}, args...)...)
	cmd.Dir = term.dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		term.t.Fatalf("tmux %q: %v: %s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (term terminal) waitFor(text string) string {
	term.t.Helper()
	var screen string
	for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		screen = term.tmux("capture-pane", "-p")
		if strings.Contains(screen, text) {
			return screen
		}
	}
	term.t.Fatalf("the screen never shows %q:\n%s", text, screen)
	return ""
}

func (term terminal) modes() string {
	return term.tmux("display-message", "-p", "alternate=#{alternate_on} cursor=#{cursor_flag} mouse=#{mouse_any_flag} keypad=#{keypad_flag}")
}

func TestCtrlCLeavesTheTerminalAsItWas(t *testing.T) {
	term := terminal{t, t.TempDir()}
	if _, err := harness.Build(term.dir); err != nil {
		t.Fatal(err)
	}
	const script = `stty -g >before; echo earlier; read go
		./sobremesa play snakes --players Ana,Ben; status=$?
		stty -g >after; echo "status $status."; read next
		trap : INT; ./sobremesa play snakes --json >result; echo "then $?."; read end`
	term.tmux("new-session", "-d", "-x", "100", "-y", "30", "sh", "-c", script)
	t.Cleanup(func() { term.tmux("kill-server") })
	term.waitFor("earlier")
	before := term.modes()

	term.tmux("send-keys", "Enter")
	term.waitFor("Snakes and Ladders")
	if during := term.modes(); !strings.HasPrefix(during, "alternate=1 cursor=0") {
		t.Errorf("in the game, the terminal has %s", during)
	}

	term.tmux("send-keys", "C-c")
	screen := term.waitFor("status ")
	if !strings.HasPrefix(screen, "earlier") || !strings.Contains(screen, "Ana") || !strings.Contains(screen, "status 0.") {
		t.Errorf("want what was there, the standings and status 0:\n%s", screen)
	}
	if after := term.modes(); after != before {
		t.Errorf("the terminal had %s, and has %s", before, after)
	}
	if had, has := term.read("before"), term.read("after"); had == "" || has != had {
		t.Errorf("stty said %q, and says %q", had, has)
	}

	// A line at a time, Ctrl-C is a signal, and the result is still given.
	term.tmux("send-keys", "Enter")
	term.waitFor("press Enter to roll")
	term.tmux("send-keys", "C-c")
	if screen := term.waitFor("then "); !strings.Contains(screen, "then 0.") || !strings.HasPrefix(term.read("result"), `{"over":false,`) {
		t.Errorf("the result is %q, after:\n%s", term.read("result"), screen)
	}
}

func (term terminal) read(name string) string {
	term.t.Helper()
	data, err := os.ReadFile(filepath.Join(term.dir, name))
	if err != nil {
		term.t.Fatal(err)
	}
	return string(data)
}
