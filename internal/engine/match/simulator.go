package match

import (
	"fmt"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
)

// Simulator plays whole games among bots, on the game's own types, with no
// allocation of its own. One goroutine uses it.
type Simulator interface {
	// Seat gives each seat its bot. Until then all play at random.
	Seat(levels []game.Level)
	// Play plays one game, the same for the same seed. Seeds that are near each
	// other are fine. The outcome is overwritten by the next game. It panics
	// if the rules do, if they leave nobody a move, or if they refuse their own bot.
	Play(seed uint64) *Outcome
}

// Outcome is how one simulated game went.
type Outcome struct {
	// Moves counts moves, shouts and timeouts.
	Moves int
	// Abandoned says that the game reached MaxMoves. It then has no winners or measures.
	Abandoned bool
	Winners   []int
	Measures  []Measure
}

// Measure is one of a [game.Measurer]'s figures.
type Measure struct {
	Name  string
	Value int
}

// forced is a state that can make, in one call, the moves that nobody has a choice about.
// It makes at most so many, exactly as Apply would with no listener, and says how many.
type forced interface {
	ApplyForced(env *game.Env, most int) (made int)
}

// restartable is a state that can go back to its opening, which draws no chance. Where a game takes
// less than a microsecond, a new state for each would have the cores wait for each other's memory.
type restartable interface{ Restart() }

// cacheLine keeps what one core writes at every move away from another's.
type cacheLine [128]byte

type simulator[M comparable] struct {
	_ cacheLine
	seated[M]
	setup *setup[M]
	// limit is the number of moves at which a game is abandoned.
	limit   int
	bots    []game.Bot[M]
	env     game.Env
	rand    game.Rand
	shouts  []game.Shout[M]
	outcome Outcome
	report  func(string, int)
	_       cacheLine
}

func (s *setup[M]) simulator() Simulator {
	sim := newSimulator[M](s.seats)
	sim.setup = s
	return sim
}

func newSimulator[M comparable](seats int) *simulator[M] {
	const room = 256 // also keeps each buffer on cache lines of its own
	sim := &simulator[M]{limit: MaxMoves, bots: make([]game.Bot[M], seats)}
	sim.moves, sim.waiting = make([]M, 0, room), make([]int, 0, room)
	sim.outcome.Winners, sim.outcome.Measures = make([]int, 0, room), make([]Measure, 0, room)
	sim.report = func(name string, value int) {
		sim.outcome.Measures = append(sim.outcome.Measures, Measure{name, value})
	}
	return sim
}

func (s *simulator[M]) Seat(levels []game.Level) {
	for seat, level := range levels {
		s.bots[seat] = s.setup.bots[level]
	}
}

func (s *simulator[M]) Play(seed uint64) *Outcome {
	seeds := game.Rand(seed)
	s.env.Fast, s.rand = game.Rand(seeds.Uint64()), game.Rand(seeds.Uint64())
	if last, ok := s.state.(restartable); ok {
		last.Restart()
		s.outcome.clear()
	} else {
		s.begin(s.setup.begin(&s.env))
	}
	s.finish()
	measurer, ok := s.state.(game.Measurer)
	if ok && !s.outcome.Abandoned {
		measurer.Measure(s.report)
	}
	return &s.outcome
}

func (s *simulator[M]) begin(state game.State[M]) {
	s.seat(state, len(s.bots))
	s.outcome.clear()
}

func (o *Outcome) clear() {
	o.Moves = 0
	o.Winners = o.Winners[:0]
	o.Measures = o.Measures[:0]
}

// finish plays on to the end, or to the limit.
func (s *simulator[M]) finish() {
	if s.racer == nil && s.waiter == nil {
		s.takeTurns()
	}
	for raced := 0; s.running(); {
		if s.racer != nil {
			if race := s.racer.Race(); race.ID != 0 && (race.LimitMS > 0 || race.ID != raced) {
				raced = race.ID
				s.runRace(race)
				continue
			}
		}
		s.step()
	}

	out := &s.outcome
	out.Abandoned = s.state.Turn() != game.Over
	if !out.Abandoned {
		out.Winners = s.winners(out.Winners)
	}
}

func (s *simulator[M]) running() bool {
	return s.outcome.Moves < s.limit && s.state.Turn() != game.Over
}

// takeTurns is the whole loop for a game of plain turns, kept tight.
func (s *simulator[M]) takeTurns() {
	state := s.state
	buf := s.moves[:0]
	made := s.outcome.Moves
	if quick, ok := state.(forced); ok {
		made += quick.ApplyForced(&s.env, s.limit-made)
	}
	for limit := s.limit; made < limit; made++ {
		seat := state.Turn()
		if seat < 0 {
			break
		}
		if s.bots[seat] != nil {
			s.apply(seat, s.think(s.bots[seat], seat, true, &s.rand).Move)
			continue
		}
		moves, pick := state.Moves(seat, buf), 0
		if len(moves) > 1 {
			pick = s.rand.IntN(len(moves))
		}
		state.Apply(seat, moves[pick], &s.env)
	}
	s.outcome.Moves = made
}

// step makes one move outside a race: out of turn, awaited, or the clock's or host's.
func (s *simulator[M]) step() {
	awaited := s.awaited()
	if s.waiter != nil {
		for seat := range s.seats {
			if !slices.Contains(awaited, seat) && s.offer(seat, false) {
				return
			}
		}
	}
	if len(awaited) > 0 && s.offer(awaited[0], true) {
		return
	}
	s.outcome.Moves++
	if s.timed != nil && s.timed.Deadline().MS > 0 {
		s.timed.Timeout(&s.env)
		return
	}
	s.moves = s.state.Moves(game.Host, s.moves[:0])
	if len(s.moves) == 0 {
		panic(ErrStuck)
	}
	s.state.Apply(game.Host, s.moves[0], &s.env)
}

func (s *simulator[M]) offer(seat int, awaited bool) bool {
	d := s.think(s.bots[seat], seat, awaited, &s.rand)
	if d.Wait {
		return false
	}
	s.apply(seat, d.Move)
	return true
}

func (s *simulator[M]) apply(seat int, move M) {
	if s.bots[seat] != nil {
		if err := s.state.Check(seat, move); err != nil {
			panic(fmt.Sprintf("the bot's move %q is refused: %v", written(move), err))
		}
	}
	s.outcome.Moves++
	if s.role(move) == game.Shouted {
		s.shouts = append(s.shouts[:0], game.Shout[M]{Seat: seat, Move: move})
		s.racer.Settle(s.shouts, &s.env)
		return
	}
	s.state.Apply(seat, move, &s.env)
}

func (s *simulator[M]) runRace(race game.Race) {
	s.shouts = s.shouts[:0]
	for seat := range s.seats {
		for s.running() {
			d := s.think(s.bots[seat], seat, false, &s.rand)
			if d.Wait {
				break
			}
			if s.role(d.Move) == game.Shouted {
				s.shouts = append(s.shouts, game.Shout[M]{Seat: seat, Move: d.Move, MS: d.MS})
				break
			}
			s.apply(seat, d.Move)
		}
	}
	SortShouts(s.shouts)
	for rest := s.shouts; s.running() && s.racer.Race().ID == race.ID; {
		rest = slices.DeleteFunc(rest, func(shout game.Shout[M]) bool { return s.state.Check(shout.Seat, shout.Move) != nil })
		n := InTime(race, rest, s.racer.Decided)
		if n == 0 && race.LimitMS == 0 {
			return
		}
		s.outcome.Moves += n
		s.racer.Settle(rest[:n], &s.env)
		if race.LimitMS > 0 {
			return
		}
		rest = rest[n:]
	}
}
