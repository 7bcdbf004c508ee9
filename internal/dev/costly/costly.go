// Package costly makes the files and bodies that cost a server most for their
// size. Tests check how each is answered, and the benchmark what it takes.
package costly

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/sobremesa-games/sobremesa/games/loteria"
)

// must is for writing to memory, which cannot fail.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// Part is a member of a workbook: Before, then Repeated so many Times, then After.
type Part struct {
	Name, Before, Repeated, After string
	Times                         int
}

// Sheet is the first worksheet, with something repeated among its rows.
func Sheet(before, repeated, after string, times int) Part {
	return Part{"xl/worksheets/sheet1.xml", "<worksheet><sheetData>" + before, repeated, after + "</sheetData></worksheet>", times}
}

// Workbook is an empty workbook with these parts added, or in the place of its own.
func Workbook(parts ...Part) []byte {
	empty := must(excelize.NewFile().WriteToBuffer())
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	given := map[string]bool{}
	for _, part := range parts {
		given[part.Name] = true
		must(io.WriteString(must(archive.Create(part.Name)), part.Before+strings.Repeat(part.Repeated, part.Times)+part.After))
	}
	for _, member := range must(zip.NewReader(bytes.NewReader(empty.Bytes()), int64(empty.Len()))).File {
		if !given[member.Name] {
			check(archive.Copy(member))
		}
	}
	check(archive.Close())
	return file.Bytes()
}

// ManyAttributes is a workbook of under 100 KB, with one element that has 12 million attributes.
func ManyAttributes() []byte { return Workbook(Sheet("<row", ` a=""`, "/>", 12_000_000)) }

// BlankPNG is a transparent picture. With no pixels it has only its headers,
// which is enough for a refusal.
func BlankPNG(width, height int, interlaced, withPixels bool) []byte {
	const depth, rgba = 8, 6
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	header = append(header, depth, rgba, 0, 0, 0)
	passes := [][4]int{{0, 0, 1, 1}} // left, top, and the steps across and down
	if interlaced {
		header[len(header)-1] = 1
		passes = [][4]int{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}
	}
	left := 0
	for _, pass := range passes {
		across, down := (width-pass[0]+pass[2]-1)/pass[2], (height-pass[1]+pass[3]-1)/pass[3]
		left += down * (1 + 4*across)
	}
	var pixels bytes.Buffer
	packer := zlib.NewWriter(&pixels)
	for zeros := make([]byte, 1<<16); withPixels && left > 0; {
		left -= must(packer.Write(zeros[:min(left, len(zeros))]))
	}
	check(packer.Close())
	file := []byte("\x89PNG\r\n\x1a\n")
	for _, chunk := range []string{"IHDR" + string(header), "IDAT" + pixels.String(), "IEND"} {
		file = append(binary.BigEndian.AppendUint32(file, uint32(len(chunk)-4)), chunk...)
		file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE([]byte(chunk)))
	}
	return file
}

// NoisyPNG is a partly transparent picture that does not compress, as large as a server stores.
func NoisyPNG(seed byte) []byte {
	noise := image.NewNRGBA(image.Rect(0, 0, 640, 640))
	must(rand.NewChaCha8([32]byte{seed}).Read(noise.Pix))
	var file bytes.Buffer
	check((&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, noise))
	return file.Bytes()
}

// Photo is a JPEG as a 50-megapixel phone takes it, of one colour.
func Photo() []byte {
	var file bytes.Buffer
	check(jpeg.Encode(&file, image.NewYCbCr(image.Rect(0, 0, 8160, 6120), image.YCbCrSubsampleRatio420), nil))
	return file.Bytes()
}

// EmptyCards is a JSON list of empty objects, of about so many bytes.
func EmptyCards(bytes int) string { return "[{}" + strings.Repeat(",{}", bytes/3) + "]" }

// LargestDeck is the JSON of a valid deck at every limit. Each seed gives another.
func LargestDeck(seed int) string {
	deck := make(loteria.Deck, 200)
	for i := range deck {
		deck[i] = loteria.Card{Name: fmt.Sprint(seed, " ", i, strings.Repeat("𝒂", 100)), Clue: strings.Repeat("𝒂", 500)}
	}
	return string(must(json.Marshal(deck)))
}

// Deck is the JSON of 54 cards whose names have so many words. The first cards have these pictures.
func Deck(pictures []string, words int) string {
	deck := make(loteria.Deck, 54)
	for i := range deck {
		deck[i].Name = fmt.Sprint(i, strings.Repeat(" palabra", words))
		if i < len(pictures) {
			deck[i].Picture = pictures[i]
		}
	}
	return string(must(json.Marshal(deck)))
}
