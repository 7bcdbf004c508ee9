// Package snakes joins the rules of Snakes and Ladders to the rest of the product.
package snakes

import (
	_ "embed" // for the schema

	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/builtin/module"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/screen"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/tools"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

//go:embed schema.yaml
var schema string

// Module is the game's entry in the list of built-in games.
func Module() module.Module {
	return module.Module{
		Rules:  match.Of(snakes.Definition),
		Screen: screen.Drawing,
		Schema: schema,
		Tools:  &tools.Tools,
	}
}
