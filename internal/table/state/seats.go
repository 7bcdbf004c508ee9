package state

import (
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// The methods here work out a change to one player. Each gives a nil entry if
// there is nothing to change.

// Remove unseats a player. In a game, a bot plays the seat to the end.
func (s *State) Remove(p *Player) *Entry {
	notice := noticeAbout(p, protocol.EventRemoved)
	if !s.InGame(p) {
		return &Entry{Unseat: &p.ID, Notice: notice}
	}
	removed := *p
	removed.Token, removed.Ticket = "", ""
	removed.Removed, removed.StandIn = true, false
	return &Entry{Player: &removed, Notice: notice}
}

// Leave gives up a seat. In a game, a bot stands in.
func (s *State) Leave(p *Player) *Entry {
	if !s.Playing() {
		return s.Remove(p)
	}
	return s.StandIn(p)
}

// StandIn has a bot play for somebody.
func (s *State) StandIn(p *Player) *Entry {
	if p.Level() != "" {
		return nil
	}
	away := *p
	away.StandIn = true
	return &Entry{Player: &away, Notice: noticeAbout(p, protocol.EventStandIn)}
}

// TakeBack ends a stand-in's play, because the seat's own player has shown up.
func (s *State) TakeBack(p *Player) *Entry {
	if !p.StandIn {
		return nil
	}
	back := *p
	back.StandIn = false
	return &Entry{Player: &back, Notice: noticeAbout(p, protocol.EventBack)}
}

// Reseat makes a ticket good for a player's seat.
func (s *State) Reseat(p *Player, ticket string) *Entry {
	offered := *p
	offered.Ticket = HashToken(ticket)
	return &Entry{Player: &offered}
}

// AskFresh says whether the player starts the next round with nothing carried over.
func (s *State) AskFresh(p *Player, on bool) *Entry {
	asking := *p
	asking.Fresh = on
	return &Entry{Player: &asking}
}

// MakeHost makes a player's token the host's.
func (s *State) MakeHost(p *Player) (*Entry, error) {
	if p.Token == "" {
		return nil, game.Refuse("bad_request", "only a player with a device can be the host")
	}
	if s.Settings.Scorekeeper || p.Token == s.Host {
		return nil, nil
	}
	return &Entry{Host: p.Token, Notice: noticeAbout(p, protocol.EventHost)}, nil
}
