package feed

import (
	"bytes"
	"slices"
	"strconv"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

var (
	publicKeys = keysOf[protocol.PublicView]()
	publicKey  = indexOf[protocol.PublicView]

	keyCode       = publicKey("Code")
	keyGame       = publicKey("Game")
	keyPhase      = publicKey("Phase")
	keyRound      = publicKey("Round")
	keySetup      = publicKey("Setup")
	keySeq        = publicKey("Seq")
	keySettings   = publicKey("Settings")
	keyHostOnline = publicKey("HostOnline")
	keyHostAway   = publicKey("HostAway")
	keyWaiting    = publicKey("Waiting")
	keyRace       = publicKey("Race")
	keyScores     = publicKey("Scores")
	keyRanks      = publicKey("Ranks")
	keyWinners    = publicKey("Winners")
	keyLines      = publicKey("Lines")
	keyView       = publicKey("View")
	keyFault      = publicKey("Fault")
	keyDeadline   = publicKey("DeadlineMS")
	keyHold       = publicKey("Hold")
	keyPlayers    = publicKey("Players")
	keyEvents     = publicKey("Events")
)

// viewCache is the public view, encoded once for all clients. Each part has the
// version at which it last changed, so an update is the parts newer than a client.
type viewCache struct {
	version uint64
	// wholeSince is the version before which a client needs a snapshot.
	wholeSince uint64
	// keys follow protocol.PublicView. Those that the fields below stand for have only a version.
	keys []part

	countdown, holdUntil time.Time
	holdSeat             int
	players              playerList
	events               []cachedEvent
}

type part struct {
	json    []byte
	version uint64
	// short holds most values, which a move then finds side by side in memory.
	short [16]byte
}

// refresh brings the cache up to date. Its version goes up if any part changed.
func (v *viewCache) refresh(scene *Scene, change state.Change) {
	if v.keys == nil {
		v.keys = make([]part, len(publicKeys))
	}
	next := v.version + 1
	if change.Everything {
		v.wholeSince = next
		v.players, v.events = playerList{}, nil
		change = state.Change{Setup: true, Game: true, Players: scene.State.Players, Events: scene.State.RecentEvents()}
	}
	if change.Setup {
		v.refreshSetup(scene, next)
	}
	if change.Game {
		v.refreshGame(scene.State, next)
	}
	v.refreshLive(scene, next)
	if v.players.refresh(scene, change, next) {
		v.keys[keyPlayers].version = next
	}
	for _, event := range change.Events {
		v.events = append(v.events, cachedEvent{Event: event, version: next})
		v.keys[keyEvents].version = next
	}
	if v.wholeSince == next || slices.ContainsFunc(v.keys, func(p part) bool { return p.version == next }) {
		v.version = next
	}
}

func (p *part) set(encoded []byte, version uint64) {
	if bytes.Equal(p.json, encoded) {
		return
	}
	if p.json == nil {
		p.json = p.short[:0]
	}
	p.json = append(p.json[:0], encoded...)
	p.version = version
}

func (v *viewCache) refreshSetup(scene *Scene, next uint64) {
	s := scene.State
	v.keys[keyCode].set(protocol.MustMarshal(scene.Code), next)
	v.keys[keyGame].set(protocol.MustMarshal(s.Plan.Game), next)
	v.keys[keyPhase].set(protocol.MustMarshal(s.Phase()), next)
	v.keys[keyRound].set(protocol.MustMarshal(s.Round), next)
	v.keys[keySetup].set(protocol.MustMarshal(setupOf(s)), next)
	v.keys[keySettings].set(protocol.MustMarshal(s.Settings), next)
}

func (v *viewCache) refreshGame(s *state.State, next uint64) {
	var view any
	if s.Game != nil {
		view = s.Game.Match.View(game.Public)
	}
	var buf [128]byte
	v.keys[keyView].set(protocol.MustMarshal(view), next)
	v.keys[keyLines].set(appendInt(buf[:0], s.Undoable()), next)
	v.keys[keyWaiting].set(appendInts(buf[:0], s.Waiting), next)
	v.keys[keyScores].set(appendInts(buf[:0], s.Result.Scores), next)
	v.keys[keyRanks].set(appendInts(buf[:0], s.Result.Ranks), next)
	v.keys[keyWinners].set(appendInts(buf[:0], s.Result.Winners), next)
}

// refreshLive does the keys that can change with no entry.
func (v *viewCache) refreshLive(scene *Scene, next uint64) {
	var buf [32]byte
	v.keys[keySeq].set(appendInt(buf[:0], scene.State.Seq), next)
	v.keys[keyHostOnline].set(strconv.AppendBool(buf[:0], scene.Presence.Online(scene.State.Host)), next)
	v.keys[keyHostAway].set(strconv.AppendBool(buf[:0], scene.HostAway), next)
	number, fault := null, null
	if scene.Race != 0 {
		number = appendInt(buf[:0], scene.Race)
	}
	if scene.Fault != nil {
		fault = protocol.MustMarshal(scene.Fault.Error())
	}
	v.keys[keyRace].set(number, next)
	v.keys[keyFault].set(fault, next)
	if !v.countdown.Equal(scene.Countdown) {
		v.countdown = scene.Countdown
		v.keys[keyDeadline].version = next
	}
	if !v.holdUntil.Equal(scene.HoldUntil) || v.holdSeat != scene.HoldSeat {
		v.holdUntil, v.holdSeat = scene.HoldUntil, scene.HoldSeat
		v.keys[keyHold].version = next
	}
}

// appendSince appends the keys that are newer than a version. With 0 that is all of them.
func (v *viewCache) appendSince(b []byte, since uint64, withText bool, now time.Time) []byte {
	for key := range v.keys {
		cached := &v.keys[key]
		if since > 0 && cached.version <= since {
			continue
		}
		b = appendKey(b, publicKeys[key])
		switch key {
		case keyDeadline:
			b = appendTimeLeft(b, v.countdown, now)
		case keyHold:
			b = v.appendHold(b, now)
		case keyPlayers:
			b = v.players.appendSince(b, since)
		case keyEvents:
			b = v.appendEvents(b, since, withText)
		default:
			b = append(b, cached.json...)
		}
	}
	return b
}

func appendTimeLeft(b []byte, end, now time.Time) []byte {
	if end.IsZero() {
		return append(b, null...)
	}
	return strconv.AppendInt(b, max(end.Sub(now), 0).Milliseconds(), 10)
}

func (v *viewCache) appendHold(b []byte, now time.Time) []byte {
	if v.holdUntil.IsZero() {
		return append(b, null...)
	}
	hold := protocol.Hold{Seat: v.holdSeat, MS: max(v.holdUntil.Sub(now), 0).Milliseconds()}
	return append(b, protocol.MustMarshal(hold)...)
}
