// Package release tests the ways in which people get the program: an archive,
// go install, and a module of their own that follows the tutorial.
package release
