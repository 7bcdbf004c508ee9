package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"

	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// ErrDamaged marks a log that cannot be what was stored.
var ErrDamaged = errors.New("the log is damaged")

// line is one line of a log: an entry, or a value that later entries refer to.
type line struct {
	state.Entry
	Value json.RawMessage `json:"value,omitempty"`
	// Shared is what was taken out of the entry.
	Shared shared `json:"shared,omitzero"`
}

// shared says where the large parts of an entry are stored, each as a value of its own.
type shared struct {
	// Given are options of the plan, and Options those of the header.
	Given   map[string]state.Span `json:"given,omitempty"`
	Options map[string]state.Span `json:"options,omitempty"`
	// Roster has a checkpoint's players in groups, and Seats what differs from round to round.
	Roster []state.Span `json:"roster,omitempty"`
	Seats  []seat       `json:"seats,omitempty"`
	// Requests are the blocks of ids that come before those in the checkpoint itself.
	Requests []state.Span `json:"requests,omitempty"`
}

// seat is a player's ID, wins and last move.
type seat [3]int

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// checksum covers a line's position too, so that a line that is missing or repeated is noticed.
func checksum(position int64, object []byte) uint32 {
	return crc32.Update(uint32(position), castagnoli, object)
}

// appendLine writes [checksum,{…}] and a line feed.
func appendLine(log []byte, position int64, object []byte) []byte {
	log = append(log, '[')
	log = strconv.AppendUint(log, uint64(checksum(position, object)), 10)
	log = append(log, ',')
	log = append(log, object...)
	return append(log, "]\n"...)
}

// objectOf checks a line's checksum, and returns its JSON object.
func objectOf(position int64, text []byte) ([]byte, error) {
	if isFirstRelease(text) {
		return text, nil
	}
	rest, opens := bytes.CutPrefix(text, []byte("["))
	rest, closes := bytes.CutSuffix(rest, []byte("]\n"))
	sum, object, _ := bytes.Cut(rest, []byte(","))
	if !opens || !closes || string(sum) != strconv.FormatUint(uint64(checksum(position, object)), 10) {
		return nil, damagedAt(position, errors.New("the line does not match its checksum"))
	}
	return object, nil
}

func decodeLine(position int64, text []byte) (*line, error) {
	object, err := objectOf(position, text)
	if err != nil {
		return nil, err
	}
	l := &line{}
	if err := json.Unmarshal(object, l); err != nil {
		return nil, damagedAt(position, err)
	}
	if !isFirstRelease(text) {
		return l, nil
	}
	if err := checkUnsummed(l); err != nil {
		return nil, damagedAt(position, err)
	}
	noteJoin(&l.Entry)
	return l, nil
}

func damagedAt(position int64, cause error) error {
	return fmt.Errorf("%w at byte %d: %w", ErrDamaged, position, cause)
}
