// Package sobremesa is the whole product as one function, for a program that
// adds games of its own to the four that are built in:
//
//	func main() { sobremesa.Main(sobremesa.Register(myGame)) }
//
// That program serves the game to phones and a TV, plays it in a terminal,
// replays, verifies and simulates it. Package game says how to write one.
package sobremesa

import (
	"fmt"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// Game is a game that [Register] has made ready for [Main].
type Game struct{ rules *match.Game }

// Register checks a game's definition. It panics, naming the fault, if the
// definition is incomplete or unsound.
func Register[O any, M comparable](g game.Game[O, M]) Game { return Game{match.Of(g)} }

// Main runs the command line with these games before the built-in ones, and exits.
// Built for WebAssembly, as its site command does, it hosts them in a browser.
func Main(games ...Game) {
	var catalog match.Catalog
	for _, g := range games {
		if g.rules == nil {
			panic("a sobremesa.Game must come from Register")
		}
		catalog = append(catalog, g.rules)
	}
	catalog = append(catalog, builtin.Games()...)
	for _, g := range catalog {
		if first, _ := catalog.Find(g.Name); first != g {
			panic(fmt.Sprintf("two games are called %q", g.Name))
		}
	}
	run(catalog)
}
