package kill

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

func until(t *testing.T, what string, done func() bool) {
	t.Helper()
	within(t, func(ctx context.Context) error {
		for !done() {
			if ctx.Err() != nil {
				return fmt.Errorf("waited in vain until %s", what)
			}
			time.Sleep(5 * time.Millisecond)
		}
		return nil
	})
}

func (n *node) health() string {
	response, err := http.Get(n.url() + "/healthz")
	must(n.t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	must(n.t, err)
	return fmt.Sprint(response.StatusCode, " ", string(body))
}

func (n *node) limitFileSize(size uint64) {
	must(n.t, unix.Prlimit(n.process.Load().PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
}

func TestHealthFailsWhileTheDiskRefusesWritesAndNothingIsLost(t *testing.T) {
	server := startNode(t, "--data", t.TempDir())
	load := startLoad(t, server.url, 4)
	within(t, load.Progress)
	server.limitFileSize(1)
	until(t, "health fails", func() bool { return strings.HasPrefix(server.health(), "503") })
	if health := server.health(); !strings.Contains(health, "writes are failing") || !strings.Contains(health, "full") {
		t.Errorf("health says %s", health)
	}
	server.limitFileSize(unix.RLIM_INFINITY)
	until(t, "health is back", func() bool { return strings.HasPrefix(server.health(), "200") })
	within(t, load.Progress)
	within(t, load.Check)
}

func TestTheCapRefusesWhatIsNew(t *testing.T) {
	server := startNode(t, "--data", t.TempDir(), "--max-storage", "1MB")
	var err error
	for n := 0; n < 50 && err == nil; n++ {
		var file bytes.Buffer
		must(t, png.Encode(&file, &image.Gray{Pix: storetest.Noise(400*400 + n), Stride: 400, Rect: image.Rect(0, 0, 400, 400)}))
		err = harness.Call(t.Context(), server.url(), "/pictures", "", file.String(), nil)
	}
	if game.Code(err) != "storage_full" || !strings.HasPrefix(server.health(), "200") {
		t.Errorf("an upload at the cap gives %v, and health %s", err, server.health())
	}
	if _, err := harness.Open(t.Context(), server.url(), "snakes", "{}", 2); game.Code(err) != "storage_full" {
		t.Errorf("a new table at the cap gives %v", err)
	}
}

// Root may write anywhere, so as root this runs the backup as nobody.
func TestABackupFromAReadOnlyFolder(t *testing.T) {
	const nobody = 65534
	must(t, os.Chmod(filepath.Dir(binary), 0o755))
	for _, c := range []struct {
		end     os.Signal
		missing string
	}{{syscall.SIGTERM, ""}, {os.Kill, ""}, {os.Kill, "sobremesa.db-shm"}} {
		data, out := t.TempDir(), t.TempDir()
		server := startNode(t, "--data", data)
		_, err := harness.Open(t.Context(), server.url(), "snakes", "{}", 2)
		must(t, err)
		_, _ = server.stop(c.end)
		files, err := os.ReadDir(data)
		must(t, err)
		for _, file := range files {
			if file.Name() == c.missing {
				must(t, os.Remove(filepath.Join(data, file.Name())))
			} else {
				must(t, os.Chmod(filepath.Join(data, file.Name()), 0o444))
			}
		}
		for dir, mode := range map[string]os.FileMode{data: 0o555, out: 0o777, filepath.Dir(out): 0o755} {
			must(t, os.Chmod(dir, mode))
		}
		backup := exec.Command(binary, "backup", filepath.Join(out, "copy.db"), "--data", data)
		if os.Geteuid() == 0 {
			backup.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		}
		if said, err := backup.CombinedOutput(); err != nil || !strings.Contains(string(said), "Every table (1)") {
			t.Errorf("after %v, without %q: %v: %s", c.end, c.missing, err, said)
		}
		must(t, os.Chmod(data, 0o755))
	}
}
