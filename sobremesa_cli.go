//go:build !js

package sobremesa

import (
	"context"
	"embed"
	"io/fs"
	"os"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/cli"
	"github.com/sobremesa-games/sobremesa/internal/cli/version"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

//go:embed web/dist
var built embed.FS

func run(games match.Catalog) {
	page, err := fs.Sub(built, "web/dist")
	if err != nil {
		panic(err) // the name is valid
	}
	app := cli.App{Games: games, Tools: builtin.Tools(), Screens: builtin.Screens(), Page: page, Version: version.String()}
	os.Exit(cli.Run(context.Background(), app, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
