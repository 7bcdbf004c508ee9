package loteria

// Repeats reports whether a move puts a bean where the seat has one already.
func (g *state) Repeats(seat int, m Move) bool {
	return m.Action == Mark && !g.players[seat].unmarked.Has(m.Number)
}
