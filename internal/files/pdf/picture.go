package pdf

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/signintech/gopdf"

	"github.com/sobremesa-games/sobremesa/game"
)

const (
	// MaxPictureBytes is how much a document's pictures may add up to.
	MaxPictureBytes = 32 << 20
	// maxPNG is what each of 200 pictures may take. A larger PNG is embedded as a JPEG.
	maxPNG = 160 << 10
)

// Picture is a PNG or JPEG file, embedded once however often it is drawn.
type Picture struct {
	source        source
	width, height float64
}

// source is a gopdf.ImageHolder. Unlike gopdf's own, it makes no copy of the file.
type source struct {
	io.Reader
	id string
}

func (s source) ID() string { return s.id }

// NewPicture takes a file as package images encodes it. A large one with
// transparent parts has them filled with background.
func (d *Doc) NewPicture(data []byte, background Color) (*Picture, error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && format == "png" && len(data) > maxPNG {
		data, err = flatten(data, background)
	}
	if err != nil {
		return nil, fmt.Errorf("reading a picture: %w", err)
	}
	const copies = 3 // two in gopdf, and one in the finished file
	d.pictureBytes += len(data)
	if d.pictureBytes > MaxPictureBytes || !d.afford(copies*len(data)) {
		return nil, game.Refuse("too_large", "the pictures of one PDF add up to at most %d MiB, and less beside a large font: use fewer or simpler ones", MaxPictureBytes>>20)
	}
	// A MultiReader lets go of the file once gopdf has read it.
	file := source{io.MultiReader(bytes.NewReader(data)), fmt.Sprintf("%x", sha256.Sum256(data))}
	return &Picture{file, float64(size.Width), float64(size.Height)}, nil
}

// plainPNG encodes a small PNG again, since gopdf trusts its sizes and reads only some kinds.
func plainPNG(data []byte) ([]byte, error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if int64(size.Width)*int64(size.Height) > mostDrawnPixels {
		return nil, errBadFont
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	plain := image.NewNRGBA(decoded.Bounds())
	draw.Draw(plain, plain.Rect, decoded, plain.Rect.Min, draw.Src)
	var file bytes.Buffer
	err = png.Encode(&file, plain)
	return file.Bytes(), err
}

func flatten(data []byte, background Color) ([]byte, error) {
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	red, green, blue := background.rgb()
	flat := image.NewRGBA(decoded.Bounds())
	draw.Draw(flat, flat.Rect, image.NewUniform(color.RGBA{red, green, blue, 0xff}), image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, decoded, flat.Rect.Min, draw.Over)
	var file bytes.Buffer
	err = jpeg.Encode(&file, flat, &jpeg.Options{Quality: 88})
	return bytes.Clone(file.Bytes()), err
}

// Picture draws p as large as fits in the middle of box.
func (d *Doc) Picture(p *Picture, box Box) {
	if d.afford(imageCost) {
		box = box.Fit(p.width, p.height)
		d.fail(d.pdf.ImageByHolder(p.source, box.X, box.Y, &gopdf.Rect{W: box.W, H: box.H}))
	}
}
