package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// listFile names the files that the last run wrote, which alone the next may delete.
const listFile = "sobremesa-files.txt"

// CheckFolder refuses a folder in which a site would overwrite somebody's own files.
func CheckFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == listFile }) {
		return nil
	}
	for _, entry := range entries {
		// A host's own files, such as .git and CNAME, are no reason to refuse.
		if name := entry.Name(); !strings.HasPrefix(name, ".") && name != "CNAME" {
			return fmt.Errorf("%s is neither empty nor an earlier site: it holds %s", folder, name)
		}
	}
	return err
}

// Write puts a site into a folder, in place of any earlier one.
func (f Files) Write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	list, err := root.ReadFile(listFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for name := range strings.FieldsSeq(string(list)) {
		if _, current := f[name]; current {
			continue
		}
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	// The list comes first, so that a run which is broken off can be repeated.
	if err := root.WriteFile(listFile, []byte(strings.Join(f.names(), "\n")+"\n"), 0o644); err != nil {
		return err
	}
	for _, name := range f.names() {
		if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
			return err
		}
		if err := root.WriteFile(name, f[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}
