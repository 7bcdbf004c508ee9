package game

import "fmt"

// Env is all that rules may touch outside their own state. The zero value
// draws from a fast generator with seed 0, and nobody listens to it.
type Env struct {
	// Typed says that people may type in real dice or cards. Under seeded
	// chance, Check refuses a typed value with bad_move.
	Typed bool
	// Source supplies chance. If it is nil, Fast does.
	Source Source
	Fast   Rand
	// Listener, if not nil, hears what happens.
	Listener Listener
}

// Source supplies chance. A *rand.Rand from math/rand/v2 is one.
type Source interface {
	// IntN returns one of 0 to n-1, each equally likely.
	IntN(n int) int
}

// Listener hears what a move did.
type Listener interface {
	Event(kind string, e Event)
	OnlySeat(seat int)
}

// Event is something that everybody may know happened. It is a struct that
// encoding/json writes, and it shares no memory with the state. The keys
// "type", "seq" and "text" are added to it, so it has none of its own.
type Event interface {
	// Tell words the event in English, given the players' names by seat.
	// Several sentences may stand on several lines.
	Tell(names []string) string
}

// IntN draws one of 0 to n-1, each equally likely.
func (e *Env) IntN(n int) int {
	if e.Source != nil {
		return e.Source.IntN(n)
	}
	return e.Fast.IntN(n)
}

// Listening reports whether events are wanted. Building one allocates, so rules
// that should simulate fast ask first.
func (e *Env) Listening() bool { return e.Listener != nil }

// Emit announces an event of a kind that clients know how to word or draw.
func (e *Env) Emit(kind string, event Event) {
	if e.Listener != nil {
		e.Listener.Event(kind, event)
	}
}

// Say announces, in words alone, what a seat did: Say(0, "takes %d", 3) is told
// as "Ana takes 3". With Nobody for the seat, no name is put first.
func (e *Env) Say(seat int, format string, args ...any) {
	if e.Listener != nil {
		e.Listener.Event("say", saying{seat, fmt.Sprintf(format, args...)})
	}
}

// OnlySeat declares that this move changed nothing but one seat's own view and
// moves. The other seats are then told nothing, and it costs them nothing.
func (e *Env) OnlySeat(seat int) {
	if e.Listener != nil {
		e.Listener.OnlySeat(seat)
	}
}

type saying struct {
	Seat  int    `json:"seat"`
	Words string `json:"words"`
}

func (s saying) Tell(names []string) string {
	if s.Seat < 0 || s.Seat >= len(names) {
		return s.Words
	}
	return names[s.Seat] + " " + s.Words
}
