package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"
)

// UseNotedEvery is how stale a picture's last use may get, so that most reads write nothing.
const UseNotedEvery = 24 * time.Hour

const pictureIDLength = 32

// PictureID is the id of a picture with these bytes.
func PictureID(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])[:pictureIDLength]
}

// IsPictureID reports whether id has the form that [PictureID] gives.
func IsPictureID(id string) bool {
	return len(id) == pictureIDLength && strings.Trim(id, "0123456789abcdef") == ""
}

// PictureIDs lists those of Pictures that are picture ids, once each.
func (p Piece) PictureIDs() []string {
	ids := slices.DeleteFunc(slices.Clone(p.Pictures), func(id string) bool { return !IsPictureID(id) })
	slices.Sort(ids)
	return slices.Compact(ids)
}

// PicturesIn finds each "picture":"ID" in a part of a log. The first release
// listed no pictures with its appends, so a store searches those for them.
func PicturesIn(piece []byte) (ids []string) {
	for {
		_, rest, found := bytes.Cut(piece, []byte(`"picture":"`))
		if !found {
			slices.Sort(ids)
			return slices.Compact(ids)
		}
		id, _, _ := bytes.Cut(rest, []byte(`"`))
		piece = rest
		if IsPictureID(string(id)) {
			ids = append(ids, string(id))
		}
	}
}
