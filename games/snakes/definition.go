package snakes

import "github.com/sobremesa-games/sobremesa/game"

// Definition is Snakes and Ladders for the server, the terminal and the simulator.
// Its public view is a [*View].
var Definition = game.Game[Options, Move]{
	Name:     "snakes",
	Title:    "Snakes and Ladders",
	Summary:  "Roll, climb the ladders, dodge the snakes and reach the last square first.",
	Revision: 1,
	MinSeats: 1,
	MaxSeats: maxSeats,
	Presets: []game.Preset[Options]{
		{Name: "standard", Help: "100 squares and an exact finish. A six rolls again, but a third cancels the turn.", Options: Standard()},
		{Name: "plain", Help: "100 squares, an exact finish and one roll a turn.", Options: Plain()},
		{Name: "classroom", Help: "A short game on 50 squares, won by passing the end.", Options: Classroom()},
	},
	Options: optionGuide(),
	Parse:   ParseMove,
	Setup:   setup,

	Bots:         bots,
	LevelsMatter: func(o Options) bool { return len(o.Deck) > 0 },
	// A stand-in only guesses, so that nobody gains by letting the timer run out.
	StandIn: game.Random,
	Redact:  redact,
}

// View is what everybody sees besides the board, which is in the options, and
// the pawns' squares, which are the scores. Most rolls leave it unchanged, so
// that it need not be sent again.
type View struct {
	// Dice is how many dice the next roll throws; 0 once the game is over.
	Dice int `json:"dice"`
	// Sixes is how many sixes have earned another roll in this turn.
	Sixes int `json:"sixes,omitempty"`
	// Finished are the seats on the last square, in order of arrival.
	Finished []int `json:"finished,omitempty"`
	// Question is the one that waits for its answer.
	Question *Question `json:"question,omitempty"`
	// Answered counts each seat's answers, in a game with a deck.
	Answered []Tally `json:"answered,omitempty"`

	// known is the right answer. It is for bots, and is not in the JSON that clients get.
	known Move
}

func setup(o Options, seats int) (func(*game.Env) game.State[Move], error) {
	rules, err := NewRules(o)
	if err != nil {
		return nil, err
	}
	questions, err := newQuestions(o)
	if err != nil {
		return nil, err
	}
	if err := checkSeats(seats); err != nil {
		return nil, err
	}
	opening := newRace(rules, seats)
	if questions != nil {
		return func(env *game.Env) game.State[Move] { return newQuiz(state{opening, env.Typed}, questions) }, nil
	}
	return func(env *game.Env) game.State[Move] { return &choiceless{state{opening, env.Typed}} }, nil
}

type state struct {
	race
	typed bool
}

func (s *state) Turn() int { return s.turn }

func (s *state) Moves(seat int, buf []Move) []Move {
	if seat != s.turn {
		return buf
	}
	return append(buf, Move{})
}

func (s *state) Check(seat int, m Move) error {
	switch {
	case seat != s.turn:
		return game.ErrNotYourTurn
	case m == Move{}:
		return nil
	case m.kind() != moveRoll:
		return badMove(`this game has no questions: the move is "roll"`)
	case !s.typed:
		return badMove(`this game throws its own dice: the move is just "roll"`)
	}
	return s.rules.checkDice(s.square(), m.dice(nil))
}

func (s *state) Apply(_ int, m Move, env *game.Env) {
	dice := s.drawDice(m.dice(make([]int, 0, maxDice)), env)
	if env.Listening() {
		s.rollAloud(dice, unasked, env.Emit)
	} else {
		s.roll(sum(dice))
	}
}

// choiceless is a game without questions, in which every move is a roll.
type choiceless struct{ state }

// Restart spares the simulator a new state for each game.
func (s *choiceless) Restart() { s.race = newRace(s.rules, int(s.seats)) }

// ApplyForced rolls for the simulator, whose usual roll is one draw and one look-up.
func (s *choiceless) ApplyForced(env *game.Env, most int) (made int) {
	routine, faces := s.rules.routine, s.rules.options.Faces
	for ; made < most && s.turn != game.Over; made++ {
		seat := s.turn
		if routine == nil {
			s.Apply(seat, Move{}, env)
			continue
		}
		face := env.Fast.IntN(len(faces))
		if to := routine[int(s.squares[seat])*len(faces)+face]; to != never {
			s.squares[seat] = to
			s.pass(seat)
		} else {
			s.roll(faces[face])
		}
	}
	return made
}

// drawDice adds the dice that were not typed.
func (s *state) drawDice(dice []int, env *game.Env) []int {
	for faces := s.rules.options.Faces; len(dice) < s.rules.Dice(s.square()); {
		dice = append(dice, faces[env.IntN(len(faces))])
	}
	return dice
}

func (s *state) Score(seat int) (points, rank int) { return int(s.squares[seat]), s.rank(seat) }

func (s *state) View(seat int) any {
	if seat != game.Public {
		return nil
	}
	view := &View{Finished: s.finishers(nil)}
	if s.turn != game.Over {
		view.Dice, view.Sixes = s.rules.Dice(s.square()), s.sixes
	}
	return view
}

// Measure reports rounds, which are the turns of the last pawn to finish, and
// the turns of all seats together.
func (s *state) Measure(report func(name string, value int)) {
	report("rounds", s.rounds)
	report("turns", s.turns)
}
