//go:build unix

package kill

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

func TestBackupAndRestoreNameADamagedTableAndKeepTheOthers(t *testing.T) {
	data, restored := t.TempDir(), t.TempDir()
	file := filepath.Join(t.TempDir(), "backup.db")
	server := startNode(t, "--data", data)
	sound, err := harness.Open(t.Context(), server.url(), "snakes", "{}", 2)
	must(t, err)
	var damaged struct{ Code string }
	must(t, harness.Call(t.Context(), server.url(), "/tables", "", `{"game":"snakes","name":"Player 1"}`, &damaged))
	_, err = server.stop(syscall.SIGTERM)
	must(t, err)
	path := filepath.Join(data, "sobremesa.db")
	stored, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, bytes.ReplaceAll(stored, []byte("Player 1"), []byte("Player 7")), 0o600))

	for _, args := range [][]string{{"backup", file, "--data", data}, {"restore", file, "--data", restored}} {
		said, err := exec.Command(binary, args...).CombinedOutput()
		if err == nil || !strings.Contains(string(said), "table "+damaged.Code) || strings.Contains(string(said), sound.Code) {
			t.Fatalf("%s: %v: %s", args[0], err, said)
		}
	}
	url := startNode(t, "--data", restored).url()
	must(t, sound.Control(t.Context(), url, `{"control":"start"}`))
	if err := harness.Call(t.Context(), url, "/tables/"+damaged.Code, "", "", nil); game.Code(err) != "table_damaged" {
		t.Errorf("the damaged table gives %v", err)
	}
}
