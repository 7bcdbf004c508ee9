// Package compat holds, as tests, what releases have promised for good: the Go
// API, the command line, the HTTP API, the games' options, and files that must
// still open. See docs/compatibility.md.
package compat
