package protocol

// SetupError is a game's refusal of its options or seats, rather than of a move.
type SetupError struct{ Err error }

func (e SetupError) Error() string { return e.Err.Error() }
func (e SetupError) Unwrap() error { return e.Err }
