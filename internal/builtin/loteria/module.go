// Package loteria joins the rules of Lotería to the rest of the product.
package loteria

import (
	_ "embed" // for the schema

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin/loteria/screen"
	"github.com/sobremesa-games/sobremesa/internal/builtin/loteria/tools"
	"github.com/sobremesa-games/sobremesa/internal/builtin/module"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

//go:embed schema.yaml
var schema string

// Module is the game's entry in the list of built-in games.
func Module() module.Module {
	return module.Module{
		Rules:  match.Of(loteria.Definition),
		Screen: screen.Drawing,
		Schema: schema,
		Tools:  &tools.Tools,
	}
}
