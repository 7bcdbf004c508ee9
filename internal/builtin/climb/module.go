// Package climb joins the rules of Climb to the rest of the product.
package climb

import (
	_ "embed" // for the schema

	"github.com/sobremesa-games/sobremesa/games/climb"
	"github.com/sobremesa-games/sobremesa/internal/builtin/climb/screen"
	"github.com/sobremesa-games/sobremesa/internal/builtin/module"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

//go:embed schema.yaml
var schema string

// Module is the game's entry in the list of built-in games.
func Module() module.Module {
	return module.Module{
		Rules:  match.Of(climb.Definition),
		Screen: screen.Drawing,
		Schema: schema,
	}
}
