package protocol

import "github.com/sobremesa-games/sobremesa/internal/engine/match"

// Server is what a server says of itself.
type Server struct {
	Version string `json:"version"`
	// URLs are its home-network addresses, best first. Only clients on that network are told them.
	URLs []string `json:"urls"`
	// PublicURL is empty if there is none.
	PublicURL string `json:"public_url"`
	// Dev is whether it runs under --dev.
	Dev bool `json:"dev"`
}

// Games lists what can be played.
type Games struct {
	Games match.Catalog `json:"games"`
}

// Health says that the store answers.
type Health struct {
	Status string `json:"status"`
}

// Uploaded is a picture that was stored.
type Uploaded struct {
	// Picture is its id.
	Picture string `json:"picture"`
}
