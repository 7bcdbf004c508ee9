package feed

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// spareEvents is how many more events than a snapshot needs are kept at most.
const spareEvents = 16

// cachedEvent is encoded only once somebody is told of it.
type cachedEvent struct {
	*state.Event
	version           uint64
	bare, withWording []byte
}

func (e *cachedEvent) encoded(withText bool) []byte {
	if e.bare == nil {
		e.bare = encodeEvent(e.Event)
	}
	if !withText {
		return e.bare
	}
	if e.withWording == nil {
		b := bytes.Clone(e.bare[:len(e.bare)-1])
		b = appendString(appendKey(b, "text"), e.What.Tell(e.Names))
		e.withWording = append(b, '}')
	}
	return e.withWording
}

func encodeEvent(e *state.Event) []byte {
	own := protocol.MustMarshal(e.What)
	if own[0] != '{' {
		panic(fmt.Sprintf("the event %q is not a JSON object", e.Type))
	}
	b := append(make([]byte, 0, len(own)+40), '{')
	b = appendString(appendKey(b, "type"), e.Type)
	b = appendInt(appendKey(b, "seq"), e.Seq)
	if e.Undone != 0 {
		b = appendInt(appendKey(b, "undone"), e.Undone)
	}
	if len(own) > len("{}") {
		b = append(b, ',')
	}
	return append(b, own[1:]...)
}

// appendEvents appends the events that are newer than a version, or with 0 those of a snapshot.
func (v *viewCache) appendEvents(b []byte, since uint64, withText bool) []byte {
	first := len(v.events)
	if since == 0 {
		first = v.firstShownEvent()
	}
	for since > 0 && first > 0 && v.events[first-1].version > since {
		first--
	}
	b = append(b, '[')
	for i := first; i < len(v.events); i++ {
		// As in state.RecentEvents, a snapshot holds what was undone only while it is recent.
		if since > 0 || v.events[i].Stands() || i >= len(v.events)-state.ShownEvents {
			b = append(appendComma(b), v.events[i].encoded(withText)...)
		}
	}
	return append(b, ']')
}

// firstShownEvent is where a snapshot's events begin: undos and undone events do not count.
func (v *viewCache) firstShownEvent() int {
	first, standing := len(v.events), 0
	for first > 0 && standing < state.ShownEvents {
		first--
		if v.events[first].Stands() {
			standing++
		}
	}
	return first
}

// forgetOldEvents is for when every client has been sent them. It waits for a few to gather.
func (v *viewCache) forgetOldEvents() {
	if len(v.events) >= state.ShownEvents+spareEvents {
		v.events = slices.Delete(v.events, 0, v.firstShownEvent())
	}
}
