package client

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// keptEvents is how much of the past a snapshot holds.
const keptEvents = 200

// Snapshot is a table as one token sees it. Nothing changes one that has been
// handed out. Its names and texts are as typed, so not safe to print.
type Snapshot struct {
	protocol.Snapshot
	// Deadline is when the running wait ends by this machine's clock, or zero.
	Deadline time.Time `json:"-"`
}

// Options are the game's options as one JSON object.
func (s *Snapshot) Options() json.RawMessage {
	data, _ := json.Marshal(s.Setup.Options) // they were read from JSON
	return data
}

// Typed reports whether people type in real dice or cards.
func (s *Snapshot) Typed() bool { return string(s.Setup.Options["chance"]) == `"typed"` }

// Hands lists this token's seats in the game: none for a spectator, or for a player who waits for the next round.
func (s *Snapshot) Hands() []protocol.Held {
	hands := slices.Clone(s.Held)
	if len(hands) == 0 && s.Seat != nil {
		hands = append(hands, protocol.Held{Seat: *s.Seat, Moves: s.Moves, Private: s.Private})
	}
	return slices.DeleteFunc(hands, func(hand protocol.Held) bool { return s.player(hand.Seat).Next })
}

// WaitsForNextRound reports whether this token's player is not in the game on the table.
func (s *Snapshot) WaitsForNextRound() bool { return s.Seat != nil && s.player(*s.Seat).Next }

// player is the zero Player for a seat that the table does not have.
func (s *Snapshot) player(seat int) protocol.Player {
	if seat < 0 || seat >= len(s.Players) {
		return protocol.Player{}
	}
	return s.Players[seat]
}

// OwnName is the name in this token's seat, or "" for a spectator.
func (s *Snapshot) OwnName() string {
	if s.Seat == nil {
		return ""
	}
	return s.player(*s.Seat).Name
}

// Names are the players' by seat, safe to print.
func (s *Snapshot) Names() []string {
	names := make([]string, len(s.Players))
	for seat, p := range s.Players {
		names[seat] = text.Safe(p.Name)
	}
	return names
}

// merger builds snapshots from the server's snapshots and updates.
type merger struct {
	keys map[string]json.RawMessage
	last *Snapshot
}

// merge applies one message, which arrived at the given time, and returns the
// events that had not been seen before.
func (m *merger) merge(whole bool, changed map[string]json.RawMessage, now time.Time) ([]protocol.Event, error) {
	before := m.last
	if whole {
		m.keys = map[string]json.RawMessage{}
	} else if before == nil {
		return nil, fmt.Errorf("%w: an update came before any snapshot", errProtocol)
	}
	delete(m.keys, "players")
	delete(m.keys, "events")
	maps.Copy(m.keys, changed)

	var next Snapshot
	data, err := json.Marshal(m.keys)
	if err == nil {
		err = json.Unmarshal(data, &next)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errProtocol, err)
	}

	if _, sent := changed["deadline_ms"]; !sent && !whole {
		next.Deadline = before.Deadline
	} else if next.DeadlineMS != nil {
		next.Deadline = now.Add(time.Duration(*next.DeadlineMS) * time.Millisecond)
	}
	if !whole {
		next.Players = mergePlayers(before.Players, next.Players)
	}
	fresh := next.Events
	if before != nil {
		older := before.Events
		if whole && len(fresh) > 0 {
			// A snapshot's own events replace those that were kept, since it marks the undone ones.
			older = slices.DeleteFunc(slices.Clone(older), func(e protocol.Event) bool { return e.Seq >= next.Events[0].Seq })
			fresh = slices.DeleteFunc(slices.Clone(fresh), func(e protocol.Event) bool { return e.Seq <= before.Seq })
		}
		all := slices.Concat(older, next.Events)
		next.Events = all[max(0, len(all)-keptEvents):]
	}
	m.last = &next
	return fresh, nil
}

func mergePlayers(old, changed []protocol.Player) []protocol.Player {
	if len(changed) == 0 {
		return old
	}
	players := slices.Clone(old)
	for _, p := range changed {
		at, found := slices.BinarySearchFunc(players, p.Seat, func(q protocol.Player, seat int) int { return q.Seat - seat })
		if found {
			players[at] = p
		} else {
			players = slices.Insert(players, at, p)
		}
	}
	return players
}
