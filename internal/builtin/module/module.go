// Package module says what a built-in game gives to the product.
package module

import (
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// Module is all of one built-in game, apart from its drawing in the page.
type Module struct {
	Rules  *match.Game
	Screen tui.Drawing
	// Schema is OpenAPI in YAML, for what the game's Go structs cannot say, such
	// as its tools' routes. It may be empty. See docs/clients.md.
	Schema string
	// Tools are the game's own commands and routes, or nil.
	Tools *gametools.Tools
}
