//go:build !js

package sobremesa

import (
	"archive/zip"
	"embed"
	"errors"
	"io/fs"
	"strings"
)

//go:embed web/dist
var built embed.FS

// earlier holds the assets of the release before, which a page that stayed open through the upgrade still asks for.
//
//go:embed web/earlier.zip
var earlier string

// pageFiles lists today's files alone, and also opens the earlier ones.
type pageFiles struct{ today, earlier fs.FS }

func openPage() (pageFiles, error) {
	today, err := fs.Sub(built, "web/dist")
	if err != nil {
		return pageFiles{}, err
	}
	archive, err := zip.NewReader(strings.NewReader(earlier), int64(len(earlier)))
	return pageFiles{today, archive}, err
}

func (p pageFiles) Open(name string) (fs.File, error) {
	file, err := p.today.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return p.earlier.Open(name)
	}
	return file, err
}
