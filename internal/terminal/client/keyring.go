package client

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/internal/engine/names"
)

type keptSeat struct {
	Name  string `json:"name"`
	Token string `json:"token"`
}

// KeptToken returns the token last kept for a name at a table, or "". With no
// name, any will do.
func KeptToken(link, name string) string {
	for _, seat := range slices.Backward(keptSeats(link)) {
		if name == "" || names.Key(strings.TrimSpace(seat.Name)) == names.Key(strings.TrimSpace(name)) {
			return seat.Token
		}
	}
	return ""
}

// KeepToken remembers a seat in the user's cache folder, in a file for each
// table that only its owner can read.
func KeepToken(link, name, token string) error {
	path, err := seatsFile(link)
	if err != nil {
		return err
	}
	data, err := json.Marshal(append(keptSeats(link), keptSeat{name, token}))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

// keptSeats treats a missing or damaged file as no seats: the player joins anew.
func keptSeats(link string) (seats []keptSeat) {
	path, err := seatsFile(link)
	if err != nil {
		return nil
	}
	if data, err := os.ReadFile(path); err != nil || json.Unmarshal(data, &seats) != nil {
		return nil
	}
	return seats
}

func seatsFile(link string) (string, error) {
	cache, err := os.UserCacheDir()
	sum := sha256.Sum256([]byte(link))
	return filepath.Join(cache, "sobremesa", "seats", hex.EncodeToString(sum[:12])+".json"), err
}
