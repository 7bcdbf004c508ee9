package state

import (
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

const (
	// ShownEvents is how many events that stand a snapshot holds.
	ShownEvents = 40
	// undoableEvents is how many a typed table keeps, so that a snapshot is still full after many undos.
	undoableEvents = 1000
)

// Event is something that happened, and that everybody may know.
type Event struct {
	Type string
	Seq  int
	What game.Event
	// Names are the players' at the time, for What.Tell.
	Names []string
	// Undone is the seq of the undo that took it back, or 0.
	Undone int
}

// Stands reports whether the event is neither an undo nor undone.
func (e *Event) Stands() bool { return e.Undone == 0 && e.Type != protocol.EventUndo }

// RecentEvents are those of a snapshot, oldest first: the latest that stand, and
// among them the undos and the undone events that are recent.
func (s *State) RecentEvents() []*Event {
	var recent []*Event
	standing := 0
	for i := len(s.events) - 1; i >= 0 && standing < ShownEvents; i-- {
		event := s.events[i]
		if event.Stands() {
			standing++
		} else if i < len(s.events)-ShownEvents {
			continue
		}
		recent = append(recent, event)
	}
	slices.Reverse(recent)
	return recent
}

// strikeOut marks what the game announced from a seq on as taken back by the undo that is being applied.
func (s *State) strikeOut(from int) {
	for _, event := range slices.Backward(s.events) {
		if event.Seq < from {
			return
		}
		if event.Stands() && !event.isAboutPeople() {
			event.Undone = s.Seq + 1
		}
	}
}

func (e *Event) isAboutPeople() bool {
	switch what := e.What.(type) {
	case protocol.PlayerNews, protocol.Renamed:
		return true
	case protocol.News:
		return what.Type == protocol.EventPaused || what.Type == protocol.EventResumed
	}
	return false
}

func (s *State) announce(kind string, what game.Event, change *Change) {
	event := &Event{Type: kind, Seq: s.Seq + 1, What: what}
	kept := ShownEvents
	if s.Game != nil {
		event.Names = s.Game.Players
		if s.Config.Typed {
			kept = undoableEvents
		}
	}
	change.Events = append(change.Events, event)
	s.events = append(s.events, event)
	if len(s.events) > kept {
		s.events[0] = nil
		s.events = s.events[1:]
	}
}

func (s *State) announceNews(kind protocol.NewsType, change *Change) {
	s.announce(string(kind), protocol.News{Type: kind}, change)
}

// Notice is an event of the table's own, as an entry stores it.
type Notice struct {
	Kind string `json:"kind"`
	Name string `json:"name,omitempty"`
	Was  string `json:"was,omitempty"`
}

func noticeAbout(p *Player, kind protocol.PlayerNewsType) *Notice {
	return &Notice{Kind: string(kind), Name: p.Name}
}

func (n *Notice) event() game.Event {
	if n.Kind == protocol.EventRenamed {
		return protocol.Renamed{Name: n.Name, Was: n.Was}
	}
	if n.Name != "" {
		return protocol.PlayerNews{Type: protocol.PlayerNewsType(n.Kind), Name: n.Name}
	}
	return protocol.News{Type: protocol.NewsType(n.Kind)}
}

// eventBuffer gathers what the rules say during one line.
type eventBuffer struct {
	events []bufferedEvent
	// private says that only seat can see the line.
	private bool
	seat    int
}

type bufferedEvent struct {
	kind string
	what game.Event
}

func (b *eventBuffer) Event(kind string, what game.Event) {
	b.events = append(b.events, bufferedEvent{kind, what})
}

func (b *eventBuffer) OnlySeat(seat int) { b.private, b.seat = true, seat }
