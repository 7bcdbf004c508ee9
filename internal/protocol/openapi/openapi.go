// Package openapi serves the description of the HTTP API and of the WebSocket's
// messages. It is generated from the Go structs, the YAML files in this folder
// and each built-in game's schema.yaml: see docs/clients.md.
package openapi

import (
	_ "embed" // for the document
	"net/http"
)

//go:embed openapi.json
var document []byte

// Serve answers with the document.
func Serve(w http.ResponseWriter, _ *http.Request) error {
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(document) // a client that has gone needs no answer
	return nil
}
