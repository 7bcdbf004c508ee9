package game

// Awarder is a [State] with prizes. Once the round is over or abandoned, the
// result screen and the table's book list every winner of each.
type Awarder interface {
	// Prizes lists them in the game's order, those that nobody won too. It shares no memory with the state.
	Prizes() []Prize
}

// Prize is one prize of a round, and who won it.
type Prize struct {
	// Name is shown as it is. It may be empty if For says enough.
	Name string `json:"name,omitempty"`
	// For has the game's own keys for what wins it, such as "corners".
	For []string `json:"for,omitempty"`
	// Seats are its winners.
	Seats []int `json:"seats"`
}

// Achiever is an [Event], or a finished [State], with feats to report. A table's
// book keeps the best of each kind. It leaves out what bots did and what was undone.
type Achiever interface {
	Feats() []Feat
}

// Milliseconds is the unit of a reaction time. A scorekeeper's table, which has
// no clock, keeps no feat in it.
const Milliseconds = "ms"

// FeatKind is something to be best at, such as the longest snake.
type FeatKind struct {
	// Key tells it from the game's other kinds. Stored rounds hold it, so it never changes.
	Key string `json:"key"`
	// Title and Unit are English, as in "Longest snake" and "squares".
	Title string `json:"title"`
	Unit  string `json:"unit,omitempty"`
	// Lowest says that the lowest value is the best.
	Lowest bool `json:"lowest,omitempty"`
}

// By is a seat's feat of this kind.
func (k FeatKind) By(seat, value int) Feat { return Feat{k, seat, value} }

// Feat is how well one seat did at one thing.
type Feat struct {
	FeatKind
	Seat  int `json:"seat"`
	Value int `json:"value"`
}
