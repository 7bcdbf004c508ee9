// Package images turns a picture that somebody uploads into a small file of
// our own making, with none of the original's metadata.
package images

import (
	"bytes"
	"image"
	_ "image/gif" // a format that Clean reads
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // a format that Clean reads

	"github.com/sobremesa-games/sobremesa/game"
)

const (
	maxSide = 640 // of the result: 300 dots an inch on the largest printed card
	// quickSide is what a quick filter scales to first, since the good one is slow on a whole photo.
	quickSide = 3 * maxSide
)

var errDamaged = game.Refuse("bad_picture", "the picture is damaged, cut short or animated: save it again as a PNG or JPEG")

// Clean decodes a PNG, JPEG, GIF or WebP, turns a photo upright, scales it down
// and encodes it again: as a PNG if any of it is transparent, else as a JPEG.
// It refuses with too_large or bad_picture.
func Clean(data []byte) ([]byte, error) {
	if _, err := Cost(data); err != nil {
		return nil, err
	}
	decoded, format, err := image.Decode(bytes.NewReader(data))
	if err != nil || decoded.Bounds().Empty() {
		return nil, errDamaged
	}
	if format == "webp" {
		widenRange(decoded)
	}
	small := shrink(shrink(decoded, quickSide, draw.ApproxBiLinear), maxSide, draw.CatmullRom)
	small = upright(small, orientationOf(format, data))

	var out bytes.Buffer
	if small.Opaque() {
		err = jpeg.Encode(&out, small, &jpeg.Options{Quality: 88})
	} else {
		err = png.Encode(&out, small)
	}
	return out.Bytes(), err
}

// widenRange mends a lossy WebP. Its samples run from 16 to 235 or 240, but
// x/image hands them over as if from 0 to 255, which makes white grey.
func widenRange(decoded image.Image) {
	planes, lossy := decoded.(*image.YCbCr)
	if withAlpha, ok := decoded.(*image.NYCbCrA); ok {
		planes, lossy = &withAlpha.YCbCr, true
	}
	if !lossy {
		return
	}
	stretch := func(plane []byte, from, to, span int) {
		for i, sample := range plane {
			plane[i] = byte(min(255, max(0, to+(int(sample)-from)*255/span)))
		}
	}
	stretch(planes.Y, 16, 0, 219)
	stretch(planes.Cb, 128, 128, 224)
	stretch(planes.Cr, 128, 128, 224)
}

func shrink(from image.Image, side int, scaler draw.Scaler) *image.RGBA {
	size := from.Bounds().Size()
	longest := max(size.X, size.Y)
	if longest <= side {
		to := image.NewRGBA(image.Rectangle{Max: size})
		draw.Draw(to, to.Rect, from, from.Bounds().Min, draw.Src)
		return to
	}
	to := image.NewRGBA(image.Rect(0, 0, max(1, size.X*side/longest), max(1, size.Y*side/longest)))
	scaler.Scale(to, to.Rect, from, from.Bounds(), draw.Src, nil)
	return to
}
