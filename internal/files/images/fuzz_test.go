package images_test

import (
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/files/images"
	"github.com/sobremesa-games/sobremesa/internal/files/pdf"
)

// FuzzClean holds that whatever is accepted comes out small, without metadata, and fit for a PDF.
func FuzzClean(f *testing.F) {
	var asPNG, asJPEG, asGIF bytes.Buffer
	_ = png.Encode(&asPNG, image.NewNRGBA(image.Rect(0, 0, 5, 3)))
	_ = jpeg.Encode(&asJPEG, marked(16, 8), nil)
	_ = gif.Encode(&asGIF, marked(6, 4), &gif.Options{NumColors: 2})
	const turned = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	red, _ := os.ReadFile("testdata/red.webp")
	white, _ := os.ReadFile("testdata/white.webp")
	for _, file := range [][]byte{asPNG.Bytes(), asGIF.Bytes(), slices.Insert(asJPEG.Bytes(), 2, []byte(turned)...), red, white} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && size.Width*size.Height > 1<<20 {
			_, _ = images.Cost(data) // Decoding it would take the fuzzer's time.
			return
		}
		file, err := images.Clean(data)
		if err != nil {
			if code := game.Code(err); code != "bad_picture" && code != "too_large" {
				t.Fatalf("the refusal is %q: %v", code, err)
			}
			return
		}
		cleaned, _, err := image.Decode(bytes.NewReader(file))
		must(t, err)
		if size := cleaned.Bounds().Size(); max(size.X, size.Y) > 640 || bytes.Contains(file, []byte("Exif\x00\x00")) {
			t.Errorf("it is %v, or has its metadata", size)
		}
		doc, err := pdf.New("", nil)
		must(t, err)
		doc.AddPage(pdf.A4)
		picture, err := doc.NewPicture(file, pdf.White)
		must(t, err)
		doc.Picture(picture, pdf.Box{W: 100, H: 100})
		_, err = doc.Bytes()
		must(t, err)
	})
}
