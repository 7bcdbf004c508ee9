// Package protocol defines what clients and tables say to each other, over HTTP
// and WebSockets alike. docs/api.md describes it in prose.
//
// The OpenAPI document and the page's TypeScript types are generated from these
// structs, comments included: see docs/clients.md.
package protocol

//go:generate go run ../dev/generate -root ../..
