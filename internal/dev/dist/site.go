package main

import (
	"os"
	"path/filepath"
)

// siteArchive packs the static site with no folder around it, as hosts that take an upload want it.
func (r release) siteArchive() (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "sobremesa-dist-")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	if _, err := r.goCommand("run", r.linkerFlags(), program, "site", "--public-relays", "--out", stage); err != nil {
		return "", nil, err
	}
	if err := r.writeLicences(stage); err != nil {
		return "", nil, err
	}
	archive, err = packZip(os.DirFS(stage))
	return "sobremesa-" + r.version + "-site.zip", archive, err
}

// writeLicences adds to a site's folder the texts that must be published with it.
func (r release) writeLicences(folder string) error {
	notices, err := r.notices()
	if err != nil {
		return err
	}
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	for name, text := range map[string][]byte{"THIRD-PARTY-NOTICES.txt": notices, "LICENSE": licence} {
		if err := os.WriteFile(filepath.Join(folder, name), text, 0o644); err != nil {
			return err
		}
	}
	return nil
}
