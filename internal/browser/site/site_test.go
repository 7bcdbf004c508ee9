package site

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestASiteReplacesOnlyItsOwnFiles(t *testing.T) {
	folder := t.TempDir()
	exists := func(name string) bool {
		_, err := os.Stat(filepath.Join(folder, name))
		return err == nil
	}
	write := func(files Files) {
		t.Helper()
		if err := CheckFolder(folder); err != nil {
			t.Fatal(err)
		}
		if err := files.Write(folder); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(folder, "CNAME"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	write(Files{"assets/old.js": nil})
	if err := os.WriteFile(filepath.Join(folder, "assets", "mine.txt"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	write(Files{"assets/new.js": nil})
	for name, want := range map[string]bool{"CNAME": true, "assets/mine.txt": true, "assets/new.js": true, "assets/old.js": false} {
		if exists(name) != want {
			t.Errorf("whether %s exists: %v", name, !want)
		}
	}
	if err := CheckFolder(filepath.Join(folder, "assets")); err == nil || !strings.Contains(err.Error(), "mine.txt") {
		t.Errorf("a folder of somebody's own files: %v", err)
	}
}

func TestWhatIsMissingIsNamed(t *testing.T) {
	if _, err := Compile(t.Context(), t.TempDir()); err == nil || !strings.Contains(err.Error(), "--source") {
		t.Errorf("with no source: %v", err)
	}
	t.Setenv("PATH", "")
	if _, err := Compile(t.Context(), "."); err == nil || !strings.Contains(err.Error(), "go.dev/dl") {
		t.Errorf("with no Go: %v", err)
	}
}

func TestTheEditionFollowsFilesAndSettings(t *testing.T) {
	page := fstest.MapFS{
		"index.html":         {Data: []byte(`<base href="/">`)},
		"assets/worker-A.js": {},
		"assets/icon-A.svg":  {Data: []byte(`<svg viewBox="0 0 1 1"/>`)},
	}
	editions := map[string]bool{}
	for _, config := range []Config{{}, {}, {Settings: Settings{Version: `"><b>`}}, {Programs: Programs{Engine: []byte{1}}}} {
		config.Page = page
		files, err := Assemble(config)
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(string(files[indexFile]), "<b>") {
			t.Error("the version became markup")
		}
		edition, _, _ := strings.Cut(string(files["service-worker.js"]), ",")
		editions[edition] = true
	}
	if len(editions) != 3 {
		t.Errorf("three different sites have the editions %v", editions)
	}
}
