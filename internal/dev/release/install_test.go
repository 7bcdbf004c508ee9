//go:build full && unix

package release_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestGoInstallFromGitServesAGame(t *testing.T) {
	cache, repository, bin := goOffline(t), t.TempDir(), t.TempDir()
	files := run(t, checkout, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard") +
		run(t, checkout, "git", "ls-files", "-z", "--others", "web/dist")
	for name := range strings.SplitSeq(strings.TrimSuffix(files, "\x00"), "\x00") {
		from, to := filepath.Join(checkout, name), filepath.Join(repository, name)
		if info, err := os.Lstat(from); errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
			continue
		}
		must(t, os.MkdirAll(filepath.Dir(to), 0o755))
		must(t, os.WriteFile(to, []byte(read(t, from)), 0o644))
	}

	for name, value := range map[string]string{
		"GIT_CONFIG_GLOBAL": os.DevNull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_ALLOW_PROTOCOL": "file",
		"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "url.file://" + repository + ".insteadOf", "GIT_CONFIG_VALUE_0": "https://" + module,
		"GOPRIVATE": module, "GOBIN": bin,
	} {
		t.Setenv(name, value)
	}
	// A module cache of the test's own would have every dependency compiled again. So it shares
	// the usual one, under a version that nobody else has, and takes that out afterwards.
	version := fmt.Sprint("v0.0.1-test.", time.Now().UnixNano())
	t.Cleanup(func() { forget(t, cache, version) })
	run(t, repository, "git", "init", "--quiet")
	run(t, repository, "git", "add", "--all")
	run(t, repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--quiet", "--message", "Everything")
	run(t, repository, "git", "tag", version)

	run(t, bin, "go", "install", "-modcacherw", module+"/cmd/sobremesa@"+version)
	isTheProduct(t, filepath.Join(bin, "sobremesa"), version)
}

// forget removes a version from the module cache, with the clone that it came from.
func forget(t *testing.T, cache, version string) {
	downloads := filepath.Join(cache, "cache/download", module, "@v")
	paths, err := filepath.Glob(filepath.Join(downloads, version+".*"))
	must(t, err)
	clones, err := filepath.Glob(filepath.Join(cache, "cache/vcs/*.info"))
	must(t, err)
	for _, info := range clones {
		if strings.HasSuffix(read(t, info), ":https://"+module) {
			paths = append(paths, strings.TrimSuffix(info, ".info"), strings.TrimSuffix(info, "info")+"lock", info)
		}
	}
	for _, path := range append(paths, filepath.Join(downloads, "list"), filepath.Join(cache, module+"@"+version)) {
		must(t, os.RemoveAll(path))
	}
}
