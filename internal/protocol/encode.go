package protocol

import "encoding/json"

// MustMarshal panics on a value that is not JSON, which only a game's rules can supply.
func MustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// EncodeError is the message that refuses the request with this id, or with no id, the connection.
func EncodeError(id ID, err error) []byte {
	return MustMarshal(ErrorMessage{Type: TypeError, ID: id, Refusal: RefusalOf(err)})
}
