package state

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"strconv"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// TokenHash is all that a table keeps of a token. A spectator's is empty.
type TokenHash string

// HashToken hashes a token or a ticket.
func HashToken(token string) TokenHash {
	if token == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(token))
	return TokenHash(base64.RawURLEncoding.EncodeToString(sum[:]))
}

// NewToken makes a secret.
func NewToken() string { return rand.Text() }

// RequestKey is the hash of a request's id and sender. 0 means that it had no id.
type RequestKey uint64

// KeyOf hashes an id, which is unique for one sender and player.
func KeyOf(sender string, playerID int, id protocol.ID) RequestKey {
	if len(id) == 0 {
		return 0
	}
	var buf [128]byte
	text := append(buf[:0], sender...)
	text = append(text, '\n')
	text = strconv.AppendInt(text, int64(playerID), 10)
	text = append(text, '\n')
	sum := sha256.Sum256(append(text, id...))
	return RequestKey(binary.BigEndian.Uint64(sum[:]) | 1)
}

// List is the key as [Entry.Done] holds it.
func (k RequestKey) List() []RequestKey {
	if k == 0 {
		return nil
	}
	return []RequestKey{k}
}

// IsDone reports whether a request has been applied already.
func (s *State) IsDone(key RequestKey) bool {
	_, done := s.done[key]
	return done
}

// Remember notes the requests that an entry answered, without applying it.
func (s *State) Remember(en *Entry) {
	for _, key := range en.Done {
		s.done[key] = 0
		if en.Player != nil {
			s.done[key] = en.Player.ID
		}
	}
}
