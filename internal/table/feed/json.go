package feed

import (
	"reflect"
	"strconv"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// The feed writes JSON by hand, so that a key is encoded once for all clients
// and an update costs no reflection. feed_test.go checks it against encoding/json.

var null = []byte("null")

// appendKey starts a key of an object that b is in the middle of.
func appendKey(b []byte, key string) []byte {
	if len(b) == 0 || b[len(b)-1] != '{' {
		b = append(b, ',')
	}
	b = append(b, '"')
	b = append(b, key...)
	return append(b, `":`...)
}

// appendComma starts an item of a list that b is in the middle of.
func appendComma(b []byte) []byte {
	if b[len(b)-1] == '[' {
		return b
	}
	return append(b, ',')
}

func appendInt(b []byte, n int) []byte { return strconv.AppendInt(b, int64(n), 10) }

func appendInts(b []byte, numbers []int) []byte {
	b = append(b, '[')
	for _, n := range numbers {
		b = appendInt(appendComma(b), n)
	}
	return append(b, ']')
}

func appendString(b []byte, text string) []byte {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			return append(b, protocol.MustMarshal(text)...)
		}
	}
	b = append(b, '"')
	b = append(b, text...)
	return append(b, '"')
}

// keysOf lists the JSON keys of one of the protocol's structs, in order.
func keysOf[T any]() (keys []string) {
	for field := range reflect.TypeFor[T]().Fields() {
		keys = append(keys, field.Tag.Get("json"))
	}
	return keys
}

// indexOf is the place of a field among [keysOf].
func indexOf[T any](field string) int {
	found, _ := reflect.TypeFor[T]().FieldByName(field)
	return found.Index[0]
}
