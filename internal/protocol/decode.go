package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/sobremesa-games/sobremesa/game"
)

const maxIDBytes = 64

// Decode reads one JSON object from a client, or refuses it with bad_request.
func Decode(data []byte, into any) error {
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return game.Refuse("bad_request", "a JSON object is expected")
	}
	if !utf8.Valid(data) {
		return game.Refuse("bad_request", "the request is not UTF-8 text")
	}
	err := json.Unmarshal(data, into)
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return game.Refuse("bad_request", "%q cannot be a JSON %.40s", strings.ToLower(wrongType.Field), wrongType.Value)
	}
	if err != nil {
		return game.Refuse("bad_request", "the request cannot be read: %v", err)
	}
	return nil
}

// DecodeBody is [Decode] for an HTTP body, which may come from a file with a
// byte-order mark. No body at all is an empty object.
func DecodeBody(data []byte, into any) error {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if len(data) == 0 {
		return nil
	}
	return Decode(data, into)
}

// CheckID drops an id that is null or empty, and drops and refuses one that is no id.
func CheckID(id *ID) error {
	text := string(*id)
	switch {
	case text == "" || text == "null" || text == `""`:
		*id = nil
	case len(text) > maxIDBytes+len(`""`) || !strings.ContainsRune(`"-0123456789`, rune(text[0])):
		*id = nil
		return game.Refuse("bad_request", "an id is a string or a number of at most %d bytes", maxIDBytes)
	}
	return nil
}
