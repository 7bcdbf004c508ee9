package game

import "iter"

// Reporter is a [State] that tells the host, and nobody else, how the players are doing.
// The moves themselves are no secret once the round is over, since its record holds them.
type Reporter interface {
	// HostView is a value for encoding/json that the host sees during play, or nil.
	// It is read after every move, those for one seat too, so it must be quick at any number of seats.
	HostView() any
	// Report sums up the game for the seats that counts accepts. It is nil if there is nothing to tell.
	Report(counts func(seat int) bool) Report
}

// Report is a value for encoding/json that can be laid out for a spreadsheet too.
type Report interface {
	// Sheets returns at least one, given the players' names by seat.
	Sheets(names []string) []Sheet
}

// Sheet is one table of a [Report].
type Sheet struct {
	// Name is a lower-case word.
	Name    string
	Columns []string
	// Rows yields cells that are a string, an int, a bool or nil.
	Rows iter.Seq[[]any]
}
