//go:build !sobremesa_tools

package builtin

import "github.com/sobremesa-games/sobremesa/internal/gametools"

// Tools are left out of a site's engine. They are a download of their own.
func Tools() []gametools.Tools { return nil }
