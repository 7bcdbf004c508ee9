// Package openapi is the description of the HTTP API and of the WebSocket's messages.
// It is written as several YAML files, and served as one JSON document.
package openapi

import (
	"embed"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed parts/*.yaml
var parts embed.FS

var document = sync.OnceValues(func() ([]byte, error) {
	files, err := parts.ReadDir("parts")
	if err != nil {
		return nil, err
	}
	whole := map[string]any{}
	for _, file := range files {
		var part map[string]any
		text, err := parts.ReadFile("parts/" + file.Name())
		if err == nil {
			err = yaml.Unmarshal(text, &part)
		}
		if err == nil {
			err = merge(whole, part)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name(), err)
		}
	}
	return json.MarshalIndent(whole, "", "  ")
})

func merge(into, from map[string]any) error {
	for key, value := range from {
		had, wasObject := into[key].(map[string]any)
		more, isObject := value.(map[string]any)
		switch {
		case into[key] == nil:
			into[key] = value
		case !wasObject || !isObject:
			return fmt.Errorf("%s is defined twice", key)
		default:
			if err := merge(had, more); err != nil {
				return fmt.Errorf("%s.%w", key, err)
			}
		}
	}
	return nil
}

// Serve answers with the document.
func Serve(w http.ResponseWriter, _ *http.Request) error {
	data, err := document()
	if err == nil {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(data) // a client that has gone needs no answer
	}
	return err
}
