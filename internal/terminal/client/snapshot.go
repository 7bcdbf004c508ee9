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

// Hands lists the seats that this token holds: none for a spectator.
func (s *Snapshot) Hands() []protocol.Held {
	if len(s.Held) > 0 || s.Seat == nil {
		return s.Held
	}
	return []protocol.Held{{Seat: *s.Seat, Moves: s.Moves, Private: s.Private}}
}

// OwnName is the name in this token's seat, or "" for a spectator.
func (s *Snapshot) OwnName() string {
	if s.Seat == nil || *s.Seat < 0 || *s.Seat >= len(s.Players) {
		return ""
	}
	return s.Players[*s.Seat].Name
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
		if whole {
			fresh = slices.DeleteFunc(fresh, func(e protocol.Event) bool { return e.Seq <= before.Seq })
		}
		all := slices.Concat(before.Events, fresh)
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
