package snakes_test

import (
	"flag"
	"log"
	"os"
	"testing"
)

// TestMain seeds the property tests, so that every run tries the same cases.
// The flag -rapid.seed still chooses others, and 0 random ones.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	os.Exit(m.Run())
}
