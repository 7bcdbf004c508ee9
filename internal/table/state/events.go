package state

import (
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// ShownEvents is how many events a snapshot holds.
const ShownEvents = 40

// Event is something that happened, and that everybody may know.
type Event struct {
	Type string
	Seq  int
	What game.Event
	// Names are the players' at the time, for What.Tell.
	Names []string
}

// RecentEvents are those of a snapshot, oldest first.
func (s *State) RecentEvents() []*Event { return s.events }

func (s *State) announce(kind string, what game.Event, change *Change) {
	event := &Event{Type: kind, Seq: s.Seq + 1, What: what}
	if s.Game != nil {
		event.Names = s.Game.Players
	}
	change.Events = append(change.Events, event)
	s.events = append(s.events, event)
	if len(s.events) > ShownEvents {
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
}

func noticeAbout(p *Player, kind protocol.PlayerNewsType) *Notice {
	return &Notice{Kind: string(kind), Name: p.Name}
}

func (n *Notice) event() game.Event {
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
