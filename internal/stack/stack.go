// Package stack makes short-lived goroutines cheap.
package stack

// Grow gives a new goroutine a stack of 16 KiB in one step. Left to itself, Go
// would copy the stack each time it doubles, which costs a tenth of a move.
func Grow() { withLargeFrame(false) }

// The frame counts for the stack's size whether it is used or not.
//
//go:noinline
func withLargeFrame(fill bool) byte {
	if !fill {
		return 0
	}
	var frame [10 << 10]byte
	return first(frame[:])
}

//go:noinline
func first(bytes []byte) byte { return bytes[0] }
