package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
)

const (
	manifestFile         = "manifest.json"
	smallIcon, largeIcon = 192, 512
)

// paper is the page's background.
var paper = color.RGBA{0xfb, 0xf3, 0xe4, 0xff}

func iconFile(size int) string { return fmt.Sprintf("icon-%d.png", size) }

// addManifest adds what a browser needs to install the site as an app.
func (f Files) addManifest() error {
	logo, err := f.find("assets/icon-*.svg")
	if err != nil {
		return err
	}
	var icons []map[string]string
	for _, size := range []int{smallIcon, largeIcon} {
		icon, err := drawIcon(f[logo], size)
		if err != nil {
			return err
		}
		f[iconFile(size)] = icon
		icons = append(icons, map[string]string{
			"src": iconFile(size), "sizes": fmt.Sprintf("%dx%[1]d", size), "type": "image/png", "purpose": "any maskable",
		})
	}
	background := fmt.Sprintf("#%02x%02x%02x", paper.R, paper.G, paper.B)
	manifest, err := json.Marshal(map[string]any{
		"name": "Sobremesa", "start_url": "./", "scope": "./", "display": "standalone",
		"background_color": background, "theme_color": background, "icons": icons,
	})
	f[manifestFile] = manifest
	return err
}

// drawIcon leaves a margin, since a phone cuts an icon to a shape of its own.
func drawIcon(svg []byte, size int) ([]byte, error) {
	logo, err := oksvg.ReadIconStream(bytes.NewReader(svg))
	if err != nil {
		return nil, err
	}
	icon := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(icon, icon.Bounds(), image.NewUniform(paper), image.Point{}, draw.Src)
	margin := float64(size) / 6
	logo.SetTarget(margin, margin, 4*margin, 4*margin)
	logo.Draw(rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, icon, icon.Bounds())), 1)
	var file bytes.Buffer
	err = png.Encode(&file, icon)
	return file.Bytes(), err
}
