package builtin

import (
	"github.com/sobremesa-games/sobremesa/games/chouette"
	"github.com/sobremesa-games/sobremesa/games/climb"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// Games are the rules alone, since a module would bring its terminal screen and
// its tools into a phone's download. The site's tests compare the two lists.
func Games() match.Catalog {
	return match.Catalog{
		match.Of(snakes.Definition),
		match.Of(loteria.Definition),
		match.Of(chouette.Definition),
		match.Of(climb.Definition),
	}
}
