package state

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

const (
	// RequestBlock is how many ids are forgotten at a time, so that the blocks
	// that remain are the same in the next checkpoint, and are stored only once.
	RequestBlock = 128
	// earlierRequests is how many ids from before a round are remembered during it, at least.
	earlierRequests = 4096
)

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

func (s *State) remember(keys []RequestKey) {
	s.Requests = append(s.Requests, keys...)
	for _, key := range keys {
		s.done[key] = struct{}{}
	}
}

// LatestRequests copies those that a checkpoint keeps.
func LatestRequests(keys []RequestKey) []RequestKey {
	forgotten := max(len(keys)-earlierRequests, 0) / RequestBlock * RequestBlock
	return slices.Clone(keys[forgotten:])
}
