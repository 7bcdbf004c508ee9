//go:build !js

package sobremesa

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/cli"
	"github.com/sobremesa-games/sobremesa/internal/cli/version"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

func run(games match.Catalog) {
	page, err := openPage()
	if err != nil {
		panic(err) // the files are built in
	}
	app := cli.App{Name: programName(), Games: games, Tools: builtin.Tools(), Screens: builtin.Screens(), Page: page, Version: version.String()}
	os.Exit(cli.Run(context.Background(), app, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// programName is the first word of the file's name, since cobra takes any others for arguments.
func programName() string {
	name, _, _ := strings.Cut(filepath.Base(os.Args[0]), " ")
	return strings.TrimSuffix(name, ".exe")
}
