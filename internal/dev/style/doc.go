// Package style tests the habits of docs/contributing.md that no linter has a rule for.
package style
