package images

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
)

// MaxBytes is the largest file that [Clean] takes.
const MaxBytes = 16 << 20

const (
	maxPixels = 52_000_000 // admits a photo from a 50-megapixel phone
	// maxCostlyPixels is for progressive and CMYK JPEGs and 16-bit PNGs.
	maxCostlyPixels = 13_000_000
	// maxLength is JPEG's own limit on a side. A decoder's buffers grow with the width.
	maxLength = 65_535
	maxScans  = 64 // encoders write about ten
	maxCost   = 288 << 20

	// These are the memory of the first, quick scaling, and of the second.
	quickScaleCost = 4*quickSide*quickSide + 2<<20
	fineScaleCost  = quickScaleCost + 32*maxSide*quickSide + 8<<20
)

// Cost is the most memory, in bytes, that [Clean] needs for a file. It reads
// only headers, and refuses a file that would take too much memory or time.
func Cost(data []byte) (int64, error) {
	if len(data) > MaxBytes {
		return 0, game.Refuse("too_large", "a picture may be at most %d MiB", MaxBytes>>20)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return 0, game.Refuse("bad_picture", "that is not a PNG, JPEG, GIF or WebP picture")
	} else if err != nil || config.Width < 1 || config.Height < 1 {
		return 0, errDamaged
	}
	need, err := needOf(format, config.ColorModel, data)
	if err != nil {
		return 0, err
	}
	if max(config.Width, config.Height) > maxLength {
		return 0, game.Refuse("too_large", "the picture is %d×%d, and a side may have at most %d pixels", config.Width, config.Height, maxLength)
	}
	pixels := float64(config.Width) * float64(config.Height)
	limit := min(need.maxPixels, (maxCost-quickScaleCost)/need.bytesPerPixel)
	if pixels > limit {
		return 0, game.Refuse("too_large", "the picture is %d×%d, and one of its kind may have at most %d megapixels", config.Width, config.Height, int(limit/1e6))
	}
	return max(int64(pixels*need.bytesPerPixel)+quickScaleCost, fineScaleCost), nil
}

// need is what Go's decoder takes for one kind of picture.
type need struct{ bytesPerPixel, maxPixels float64 }

func needOf(format string, model color.Model, data []byte) (need, error) {
	switch format {
	case "jpeg":
		return jpegNeed(model, data)
	case "png":
		return pngNeed(model, data)
	case "webp":
		// Lossless pixels, which transparency also uses, are copied once as they are unpacked.
		if bytes.Contains(data, []byte("VP8L")) || model == color.NYCbCrAModel {
			return need{9, maxPixels}, nil
		}
	}
	return need{2, maxPixels}, nil // a lossy WebP, or a GIF and its interlaced copy
}

func pngNeed(model color.Model, data []byte) (need, error) {
	const firstChunk, interlaceMethod = 12, 28
	if !bytes.HasPrefix(data[firstChunk:], []byte("IHDR")) {
		return need{}, errDamaged
	}
	n := need{4, maxPixels}
	_, paletted := model.(color.Palette)
	switch {
	case slices.Contains([]color.Model{color.RGBA64Model, color.NRGBA64Model, color.Gray16Model}, model):
		n = need{8, maxCostlyPixels}
	case paletted, model == color.GrayModel && !bytes.Contains(data, []byte("tRNS")):
		n.bytesPerPixel = 1
	}
	if data[interlaceMethod] != 0 {
		n.bytesPerPixel *= 2 // each pass is decoded apart, and then merged
	}
	return n, nil
}

func jpegNeed(model color.Model, data []byte) (need, error) {
	layout := jpegLayoutOf(data)
	n := need{3, maxPixels}
	switch {
	case layout.scans > maxScans:
		return need{}, errDamaged
	case model == color.CMYKModel:
		n = need{8, maxCostlyPixels}
	case layout.rgb:
		n.bytesPerPixel += 4 // it is decoded as planes, and then copied
	}
	if layout.progressive {
		n = need{n.bytesPerPixel + 4*layout.samplesPerPixel, maxCostlyPixels} // every coefficient is kept
	}
	return n, nil
}

// jpegLayout is what image/jpeg finds out only as it decodes, and no library for metadata tells.
type jpegLayout struct {
	progressive, rgb bool
	samplesPerPixel  float64
	// scans each go over every pixel.
	scans int
}

// jpegLayoutOf finds markers as image/jpeg does, past any bytes between them.
func jpegLayoutOf(data []byte) (layout jpegLayout) {
	const (
		baselineFrame, progressiveFrame        = 0xc0, 0xc2
		firstRestart, startOfImage, endOfImage = 0xd0, 0xd8, 0xd9
		startOfScan, adobe                     = 0xda, 0xee
		firstComponent, adobeTransform         = 6, 11
	)
	for rest := data[2:]; len(rest) >= 4; {
		marker := rest[1]
		if rest[0] != 0xff || marker == 0 || marker == 0xff || firstRestart <= marker && marker < startOfImage {
			rest = rest[1:]
			continue
		}
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if marker == endOfImage || end < 4 || end > len(rest) {
			break
		}
		switch segment := rest[4:end]; {
		case baselineFrame <= marker && marker <= progressiveFrame && len(segment) > firstComponent:
			layout.progressive = layout.progressive || marker == progressiveFrame
			layout.rgb = layout.rgb || segment[firstComponent] == 'R'
			layout.samplesPerPixel = max(layout.samplesPerPixel, samplesPerPixel(segment[firstComponent:]))
		case marker == adobe && len(segment) > adobeTransform && segment[adobeTransform] == 0:
			layout.rgb = true
		case marker == startOfScan:
			layout.scans++
		}
		rest = rest[end:]
	}
	return layout
}

// samplesPerPixel reads a frame's components: three bytes each, of which the
// second says how many samples it has across and down.
func samplesPerPixel(components []byte) float64 {
	total, most := 0, 1
	for i := 1; i < len(components); i += 3 {
		samples := int(components[i]>>4) * int(components[i]&0xf)
		total += samples
		most = max(most, samples)
	}
	return float64(total) / float64(most)
}
