//go:build !js

// Package builtin lists the games that every Sobremesa has. Nothing else
// outside a game's own folder names one.
package builtin

import (
	"github.com/sobremesa-games/sobremesa/internal/builtin/chouette"
	"github.com/sobremesa-games/sobremesa/internal/builtin/climb"
	"github.com/sobremesa-games/sobremesa/internal/builtin/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin/module"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// Modules is the one list of built-in games.
func Modules() []module.Module {
	return []module.Module{
		snakes.Module(),
		loteria.Module(),
		chouette.Module(),
		climb.Module(),
	}
}

// Games are their rules.
func Games() (games match.Catalog) {
	for _, m := range Modules() {
		games = append(games, m.Rules)
	}
	return games
}

// Tools are their own commands and routes.
func Tools() (tools []gametools.Tools) {
	for _, m := range Modules() {
		if m.Tools != nil {
			tools = append(tools, *m.Tools)
		}
	}
	return tools
}

// Screens draw them in a terminal.
func Screens() (screens []tui.Drawing) {
	for _, m := range Modules() {
		screens = append(screens, m.Screen)
	}
	return screens
}
