// Package sobremesa is the whole product as one function, for a program that
// adds games of its own to the four that are built in:
//
//	func main() { sobremesa.Main(sobremesa.Register(myGame)) }
//
// That program serves the game to phones and a TV, plays it in a terminal,
// replays, verifies and simulates it. Package game says how to write one.
package sobremesa

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/cli"
	"github.com/sobremesa-games/sobremesa/internal/cli/version"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

//go:embed web/dist
var built embed.FS

// Game is a game that [Register] has made ready for [Main].
type Game struct{ rules *match.Game }

// Register checks a game's definition. It panics, naming the fault, if the
// definition is incomplete or unsound.
func Register[O any, M comparable](g game.Game[O, M]) Game { return Game{match.Of(g)} }

// Main runs the command line with these games before the built-in ones, and exits.
func Main(games ...Game) {
	page, err := fs.Sub(built, "web/dist")
	if err != nil {
		panic(err) // the name is valid
	}
	app := cli.App{Tools: builtin.Tools(), Screens: builtin.Screens(), Page: page, Version: version.String()}
	for _, g := range games {
		if g.rules == nil {
			panic("a sobremesa.Game must come from Register")
		}
		app.Games = append(app.Games, g.rules)
	}
	app.Games = append(app.Games, builtin.Games()...)
	for _, g := range app.Games {
		if first, _ := app.Games.Find(g.Name); first != g {
			panic(fmt.Sprintf("two games are called %q", g.Name))
		}
	}
	os.Exit(cli.Run(context.Background(), app, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
