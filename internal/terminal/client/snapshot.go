package client

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/text"
)

// The phases of a table.
const (
	Lobby   = "lobby"
	Playing = "playing"
	Over    = "over"
)

// keptEvents is how much of the past a snapshot holds.
const keptEvents = 200

// Snapshot is a table as one token sees it, with the keys of docs/api.md.
// Nothing changes one that has been handed out.
type Snapshot struct {
	Code     string          `json:"code"`
	Game     string          `json:"game"`
	Phase    string          `json:"phase"`
	Round    int             `json:"round"`
	Setup    Setup           `json:"setup"`
	Seq      int64           `json:"seq"`
	Players  []Player        `json:"players"`
	Settings Settings        `json:"settings"`
	Seat     *int            `json:"seat"`
	Moves    []string        `json:"moves"`
	Private  json.RawMessage `json:"private"`
	Held     []Hand          `json:"held"`
	Host     bool            `json:"host"`
	Waiting  []int           `json:"waiting"`
	Race     *int64          `json:"race"`
	Scores   []int           `json:"scores"`
	Ranks    []int           `json:"ranks"`
	Winners  []int           `json:"winners"`
	Lines    int             `json:"lines"`
	View     json.RawMessage `json:"view"`
	Events   []Event         `json:"events"`
	Fault    string          `json:"fault"`

	// Deadline is when the running wait ends by this machine's clock, or zero.
	Deadline time.Time `json:"-"`
}

// Setup is what seldom changes in a game.
type Setup struct {
	Options    json.RawMessage `json:"options"`
	Joinable   bool            `json:"joinable"`
	Commitment string          `json:"commitment"`
	// NextCommitment is that of the next round, once this one is over.
	NextCommitment string `json:"next_commitment"`
}

// Typed reports whether people type in real dice or cards.
func (s Setup) Typed() bool {
	var options struct{ Chance string }
	return json.Unmarshal(s.Options, &options) == nil && options.Chance == "typed"
}

// Settings are the host's choices for the table.
type Settings struct {
	Paused bool `json:"paused"`
	Speed  int  `json:"speed"`
}

// Player is whoever sits in a seat. Name is as typed, so not safe to print.
type Player struct {
	Seat    int    `json:"seat"`
	Name    string `json:"name"`
	Wins    int    `json:"wins"`
	Bot     string `json:"bot"`
	Online  bool   `json:"online"`
	Offline bool   `json:"offline"`
	StandIn bool   `json:"stand_in"`
}

// Hand is what one seat of this token may do and see.
type Hand struct {
	Seat    int             `json:"seat"`
	Moves   []string        `json:"moves"`
	Private json.RawMessage `json:"private"`
}

// Event is something that happened. Data is all of it, for a game's own keys.
type Event struct {
	Type string          `json:"type"`
	Seq  int64           `json:"seq"`
	Text string          `json:"text"`
	Data json.RawMessage `json:"-"`
}

// UnmarshalJSON reads the shared keys and keeps the whole event.
func (e *Event) UnmarshalJSON(data []byte) error {
	type shared Event
	e.Data = slices.Clone(data)
	return json.Unmarshal(data, (*shared)(e))
}

// Hands lists the seats that this token holds: none for a spectator.
func (s *Snapshot) Hands() []Hand {
	if len(s.Held) > 0 || s.Seat == nil {
		return s.Held
	}
	return []Hand{{Seat: *s.Seat, Moves: s.Moves, Private: s.Private}}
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
func (m *merger) merge(whole bool, changed map[string]json.RawMessage, now time.Time) ([]Event, error) {
	before := m.last
	if whole {
		m.keys = map[string]json.RawMessage{}
	} else if before == nil {
		return nil, fmt.Errorf("%w: an update came before any snapshot", errProtocol)
	}
	delete(m.keys, "players")
	delete(m.keys, "events")
	maps.Copy(m.keys, changed)

	var next struct {
		Snapshot
		DeadlineMS *int64 `json:"deadline_ms"`
	}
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
			fresh = slices.DeleteFunc(fresh, func(e Event) bool { return e.Seq <= before.Seq })
		}
		all := slices.Concat(before.Events, fresh)
		next.Events = all[max(0, len(all)-keptEvents):]
	}
	m.last = &next.Snapshot
	return fresh, nil
}

func mergePlayers(old, changed []Player) []Player {
	if len(changed) == 0 {
		return old
	}
	players := slices.Clone(old)
	for _, p := range changed {
		at, found := slices.BinarySearchFunc(players, p.Seat, func(q Player, seat int) int { return q.Seat - seat })
		if found {
			players[at] = p
		} else {
			players = slices.Insert(players, at, p)
		}
	}
	return players
}
