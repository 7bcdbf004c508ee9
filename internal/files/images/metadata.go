package images

import (
	"bytes"
	"encoding/binary"
	"io"

	"golang.org/x/image/riff"
)

// metadata is what Go's decoders pass over, or tell only once they have done the work.
type metadata struct {
	// exif is in the form of a TIFF file.
	exif []byte
}

const exifPrefix = "Exif\x00\x00"

func metadataOf(format string, file []byte) metadata {
	switch format {
	case "jpeg":
		return jpegMetadata(file)
	case "png":
		return metadata{exif: pngExif(file)}
	case "webp":
		return metadata{exif: bytes.TrimPrefix(webpExif(file), []byte(exifPrefix))}
	}
	return metadata{}
}

// jpegMetadata finds markers as image/jpeg does, past any bytes between them.
func jpegMetadata(rest []byte) (m metadata) {
	const progressiveFrame, firstRestart, startOfImage, endOfImage, startOfScan, app1 = 0xc2, 0xd0, 0xd8, 0xd9, 0xda, 0xe1
	for rest = rest[2:]; len(rest) >= 4; {
		marker := rest[1]
		if rest[0] != 0xff || marker == 0 || marker == 0xff || firstRestart <= marker && marker < startOfImage {
			rest = rest[1:]
			continue
		}
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if marker == endOfImage || end < 4 || end > len(rest) {
			break
		}
		if exif, isExif := bytes.CutPrefix(rest[4:end], []byte(exifPrefix)); marker == app1 && isExif {
			return metadata{exif}
		}
		rest = rest[end:]
	}
	return m
}

func pngExif(file []byte) []byte {
	const signature, lengthAndName, checksum = 8, 8, 4
	for rest := file[signature:]; len(rest) >= lengthAndName; {
		end := lengthAndName + int64(binary.BigEndian.Uint32(rest))
		if end+checksum > int64(len(rest)) {
			break
		}
		if string(rest[4:8]) == "eXIf" {
			return rest[lengthAndName:end]
		}
		rest = rest[end+checksum:]
	}
	return nil
}

func webpExif(file []byte) []byte {
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	for err == nil {
		var name riff.FourCC
		var content io.Reader
		if name, _, content, err = chunks.Next(); err == nil && string(name[:]) == "EXIF" {
			exif, _ := io.ReadAll(content) // What there is of it will do.
			return exif
		}
	}
	return nil
}
