package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAZipHoldsItsFiles(t *testing.T) {
	packed, err := packZip(fstest.MapFS{"top/docs/api.md": {Data: []byte("text")}})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := fs.ReadFile(archive, "top/docs/api.md"); string(text) != "text" {
		t.Errorf("read %q: %v", text, err)
	}
}

func TestAWorkWithNoLicenceIsAnError(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{"README.md": {}, "license.go": {}}); err != nil {
		t.Fatal(err)
	}
	if _, err := readLicences([]string{folder}); err == nil || !strings.Contains(err.Error(), "no licence") {
		t.Errorf("got %v", err)
	}
}

func TestAWrongVersionOrPlatformIsNamed(t *testing.T) {
	for version, want := range map[string]string{"one two": "a version is like", "v1": "a platform is OS/ARCH"} {
		if err := (release{out: t.TempDir(), version: version}).build([]string{"linux"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
