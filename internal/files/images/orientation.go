package images

import (
	"encoding/binary"
	"image"
)

// orientation returns the orientation in EXIF data, or 1 (upright) if it has none.
func orientation(tiff []byte) int {
	const tag, entrySize = 0x0112, 12
	if len(tiff) < 8 {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(tiff[4:]))
	if directory+2 > int64(len(tiff)) {
		return 1
	}
	entries := tiff[directory+2:]
	for count := order.Uint16(tiff[directory:]); count > 0 && len(entries) >= entrySize; count-- {
		if order.Uint16(entries) == tag {
			return int(order.Uint16(entries[8:]))
		}
		entries = entries[entrySize:]
	}
	return 1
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
