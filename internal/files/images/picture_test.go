package images_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/dev/costly"
	"github.com/sobremesa-games/sobremesa/internal/files/images"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// marked is black with a white top left quarter.
func marked(width, height int) image.Image {
	img := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(img, image.Rect(0, 0, width/2, height/2), image.White, image.Point{}, draw.Src)
	return img
}

func clean(t *testing.T, data []byte) (img image.Image, file []byte, contentType string) {
	t.Helper()
	file, err := images.Clean(data)
	must(t, err)
	img, format, err := image.Decode(bytes.NewReader(file))
	must(t, err)
	return img, file, "image/" + format
}

func TestFormatsAndSizes(t *testing.T) {
	var wide, transparent, palette bytes.Buffer
	must(t, png.Encode(&wide, marked(2000, 100)))
	must(t, png.Encode(&transparent, image.NewNRGBA64(image.Rect(0, 0, 1, 900))))
	must(t, gif.Encode(&palette, marked(30, 20), nil))
	webp, err := os.ReadFile("testdata/red.webp")
	must(t, err)
	for _, c := range []struct {
		data        []byte
		size        image.Point
		contentType string
	}{
		{wide.Bytes(), image.Pt(640, 32), "image/jpeg"}, {transparent.Bytes(), image.Pt(1, 640), "image/png"},
		{palette.Bytes(), image.Pt(30, 20), "image/jpeg"}, {webp, image.Pt(8, 6), "image/jpeg"},
	} {
		if img, _, contentType := clean(t, c.data); img.Bounds().Size() != c.size || contentType != c.contentType {
			t.Errorf("got %v %s, want %v %s", img.Bounds().Size(), contentType, c.size, c.contentType)
		}
	}
}

func TestPhotosAreTurnedUprightAndLoseTheirMetadata(t *testing.T) {
	var photo bytes.Buffer
	must(t, jpeg.Encode(&photo, marked(64, 32), nil))
	// Where the white quarter belongs under each orientation.
	for orientation, white := range map[byte]image.Point{
		1: {8, 8}, 2: {56, 8}, 3: {56, 24}, 4: {8, 24}, 5: {8, 8}, 6: {24, 8}, 7: {24, 56}, 8: {8, 56}, 99: {8, 8},
	} {
		for _, tiff := range []string{
			"MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00",
			"II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(orientation) + "\x00\x00\x00",
		} {
			exif := []byte("Exif\x00\x00" + tiff + "home address")
			header := binary.BigEndian.AppendUint16([]byte("\xff\xd8\xff\xe1"), uint16(len(exif)+2))
			img, file, _ := clean(t, slices.Concat(header, exif, photo.Bytes()[2:]))
			grey, _, _, _ := color.GrayModel.Convert(img.At(white.X, white.Y)).RGBA()
			if tall := img.Bounds().Dy() == 64; grey < 0xf000 || tall != (orientation >= 5 && orientation <= 8) {
				t.Errorf("orientation %d: size %v, grey %x at %v", orientation, img.Bounds().Size(), grey, white)
			}
			if bytes.Contains(file, []byte("home address")) {
				t.Error("the metadata was kept")
			}
		}
	}
}

func TestOtherFormatsAreTurnedUprightToo(t *testing.T) {
	const sideways = "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"
	var plain bytes.Buffer
	must(t, png.Encode(&plain, marked(8, 6)))
	const afterHeader = 33
	chunk := []byte("\x00\x00\x00\x16eXIf" + sideways)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	webp, err := os.ReadFile("testdata/red.webp")
	must(t, err)
	inWebP := func(exif string) []byte {
		file := slices.Concat(webp, binary.LittleEndian.AppendUint32([]byte("EXIF"), uint32(len(exif))), []byte(exif))
		binary.LittleEndian.PutUint32(file[4:], uint32(len(file)-8))
		return file
	}
	var photo bytes.Buffer
	must(t, jpeg.Encode(&photo, marked(8, 6), nil))
	app1 := func(content string) []byte {
		return append(binary.BigEndian.AppendUint16([]byte("\xff\xe1"), uint16(len(content)+2)), content...)
	}
	xmpFirst := slices.Concat(app1("http://ns.adobe.com/xap/1.0/\x00<x/>"), app1("Exif\x00\x00"+sideways))
	for name, file := range map[string][]byte{
		"PNG":                 slices.Insert(plain.Bytes(), afterHeader, chunk...),
		"WebP":                inWebP(sideways),
		"WebP with a prefix":  inWebP("Exif\x00\x00" + sideways),
		"JPEG with XMP first": slices.Insert(photo.Bytes(), 2, xmpFirst...),
	} {
		if img, _, _ := clean(t, file); img.Bounds().Size() != image.Pt(6, 8) {
			t.Errorf("%s: got %v, want 6 by 8", name, img.Bounds().Size())
		}
	}
}

func TestWhiteInALossyWebPStaysWhite(t *testing.T) {
	file, err := os.ReadFile("testdata/white.webp")
	must(t, err)
	img, _, _ := clean(t, file)
	if grey := color.GrayModel.Convert(img.At(4, 3)).(color.Gray).Y; grey < 253 {
		t.Errorf("got %d of 255", grey)
	}
}

// progressive is a JPEG of one grey, whose scans after the first add nothing.
func progressive(side uint16, scans int) []byte {
	size := binary.BigEndian.AppendUint16(nil, side)
	huffman := func(class string) string { return "\xff\xc4\x00\x14" + class + "\x01" + strings.Repeat("\x00", 16) }
	return []byte("\xff\xd8\xff\xdb\x00\x43\x00" + strings.Repeat("\x01", 64) +
		"\xff\xc2\x00\x0b\x08" + string(size) + string(size) + "\x01\x01\x11\x00" + huffman("\x00") +
		strings.Repeat("\xff\xda\x00\x08\x01\x01\x00\x00\x00\x00\x7f", scans) + "\xff\xd9")
}

func TestRefusals(t *testing.T) {
	var whole bytes.Buffer
	must(t, png.Encode(&whole, marked(50, 50)))
	clean(t, progressive(8, 10))
	for name, c := range map[string]struct {
		data []byte
		code string
	}{
		"nothing":       {nil, "bad_picture"},
		"SVG":           {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), "bad_picture"},
		"cut short":     {whole.Bytes()[:60], "bad_picture"},
		"no pixels":     {[]byte("GIF89a\x00\x00\x00\x00\x00\x00\x00"), "bad_picture"},
		"many pixels":   {[]byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"), "too_large"},
		"many scans":    {progressive(8, 100), "bad_picture"},
		"costly pixels": {progressive(4000, 1), "too_large"},
		"a long side":   {costly.BlankPNG(52_000_000, 1, false, false), "too_large"},
		"interlaced":    {costly.BlankPNG(7200, 7200, true, false), "too_large"},
		"many bytes":    {make([]byte, images.MaxBytes+1), "too_large"},
	} {
		if _, err := images.Clean(c.data); game.Code(err) != c.code {
			t.Errorf("%s: got %v, want %s", name, err, c.code)
		}
	}
}
