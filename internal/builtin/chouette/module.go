// Package chouette joins the rules of Cul de chouette to the rest of the product.
package chouette

import (
	_ "embed" // for the schema

	"github.com/sobremesa-games/sobremesa/games/chouette"
	"github.com/sobremesa-games/sobremesa/internal/builtin/chouette/screen"
	"github.com/sobremesa-games/sobremesa/internal/builtin/module"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

//go:embed schema.yaml
var schema string

// Module is the game's entry in the list of built-in games.
func Module() module.Module {
	return module.Module{
		Rules:  match.Of(chouette.Definition),
		Screen: screen.Drawing,
		Schema: schema,
	}
}
