package match

import "github.com/sobremesa-games/sobremesa/game"

// Confider is a state in which seats make moves that only the host may ever
// learn, such as a pupil's answers. Once one is made, everybody else is given
// an abridged record, which the state dictates while the whole one is replayed.
// That record must draw the same chance, emit the same events and reach the same result.
//
// It is no part of the public contract. Lotería's state has these methods.
type Confider[M any] interface {
	// Confides reports whether this game's options allow such a move, and
	// Confided whether one has been made.
	Confides() bool
	Confided() bool
	// Abridge has the state tell w, from now on, what stands for each move and
	// race that it is given. Joins and timeouts stay as they are.
	Abridge(w Abridger[M])
	// AbridgedOptions returns the options that an abridged record holds in place
	// of the real ones, if any. It is asked at the end of the whole record.
	AbridgedOptions() map[string]any
	// ExpectAbridged says, before the first move, that the moves come from an abridged record.
	ExpectAbridged()
}

// Abridger takes the lines of an abridged record. It is an alias, so that a game
// can spell the same type without importing this package.
type Abridger[M any] = interface {
	Move(seat int, m M)
	Race(shouts []game.Shout[M])
}

// Confidences are the parts of a [Match] that are for the host alone: those of a
// [game.Reporter] and a [Confider]. For any other game they return zeros.
type Confidences interface {
	HostView() any
	Report(counts func(seat int) bool) game.Report

	Confides() bool
	Confided() bool
	// Abridge is only for a match that Confides. Its moves are given as text.
	Abridge(w Abridger[string])
	AbridgedOptions() map[string]any
	ExpectAbridged()
}

func (m *match[M]) HostView() any {
	if reporter, ok := m.state.(game.Reporter); ok {
		return reporter.HostView()
	}
	return nil
}

func (m *match[M]) Report(counts func(seat int) bool) game.Report {
	if reporter, ok := m.state.(game.Reporter); ok {
		return reporter.Report(counts)
	}
	return nil
}

func (m *match[M]) Confides() bool {
	confider, ok := m.state.(Confider[M])
	return ok && confider.Confides()
}

func (m *match[M]) Confided() bool { return m.Confides() && m.state.(Confider[M]).Confided() }

func (m *match[M]) Abridge(w Abridger[string]) {
	m.state.(Confider[M]).Abridge(textAbridger[M]{w})
}

func (m *match[M]) AbridgedOptions() map[string]any {
	if confider, ok := m.state.(Confider[M]); ok {
		return confider.AbridgedOptions()
	}
	return nil
}

func (m *match[M]) ExpectAbridged() {
	if confider, ok := m.state.(Confider[M]); ok {
		confider.ExpectAbridged()
	}
}

type textAbridger[M any] struct{ to Abridger[string] }

func (a textAbridger[M]) Move(seat int, m M) { a.to.Move(seat, written(m)) }

func (a textAbridger[M]) Race(shouts []game.Shout[M]) {
	a.to.Race(mapped(shouts, func(s game.Shout[M]) game.Shout[string] {
		return game.Shout[string]{Seat: s.Seat, Move: written(s.Move), MS: s.MS}
	}))
}
