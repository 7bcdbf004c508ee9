package feed

import (
	"bytes"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// playerList is the players, encoded, and those who have departed since the last broadcast.
type playerList struct {
	seated     []cachedPlayer
	departures []departure
}

type cachedPlayer struct {
	id      int
	version uint64
	// afterSeat is the JSON that follows the seat, so that moving up a seat changes nothing here.
	afterSeat []byte
}

type departure struct {
	id      int
	version uint64
}

// refresh reports whether the list has changed.
func (l *playerList) refresh(scene *Scene, change state.Change, next uint64) (changed bool) {
	for _, id := range change.Departed {
		l.seated = slices.DeleteFunc(l.seated, func(p cachedPlayer) bool { return p.id == id })
		l.departures = append(l.departures, departure{id, next})
		changed = true
	}
	for _, newcomer := range scene.State.Players[len(l.seated):] {
		l.seated = append(l.seated, cachedPlayer{id: newcomer.ID})
	}
	for _, p := range change.Players {
		if slices.Contains(change.Departed, p.ID) {
			continue
		}
		_, afterSeat, _ := bytes.Cut(protocol.MustMarshal(playerOf(scene, p)), []byte(","))
		if cached := &l.seated[p.Seat]; !bytes.Equal(cached.afterSeat, afterSeat) {
			cached.afterSeat, cached.version = afterSeat, next
			changed = true
		}
	}
	return changed
}

func (l *playerList) anyDepartedSince(version uint64) bool {
	return len(l.departures) > 0 && l.departures[len(l.departures)-1].version > version
}

// appendSince appends the value of the key players, and to an update the key departed if it needs that.
func (l *playerList) appendSince(b []byte, since uint64) []byte {
	b = append(b, '[')
	for seat, p := range l.seated {
		if p.version > since {
			b = append(appendComma(b), '{')
			b = appendInt(appendKey(b, "seat"), seat)
			b = append(append(b, ','), p.afterSeat...)
		}
	}
	b = append(b, ']')
	if since == 0 || !l.anyDepartedSince(since) {
		return b
	}
	b = append(appendKey(b, "departed"), '[')
	for _, d := range l.departures {
		if d.version > since {
			b = appendInt(appendComma(b), d.id)
		}
	}
	return append(b, ']')
}
