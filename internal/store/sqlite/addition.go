package sqlite

import (
	"encoding/binary"
	"errors"
	"strings"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// addition is one append, as it stands in a row of the table `recent`:
//
//	varints  len(code), len(Data), position, flags
//	varints  Checkpoint and len(pictures), only with flagListed
//	bytes    code, Data, pictures (the ids, with spaces between)
type addition struct {
	code     string
	position int64
	store.Piece
}

const (
	flagStarted = 1 << iota
	// flagListed is missing from what the first release wrote, whose pictures are found in the data.
	flagListed
)

var errBadRow = errors.New("some of its latest moves cannot be read")

func (a addition) encode(row []byte) []byte {
	flags := int64(flagListed)
	if a.Started {
		flags |= flagStarted
	}
	pictures := strings.Join(a.Pictures, " ")
	for _, n := range [...]int64{int64(len(a.code)), int64(len(a.Data)), a.position, flags, a.Checkpoint, int64(len(pictures))} {
		row = binary.AppendUvarint(row, uint64(n))
	}
	row = append(row, a.code...)
	row = append(row, a.Data...)
	return append(row, pictures...)
}

// decodeRow returns the additions in a row. After an error, they are those before the damage.
func decodeRow(row []byte) ([]addition, error) {
	var additions []addition
	for r := (rowReader{rest: row}); len(r.rest) > 0; {
		a := r.addition()
		if r.failed {
			return additions, errBadRow
		}
		additions = append(additions, a)
	}
	return additions, nil
}

type rowReader struct {
	rest   []byte
	failed bool
}

func (r *rowReader) addition() (a addition) {
	codeLength := r.number()
	dataLength := r.number()
	a.position = int64(r.number())
	flags := r.number()
	var picturesLength uint64
	if flags&flagListed != 0 {
		a.Checkpoint = int64(r.number())
		picturesLength = r.number()
	}
	a.Started = flags&flagStarted != 0
	a.code = string(r.bytes(codeLength))
	a.Data = r.bytes(dataLength)
	a.Pictures = strings.Fields(string(r.bytes(picturesLength)))
	if flags&flagListed == 0 {
		a.Pictures = store.PicturesIn(a.Data)
	}
	return a
}

func (r *rowReader) number() uint64 {
	n, width := binary.Uvarint(r.rest)
	if width <= 0 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[width:]
	return n
}

func (r *rowReader) bytes(length uint64) []byte {
	if length > uint64(len(r.rest)) {
		r.failed = true
		return nil
	}
	taken := r.rest[:length]
	r.rest = r.rest[length:]
	return taken
}
