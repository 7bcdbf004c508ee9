package feed_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/climb"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/feed"
	"github.com/sobremesa-games/sobremesa/internal/table/presence"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// follower lays each message over the last, as a client does.
type follower struct {
	t    *testing.T
	view protocol.Snapshot
}

func (f *follower) Send(message []byte) {
	players, events := f.view.Players, f.view.Events
	f.view.Players, f.view.Events = nil, nil
	read := struct {
		Type string
		*protocol.Snapshot
	}{Snapshot: &f.view}
	decoder := json.NewDecoder(bytes.NewReader(message))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&read); err != nil {
		f.t.Fatalf("%v in %s", err, message)
	}
	if read.Type == protocol.TypeUpdate {
		for _, p := range f.view.Players {
			players[p.Seat] = p
		}
		events = append(events, f.view.Events...)
		f.view.Players, f.view.Events = players, events[max(len(events)-state.ShownEvents, 0):]
	}
}

func (*follower) Flush()                   {}
func (*follower) Close()                   {}
func (*follower) RoundTrip() time.Duration { return 0 }

// The feed's own JSON must be what encoding/json writes for the protocol's
// structs, and its updates must add up to its snapshot, all through a game.
func TestTheFeedAgreesWithEncodingJSON(t *testing.T) {
	games, host := match.Catalog{match.Of(climb.Definition)}, state.HashToken("host")
	header := record.Header{Format: 1, Game: "climb", Players: []string{`Zoë "Z" \`, "Ben", "美咲"}, Seed: record.SeedFrom("feed").Hex()}
	first, err := state.FirstEntries(games, protocol.Opening{Resume: &protocol.Resume{Header: header}}, host)
	if err != nil {
		t.Fatal(err)
	}
	s, now := state.New(games), time.Unix(1_000_000, 0)
	here := presence.New(now)
	var f feed.Feed
	live := &follower{t: t}
	f.Add(&feed.Client{Sink: live, Token: host, Text: true, PlayerID: game.Nobody})
	random := game.Rand(1)
	for step, en := 0, first[0]; step < 80; step++ {
		change, err := s.Apply(en)
		if err != nil {
			t.Fatal(err)
		}
		scene := feed.Scene{Code: "BCDFG", Now: now, State: s, Presence: &here}
		if step%3 == 1 {
			scene.Race, scene.HoldSeat = step, 1
			scene.Countdown, scene.HoldUntil = now.Add(time.Second), now.Add(time.Minute)
			scene.Fault = errors.New("a \"fault\"\non two lines")
		}
		f.Publish(scene, change)
		f.Flush()

		written := f.Snapshot(host, s.Players[0], "")
		var decoded protocol.Snapshot
		if err := json.Unmarshal(written, &decoded); err != nil {
			t.Fatal(err)
		}
		for name, view := range map[string]protocol.Snapshot{"encoding/json": decoded, "the updates": live.view} {
			if got := protocol.MustMarshal(view); !bytes.Equal(got, written) {
				t.Fatalf("at step %d the feed wrote\n%s\nand %s\n%s", step, written, name, got)
			}
		}
		if hand := protocol.MustMarshal(s.Game.Match.View(2)); !bytes.Equal(decoded.Held[2].Private, hand) || decoded.Seq != s.Seq {
			t.Fatalf("at step %d seat 2 is shown %s, and has %s", step, decoded.Held[2].Private, hand)
		}
		seat := s.Waiting[0]
		en = &state.Entry{Line: new(record.MoveLine(seat, s.Game.Match.Think(game.Easy, seat, &random).Move))}
	}
}
