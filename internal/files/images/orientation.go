package images

import (
	"bytes"
	"image"
	"io"

	"github.com/bep/imagemeta"
	"golang.org/x/image/riff"
)

var formatsWithEXIF = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.TIFF}

// orientationOf returns a file's EXIF orientation, or 0 if it has none that can be read.
func orientationOf(format string, data []byte) (orientation int) {
	if format == "webp" {
		data = webpEXIF(data)
	}
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: formatsWithEXIF[format], Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			value, _ := tag.Value.(uint16)
			orientation = int(value)
			return imagemeta.ErrStopWalking
		},
	})
	return orientation
}

// webpEXIF returns a WebP's EXIF data, which has the form of a TIFF file. Some
// programs put JPEG's prefix before it, which imagemeta does not expect there.
func webpEXIF(data []byte) []byte {
	_, chunks, err := riff.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	for {
		name, _, content, err := chunks.Next()
		if err != nil {
			return nil
		}
		if string(name[:]) == "EXIF" {
			exif, _ := io.ReadAll(content) // what there is of it will do
			return bytes.TrimPrefix(exif, []byte("Exif\x00\x00"))
		}
	}
}

// upright undoes an EXIF orientation.
func upright(from *image.RGBA, orientation int) *image.RGBA {
	if orientation < 2 || orientation > 8 {
		return from
	}
	turn := [...]struct{ transpose, mirror, flip bool }{
		2: {mirror: true}, 3: {mirror: true, flip: true}, 4: {flip: true},
		5: {transpose: true}, 6: {transpose: true, flip: true}, 7: {true, true, true}, 8: {transpose: true, mirror: true},
	}[orientation]
	width, height := from.Rect.Dx(), from.Rect.Dy()
	to := image.NewRGBA(from.Rect)
	if turn.transpose {
		to = image.NewRGBA(image.Rect(0, 0, height, width))
	}
	for y := range height {
		for x := range width {
			toX, toY := x, y
			if turn.mirror {
				toX = width - 1 - x
			}
			if turn.flip {
				toY = height - 1 - y
			}
			if turn.transpose {
				toX, toY = toY, toX
			}
			to.SetRGBA(toX, toY, from.RGBAAt(x, y))
		}
	}
	return to
}
