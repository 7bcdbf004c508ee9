package state

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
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
