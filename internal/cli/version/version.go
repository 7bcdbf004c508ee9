// Package version knows which release of the program this is.
package version

import "runtime/debug"

// stamped is set by the linker, for `make dist` and the Dockerfile.
var stamped string

// String is the stamped version, or else the one that Go worked out for the main module.
func String() string {
	if stamped != "" {
		return stamped
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
