//go:build sobremesa_tools

package builtin

import (
	loteria "github.com/sobremesa-games/sobremesa/internal/builtin/loteria/tools"
	snakes "github.com/sobremesa-games/sobremesa/internal/builtin/snakes/tools"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
)

// Tools are the games' own routes.
func Tools() []gametools.Tools { return []gametools.Tools{snakes.Tools, loteria.Tools} }
