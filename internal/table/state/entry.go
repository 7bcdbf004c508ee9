package state

import (
	"cmp"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// Entry is one change to a table, applied whole. Its JSON is a stored format,
// described in docs/architecture.md.
type Entry struct {
	Checkpoint *Checkpoint `json:"checkpoint,omitempty"`
	// Header starts a game, beside a checkpoint.
	Header *record.Header `json:"header,omitempty"`
	Line   *record.Line   `json:"line,omitempty"`
	// Rerun gives the open race a new number.
	Rerun bool  `json:"rerun,omitempty"`
	Plan  *Plan `json:"plan,omitempty"`
	// Player is a new player, or replaces the one with its ID.
	Player *Player `json:"player,omitempty"`
	// Unseat is the ID of a player who leaves, and is not in the game.
	Unseat *int      `json:"unseat,omitempty"`
	Host   TokenHash `json:"host,omitempty"`
	// Takeover says that Host was not handed the table, so its owner can take it back.
	Takeover bool `json:"takeover,omitempty"`
	// Greeted says that the host is back, so nobody is a newcomer any more.
	Greeted bool `json:"greeted,omitempty"`
	// Quiet says that seq stays as it is, since the public view does.
	Quiet    bool               `json:"quiet,omitempty"`
	Settings *protocol.Settings `json:"settings,omitempty"`
	Entropy  *Entropy           `json:"entropy,omitempty"`
	Notice   *Notice            `json:"notice,omitempty"`
	// At is the time in Unix seconds, on a takeover and on the line that ends a game.
	At      int64     `json:"at,omitempty"`
	Book    *Contents `json:"book,omitempty"`
	Erasure *Erasure  `json:"erasure,omitempty"`
	// Done are the requests that this entry answers.
	Done []RequestKey `json:"done,omitempty"`
}

// Apply makes an entry's change, and completes its line with the chance that it
// drew. Only a line can be refused, and then nothing has changed.
func (s *State) Apply(en *Entry) (change Change, err error) {
	public := en.Entropy == nil && !en.Quiet
	switch {
	case en.Checkpoint != nil:
		err = s.restore(*en.Checkpoint, en.Header, &change)
	case en.Plan != nil:
		err = s.replan(*en.Plan, &change)
	case en.Line != nil:
		public, err = s.play(en.Line, &change)
		// Noted where it could be undone, for [State.ApplyUndone].
		en.Quiet = err == nil && !public && s.Config.Typed
	case en.Rerun:
		s.Race = OpenRace{Race: s.Race.Race, Number: s.Seq + 1, before: s.Race.Number, rerun: true}
		change.Game, change.Played = true, true
	}
	if err != nil {
		return Change{}, err
	}
	s.applyToTable(en, &change)
	s.outdateLineup(en, &change)
	s.remember(en.Done)
	if en.Notice != nil {
		s.announce(en.Notice.Kind, en.Notice.event(), &change)
	}
	if public {
		s.Seq++
	}
	return change, nil
}

func (s *State) applyToTable(en *Entry, change *Change) {
	if en.Player != nil {
		s.putPlayer(*en.Player, en.Line != nil, change)
	}
	if en.Unseat != nil {
		s.Players = slices.DeleteFunc(s.Players, func(p *Player) bool { return p.ID == *en.Unseat })
		s.reindex(change)
		change.Departed = append(change.Departed, *en.Unseat)
	}
	if en.Host != "" {
		s.changeHost(en)
		change.Everything = true
	}
	if en.Greeted {
		s.greetNewcomers(change)
	}
	if en.Settings != nil {
		s.Settings = *en.Settings
		change.Setup = true
	}
	if en.Entropy != nil {
		s.Entropy = append(s.Entropy, *en.Entropy)
	}
	if en.Book != nil {
		s.Book = *en.Book
	}
	if en.Erasure != nil {
		s.erase(en.Erasure, change)
	}
}

func (s *State) restore(c Checkpoint, header *record.Header, change *Change) error {
	s.Checkpoint = c
	s.Requests, s.done = nil, map[RequestKey]struct{}{}
	s.remember(c.Requests)
	s.RoundSpan.From = s.RoundSpan.To
	s.Outcome, s.feats = nil, nil
	s.leaveGame(nil, change)
	if header == nil {
		return s.configure(c.Plan, change)
	}
	for seat, p := range s.Players {
		p.lastSeat = seat
	}
	heard := &eventBuffer{}
	g, err := record.Open(s.games, *header, heard)
	if err != nil {
		return err
	}
	s.Game, s.Config = g, g.Config
	s.announceNews(protocol.EventStarted, change)
	s.observe(heard, &record.Line{}, change)
	return nil
}

func (s *State) replan(p Plan, change *Change) error {
	if s.Game != nil || p.Game != s.Plan.Game {
		s.Players = s.staying(p.Game)
		s.Finished = s.LatestFinished()
		s.leaveGame(cmp.Or(s.Game, s.previous), change)
	}
	return s.configure(p, change)
}

func (s *State) leaveGame(previous *record.Game, change *Change) {
	s.Game, s.previous = nil, previous
	s.Race = OpenRace{}
	s.Waiting = nil
	s.Result = match.Result{}
	s.undoable = nil
	s.events = nil
	s.waitingJoins = 0
	s.reindex(change)
	change.Everything = true
}

func (s *State) configure(p Plan, change *Change) (err error) {
	s.Plan = p
	s.Config, err = p.configure(s.games)
	change.Setup = true
	return err
}
