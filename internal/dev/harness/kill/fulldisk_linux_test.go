//go:build full

package kill

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

// onSmallDisk is a program that mounts a 3 MB disk where only it can see it,
// runs a shell command there, and then becomes Sobremesa.
func onSmallDisk(t *testing.T, disk, first string) string {
	program := filepath.Join(t.TempDir(), "on-small-disk")
	script := fmt.Sprintf(`#!/bin/sh
exec unshare --map-root-user --mount sh -c 'mount -t tmpfs -o size=3m none "%s" && cd "%[1]s" || exit; %s; exec "%s" "$@"' sh "$@"
`, disk, first, binary)
	must(t, os.WriteFile(program, []byte(script), 0o700))
	return program
}

func TestAFullDiskIsCalledAFullDisk(t *testing.T) {
	const fill = "cat /dev/zero > ballast 2> /dev/null"
	disk, data := t.TempDir(), t.TempDir()
	_, err := startNode(t, "--data", data).stop(syscall.SIGTERM)
	must(t, err)
	for _, c := range []struct{ first, command string }{
		{fill, "serve --addr 127.0.0.1:0 --data ."},
		{"cp " + data + "/* .; " + fill, "serve --addr 127.0.0.1:0 --data ."},
		{fill, "backup copy.db --data " + data},
		{fill, "restore " + data + "/sobremesa.db --data ."},
	} {
		said, err := exec.CommandContext(t.Context(), onSmallDisk(t, disk, c.first), strings.Fields(c.command)...).CombinedOutput()
		if err == nil || !strings.Contains(string(said), "the disk is full") {
			t.Errorf("%s: %v: %s", c.command, err, said)
		}
	}

	process, err := harness.Serve(onSmallDisk(t, disk, "head -c 2500k /dev/zero > ballast"), "--data", ".")
	must(t, err)
	server := &node{t: t}
	server.process.Store(process)
	t.Cleanup(func() { _, _ = server.stop(os.Kill) })
	until(t, "the disk is full", func() bool {
		_, err := harness.Open(t.Context(), server.url(), "snakes", "{}", 2)
		return err != nil
	})
	if health := server.health(); !strings.HasPrefix(health, "503") || !strings.Contains(health, "the disk is full") {
		t.Errorf("health says %s", health)
	}
	inside := fmt.Sprint("/proc/", process.PID(), "/cwd/")
	must(t, os.Remove(inside+"ballast"))
	until(t, "health is back", func() bool { return strings.HasPrefix(server.health(), "200") })
	_, err = harness.Open(t.Context(), server.url(), "snakes", "{}", 2)
	must(t, err)
}
