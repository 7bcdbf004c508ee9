package table

import (
	"cmp"
	"context"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/table/clock"
	"github.com/sobremesa-games/sobremesa/internal/table/presence"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// Stepped is a table whose time passes only when its caller says so, for play a
// line at a time: the same seed and answers then give the same game, however long
// they take. It has no goroutine or client, and its game's deadlines wait too.
type Stepped struct {
	table *table
	now   time.Time
	// played are the lines that the caller has not been given yet.
	played []record.Line
	// thought is told when the bots have an answer.
	thought chan struct{}
}

// OpenStepped sets a game on a table whose log goes into an empty store.
func OpenStepped(ctx context.Context, games match.Catalog, empty store.Store, o protocol.Opening) (*Stepped, error) {
	const code, host = "LOCAL", "host"
	h := NewHub(Config{Games: games, Store: empty})
	log, err := h.begin(o, host)
	if err != nil {
		return nil, err
	}
	t := newTable(h, code, o.Seed)
	s := &Stepped{table: t, now: time.Now(), thought: make(chan struct{}, 1)}
	t.stepped, t.now = s, s.now
	t.presence = presence.New(s.now)
	t.presence.Connect(host)
	if err := t.create(ctx, log); err != nil {
		return nil, err
	}
	return s, s.run()
}

// Enter plays a person's move, a timeout or an undo, and returns the lines that it led to.
func (s *Stepped) Enter(line record.Line) ([]record.Line, error) {
	entry := &job{reply: func(*table, error) {}, run: func(t *table) error { return t.commit(&state.Entry{Line: &line}) }}
	err := s.run(entry)
	return s.takePlayed(), cmp.Or(err, entry.err)
}

// Shout enters a person in the open race, with a reaction time.
func (s *Stepped) Shout(made record.Shout) error {
	move, err := s.table.state.Game.Match.Check(made.Seat, made.Move)
	if err == nil {
		s.table.race.Enter(&shout{Shout: match.Shout{Seat: made.Seat, Move: move, MS: made.MS}})
	}
	return err
}

// Step lets time pass until bots or a race have played, and returns their lines.
// It returns none if the game waits for a person, the host or its deadline.
func (s *Stepped) Step() ([]record.Line, error) {
	t := s.table
	for len(s.played) == 0 {
		for t.thinker != nil && t.thinker.Thinking() {
			<-s.thought
		}
		next := t.nextInPlay()
		if next.IsZero() {
			break
		}
		s.now = clock.Later(s.now, next)
		if err := s.run(); err != nil {
			return nil, err
		}
	}
	return s.takePlayed(), nil
}

func (s *Stepped) run(jobs ...*job) error {
	s.table.now = s.now
	return cmp.Or(s.table.runBatch(jobs), s.table.fault)
}

func (s *Stepped) takePlayed() []record.Line {
	played := s.played
	s.played = nil
	return played
}

// readClock is the time of day, or a stepped table's own.
func (t *table) readClock() time.Time {
	if t.stepped != nil {
		return t.stepped.now
	}
	return time.Now()
}

// botsHaveThought is called from the bots' goroutine.
func (t *table) botsHaveThought() {
	if t.stepped == nil {
		t.queue.wakeUp()
		return
	}
	select {
	case t.stepped.thought <- struct{}{}:
	default:
	}
}
