package tunnel

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// startTimeout allows for the 15 seconds that cloudflared gives a request for an address, and 15 more to connect.
var startTimeout = 35 * time.Second

var (
	errTimeout = errors.New("timeout")
	errDropped = errors.New("dropped")
)

// findProgram returns "" if cloudflared is not installed.
func findProgram() string {
	names := []string{"cloudflared"}
	// Windows's installer adds its folder to the PATH only of programs that start later.
	if folder := os.Getenv("ProgramFiles(x86)"); folder != "" {
		names = append(names, filepath.Join(folder, "cloudflared", "cloudflared"))
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func command(ctx context.Context, program, origin string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, "tunnel",
		// The rules in the user's own configuration would win over --url, and publish other services.
		"--config", os.DevNull,
		"--no-autoupdate",
		// Its default is QUIC, and many networks block UDP.
		"--protocol", "http2",
		"--url", origin)
	// Each of its flags is a variable too, and one such as TUNNEL_LOGLEVEL would hide the address.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "TUNNEL_") })
	cmd.WaitDelay = time.Second
	tieToServer(cmd)
	return cmd
}

// run reports on cloudflared until it has ended, and returns why it did.
func run(ctx context.Context, origin string, report func(protocol.Tunnel)) (cause string) {
	// Linux ties a child to the thread that started it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	program := findProgram()
	if program == "" {
		return "cloudflared is no longer installed"
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	log := &output{report: report, dropped: func() { cancel(errDropped) }, state: protocol.TunnelStarting}
	timeout := time.AfterFunc(startTimeout, func() {
		if !log.settle() {
			cancel(errTimeout)
		}
	})
	defer timeout.Stop()

	cmd := command(ctx, program, origin)
	cmd.Stdout, cmd.Stderr = log, log
	err := cmd.Run()
	complaint := log.end()
	switch {
	case errors.Is(context.Cause(ctx), errDropped):
		return "Cloudflare has dropped the link, as it does after this computer has slept or been offline"
	case errors.Is(context.Cause(ctx), errTimeout):
		cause = fmt.Sprintf("cloudflared did not connect within %.0f seconds", startTimeout.Seconds())
	case cmd.ProcessState == nil:
		cause = fmt.Sprint("cloudflared could not be started: ", err)
	default:
		cause = fmt.Sprintf("cloudflared ended (%s)", cmd.ProcessState)
	}
	if complaint != "" {
		cause += ": " + complaint
	}
	return cause
}
