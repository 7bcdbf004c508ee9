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
	notices, err := r.notices()
	if err != nil {
		return "", nil, err
	}
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return "", nil, err
	}
	for name, text := range map[string][]byte{"THIRD-PARTY-NOTICES.txt": notices, "LICENSE": licence} {
		if err := os.WriteFile(filepath.Join(stage, name), text, 0o644); err != nil {
			return "", nil, err
		}
	}
	archive, err = packZip(os.DirFS(stage))
	return "sobremesa-" + r.version + "-site.zip", archive, err
}
