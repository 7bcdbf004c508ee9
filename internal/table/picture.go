package table

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// The keys of a snapshot that are the same for everybody, and plain JSON.
const (
	keyCode = iota
	keyGame
	keyPhase
	keyRound
	keySetup
	keySeq
	keySettings
	keyHostOnline
	keyWaiting
	keyRace
	keyScores
	keyRanks
	keyWinners
	keyLines
	keyView
	keyFault
	publicKeys
)

var publicKeyNames = [publicKeys]string{
	"code", "game", "phase", "round", "setup", "seq", "settings", "host_online",
	"waiting", "race", "scores", "ranks", "winners", "lines", "view", "fault",
}

// picture is what everybody may see, encoded once for all. Each part has the
// version at which it last changed, so an update is the parts newer than a client.
type picture struct {
	version uint64
	// wholeSince is the version before which a client needs a snapshot.
	wholeSince uint64
	// broadcast is the version that every client has been sent.
	broadcast     uint64
	broadcastAt   time.Time
	lastBroadcast time.Time
	// owesPersonal says that the broadcast that was put off must look at each seat again.
	owesPersonal bool

	public  [publicKeys]part
	players []part
	// playersVersion is the newest of players.
	playersVersion uint64
	countdown      timedPart
	hold           timedPart

	newcomers []*Conn
	unflushed []*Conn
	shared    sharedUpdate
	scratch   []byte
}

type part struct {
	json    []byte
	version uint64
}

// timedPart is sent as the time left until end.
type timedPart struct {
	end     time.Time
	seat    int
	version uint64
}

// redraw brings the picture up to date with the evening.
func (t *table) redraw() {
	p, ch := &t.picture, &t.changes
	next, changed := p.version+1, false
	set := func(to *part, json []byte) bool {
		if bytes.Equal(to.json, json) {
			return false
		}
		to.json, to.version, changed = append(to.json[:0], json...), next, true
		return true
	}
	setTimed := func(to *timedPart, end time.Time, seat int) {
		if !to.end.Equal(end) || to.seat != seat {
			*to, changed = timedPart{end, seat, next}, true
		}
	}
	if ch.everything {
		p.wholeSince, changed = next, true
		p.players, ch.players = p.players[:0], t.Players
	}
	var buf [128]byte
	if ch.everything || ch.table {
		set(&p.public[keyCode], marshal(t.code))
		set(&p.public[keyGame], marshal(t.Plan.Game))
		set(&p.public[keyPhase], marshal(t.phase()))
		set(&p.public[keyRound], marshal(t.Round))
		set(&p.public[keySetup], marshal(t.setup()))
		set(&p.public[keySettings], marshal(t.Settings))
	}
	if ch.everything || ch.game {
		var view any
		lines := 0
		if t.game != nil {
			if view = t.game.Match.View(game.Public); !t.dealIsShown() {
				lines = len(t.undoable)
			}
		}
		set(&p.public[keyView], marshal(view))
		set(&p.public[keyLines], appendInt(buf[:0], lines))
		set(&p.public[keyWaiting], appendInts(buf[:0], t.waiting))
		set(&p.public[keyScores], appendInts(buf[:0], t.result.Scores))
		set(&p.public[keyRanks], appendInts(buf[:0], t.result.Ranks))
		set(&p.public[keyWinners], appendInts(buf[:0], t.result.Winners))
	}
	set(&p.public[keySeq], appendInt(buf[:0], t.Seq))
	set(&p.public[keyHostOnline], strconv.AppendBool(buf[:0], t.online(t.Host)))
	race, fault := null, null
	if t.raceIsOpen() {
		race = appendInt(buf[:0], t.race.number)
	}
	if t.fault {
		fault = marshal(errGameFailed.Error())
	}
	set(&p.public[keyRace], race)
	set(&p.public[keyFault], fault)

	setTimed(&p.countdown, t.countdownEnd(), 0)
	if h := t.clock.hold; h.player != nil {
		setTimed(&p.hold, h.until, h.player.seat)
	} else {
		setTimed(&p.hold, time.Time{}, 0)
	}
	for len(p.players) < len(t.Players) {
		p.players = append(p.players, part{})
	}
	for _, player := range ch.players {
		if set(&p.players[player.seat], marshal(t.shownPlayer(player))) {
			p.playersVersion = next
		}
	}
	for i := len(t.events) - 1; i >= 0 && t.events[i].version == 0; i-- {
		t.events[i].version, changed = next, true
	}
	if changed {
		p.version = next
	}
}

type shownSetup struct {
	Options        match.Options `json:"options"`
	Given          []string      `json:"given"`
	MinSeats       int           `json:"min_seats"`
	MaxSeats       int           `json:"max_seats"`
	Joinable       bool          `json:"joinable"`
	Commitment     string        `json:"commitment"`
	Seed           string        `json:"seed,omitempty"`
	NextCommitment string        `json:"next_commitment,omitempty"`
}

func (t *table) setup() shownSetup {
	s := shownSetup{
		Options: t.config.Shown, Given: slices.AppendSeq([]string{}, maps.Keys(t.Plan.Given)),
		MinSeats: t.config.MinSeats, MaxSeats: t.config.MaxSeats, Commitment: t.nextSeed().Commitment(),
	}
	slices.Sort(s.Given)
	if t.game != nil {
		if t.game.Over() {
			s.Seed, s.NextCommitment = t.game.Header.Seed, s.Commitment
		}
		s.Commitment, s.Joinable = t.game.Header.Commitment, t.game.Match.Joinable()
	}
	return s
}

type shownPlayer struct {
	Seat    int        `json:"seat"`
	Name    string     `json:"name"`
	ID      int        `json:"id"`
	Wins    int        `json:"wins"`
	Bot     game.Level `json:"bot,omitempty"`
	Host    bool       `json:"host,omitempty"`
	Online  bool       `json:"online,omitempty"`
	Offline bool       `json:"offline,omitempty"`
	StandIn bool       `json:"stand_in,omitempty"`
	Removed bool       `json:"removed,omitempty"`
	Fresh   bool       `json:"fresh,omitempty"`
}

func (t *table) shownPlayer(p *player) shownPlayer {
	return shownPlayer{
		Seat: p.seat, Name: p.Name, ID: p.ID, Wins: t.wins(p), Bot: p.Bot, Host: p.Holder == t.Host,
		Online: t.online(p.Holder), Offline: p.Offline, StandIn: p.StandIn, Removed: p.Removed, Fresh: p.Fresh,
	}
}

// appendPublic appends, each with a comma before it, the keys that are newer
// than a version. With 0 that is all of them.
func (t *table) appendPublic(b []byte, since uint64, withText bool) []byte {
	p, whole := &t.picture, since == 0
	for key := range p.public {
		if p.public[key].version > since {
			b = append(appendKey(b, publicKeyNames[key]), p.public[key].json...)
		}
	}
	if whole || p.countdown.version > since {
		b = t.appendTimeLeft(appendKey(b, "deadline_ms"), p.countdown.end)
	}
	switch {
	case !whole && p.hold.version <= since:
	case p.hold.end.IsZero():
		b = append(appendKey(b, "hold"), null...)
	default:
		b = appendInt(append(appendKey(b, "hold"), `{"seat":`...), p.hold.seat)
		b = append(t.appendTimeLeft(appendKey(b, "ms"), p.hold.end), '}')
	}
	if whole || p.playersVersion > since {
		b = append(appendKey(b, "players"), '[')
		for _, player := range p.players {
			if player.version > since {
				b = append(appendComma(b), player.json...)
			}
		}
		b = append(b, ']')
	}
	first := len(t.events)
	for first > 0 && t.events[first-1].version > since && (!whole || len(t.events)-first < keptEvents) {
		first--
	}
	if whole || first < len(t.events) {
		b = append(appendKey(b, "events"), '[')
		for _, ev := range t.events[first:] {
			b = append(appendComma(b), ev.encoded(withText)...)
		}
		b = append(b, ']')
	}
	return b
}

func (t *table) appendTimeLeft(b []byte, end time.Time) []byte {
	if end.IsZero() {
		return append(b, null...)
	}
	return strconv.AppendInt(b, max(end.Sub(t.now), 0).Milliseconds(), 10)
}
