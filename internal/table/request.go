package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

const maxIDBytes = 64

// ID is a request's id as its sender wrote it: a JSON string or number.
type ID = json.RawMessage

// Request is a move or a control, as docs/api.md describes them.
type Request struct {
	ID   ID   `json:"id,omitempty"`
	Seat *int `json:"seat,omitempty"`

	Move  *string  `json:"move,omitempty"`
	After *int     `json:"after,omitempty"`
	Race  *int     `json:"race,omitempty"`
	MS    *float64 `json:"ms,omitempty"`

	Control    string         `json:"control,omitempty"`
	Game       string         `json:"game,omitempty"`
	Options    match.Options  `json:"options,omitempty"`
	Locked     *bool          `json:"locked,omitempty"`
	Timer      *int           `json:"timer,omitempty"`
	StandIn    *int           `json:"stand_in,omitempty"`
	Pace       *int           `json:"pace,omitempty"`
	Speed      *int           `json:"speed,omitempty"`
	On         *bool          `json:"on,omitempty"`
	Lines      *int           `json:"lines,omitempty"`
	Shouts     []record.Shout `json:"shouts,omitempty"`
	Entropy    string         `json:"entropy,omitempty"`
	Commitment string         `json:"commitment,omitempty"`
}

// Hello is a connection's first message.
type Hello struct {
	Token string `json:"token,omitempty"`
	Seat  *int   `json:"seat,omitempty"`
	// Text asks for each event's English wording in updates too.
	Text    bool   `json:"text,omitempty"`
	Entropy string `json:"entropy,omitempty"`
}

// Decode reads one JSON object from a client, or refuses it with bad_request.
func Decode(data []byte, into any) error {
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return badRequest("a JSON object is expected")
	}
	if !utf8.Valid(data) {
		return badRequest("the request is not UTF-8 text")
	}
	err := json.Unmarshal(data, into)
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return badRequest("%q cannot be a JSON %.40s", strings.ToLower(wrongType.Field), wrongType.Value)
	}
	if err != nil {
		return badRequest("the request cannot be read: %v", err)
	}
	return nil
}

// DecodeBody is [Decode] for an HTTP body, which may come from a file with a
// byte-order mark. No body at all is an empty object.
func DecodeBody(data []byte, into any) error {
	if data = bytes.TrimPrefix(data, []byte("\ufeff")); len(data) == 0 {
		return nil
	}
	return Decode(data, into)
}

// checkID drops an id that is null or empty, and refuses one that is no id.
func checkID(id *ID) error {
	switch text := string(*id); {
	case text == "" || text == "null" || text == `""`:
		*id = nil
	case len(text) > maxIDBytes+len(`""`) || !strings.ContainsRune(`"-0123456789`, rune(text[0])):
		*id = nil
		return badRequest("an id is a string or a number of at most %d bytes", maxIDBytes)
	}
	return nil
}
