package sobremesa

import (
	"github.com/sobremesa-games/sobremesa/internal/browser"
	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

func run(games match.Catalog) { browser.Serve(games, builtin.Tools()) }
