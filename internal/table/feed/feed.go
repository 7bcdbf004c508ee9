// Package feed tells a table's clients what they may see: a snapshot first, and
// then updates with only the keys that changed.
package feed

import (
	"iter"
	"sync"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

const (
	// In a hall, news of who came and went is gathered for hallDelay: a thousand
	// arrivals told one by one to a thousand phones would be a million messages.
	hallClients = 32
	hallDelay   = 250 * time.Millisecond

	// keptBuffer is the largest buffer that is used again.
	keptBuffer = 64 << 10
)

// Feed is one table's. The zero value has no clients.
type Feed struct {
	scene Scene
	cache viewCache

	clients                   map[state.TokenHash][]*Client
	all, newcomers, unflushed []*Client

	// broadcastVersion is the one that every client has been sent, at lastBroadcast.
	broadcastVersion uint64
	lastBroadcast    time.Time
	// broadcastAt is when news that was gathered is due.
	broadcastAt time.Time
	// seatViewsAreOld says that the next broadcast must look at each seat again.
	seatViewsAreOld bool

	reactions reactions
	// buffers are borrowed from the first message of a batch until its flush.
	buffers *buffers
}

type buffers struct {
	message, seatView []byte
	// shared is the public part of the last update, which the next client mostly needs too.
	shared    []byte
	sharedFor audience
}

var spareBuffers = sync.Pool{New: func() any { return &buffers{} }}

func (f *Feed) borrowBuffers() *buffers {
	if f.buffers == nil {
		f.buffers = spareBuffers.Get().(*buffers)
	}
	return f.buffers
}

func (f *Feed) returnBuffers() {
	if f.buffers != nil && cap(f.buffers.message) <= keptBuffer {
		f.buffers.sharedFor = audience{}
		spareBuffers.Put(f.buffers)
	}
	f.buffers = nil
}

// audience is what makes the public part of two updates the same.
type audience struct {
	since, version uint64
	withText       bool
}

// Publish queues each client's update. It is called only when the change is stored.
func (f *Feed) Publish(scene Scene, change state.Change) {
	f.scene = scene
	f.cache.refresh(&f.scene, change)
	f.seatViewsAreOld = f.seatViewsAreOld || change.Everything || change.Game || change.Offers || len(change.Departed) > 0
	for c := range f.clientsOf(change.Private) {
		c.seatViewIsOld = true
	}
	if f.seatViewsAreOld || f.cache.version > f.broadcastVersion {
		f.broadcastAt = f.lastBroadcast.Add(hallDelay)
		if !f.canWait(change) {
			f.broadcast()
		}
	}
	for c := range f.clientsOf(change.Private) {
		f.update(c)
	}
	for _, c := range f.newcomers {
		f.update(c)
	}
	f.newcomers = nil
}

func (f *Feed) clientsOf(tokens []state.TokenHash) iter.Seq[*Client] {
	return func(yield func(*Client) bool) {
		for _, token := range tokens {
			if token == "" {
				continue // a bot's, and no spectator's
			}
			for _, c := range f.clients[token] {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// canWait reports whether this is a hall whose only news is who came and went.
func (f *Feed) canWait(change state.Change) bool {
	inLobby := f.scene.State.Game == nil
	holdChanged := f.cache.keys[keyHold].version > f.broadcastVersion
	urgent := change.Everything && !inLobby || change.Setup || change.Played || holdChanged
	return !urgent && len(f.all) > hallClients && f.scene.Now.Before(f.broadcastAt)
}

// BroadcastAt is when Publish must be called again for news that was gathered, or zero.
func (f *Feed) BroadcastAt() time.Time { return f.broadcastAt }

func (f *Feed) broadcast() {
	for _, c := range f.all {
		c.seatViewIsOld = c.seatViewIsOld || f.seatViewsAreOld
		f.update(c)
	}
	f.broadcastVersion, f.lastBroadcast = f.cache.version, f.scene.Now
	f.broadcastAt = time.Time{}
	f.seatViewsAreOld = false
	f.cache.forgetOldEvents()
	f.cache.players.departures = nil
}

// update sends a client whatever it does not have yet.
func (f *Feed) update(c *Client) {
	isCurrent := c.version == f.cache.version && !c.seatViewIsOld
	if c.closed || isCurrent || c.Token != "" && !f.scene.State.Knows(c.Token) {
		return
	}
	needsSnapshot := c.version < f.cache.wholeSince || !c.Departures && f.cache.players.anyDepartedSince(c.version)
	view := c.seatView
	// A hall's news may be waiting, and a client that is told sooner needs its new seat with it.
	if needsSnapshot || c.seatViewIsOld || f.cache.players.anyDepartedSince(c.version) {
		viewer := f.scene.State.Follow(c.Token, c.PlayerID)
		if viewer != nil {
			c.PlayerID = viewer.ID
		}
		view = encodeSeatView(f.borrowBuffers().seatView, &f.scene, c.Token, viewer)
		f.buffers.seatView = view.json
	}
	if needsSnapshot {
		f.send(c, f.appendSnapshot(f.begin(protocol.TypeSnapshot), view))
	} else {
		f.sendUpdate(c, view)
	}
	c.seatView = seatView{append(c.seatView.json[:0], view.json...), view.ends}
	c.version, c.seatViewIsOld = f.cache.version, false
}

func (f *Feed) sendUpdate(c *Client, view seatView) {
	b := f.begin(protocol.TypeUpdate)
	if wanted := (audience{c.version, f.cache.version, c.Text}); f.buffers.sharedFor != wanted {
		f.buffers.sharedFor = wanted
		f.buffers.shared = f.cache.appendSince(f.buffers.shared[:0], c.version, c.Text, f.scene.Now)
	}
	empty := len(b)
	b = append(b, f.buffers.shared...)
	b = view.appendChanged(b, &c.seatView)
	if len(b) > empty {
		f.send(c, b)
	}
}

func (f *Feed) appendSnapshot(b []byte, view seatView) []byte {
	b = f.cache.appendSince(b, 0, true, f.scene.Now)
	return view.appendChanged(b, nil)
}

// Snapshot is the table as it was last published, for a token and one of its players or nil.
func (f *Feed) Snapshot(viewer state.TokenHash, p *state.Player, ticket string) []byte {
	b := f.appendSnapshot([]byte("{"), encodeSeatView(nil, &f.scene, viewer, p))
	return append(appendTicket(b, ticket), '}')
}

func appendTicket(b []byte, ticket string) []byte {
	if ticket == "" {
		return b
	}
	return appendString(appendKey(b, "ticket"), ticket)
}

// Answer acknowledges a client's request, after the update that it caused, or refuses it.
func (f *Feed) Answer(c *Client, id protocol.ID, ticket string, refusal error) {
	if id == nil {
		id = null
	}
	if refusal != nil {
		f.queue(c, protocol.EncodeError(id, refusal))
		return
	}
	f.update(c)
	b := append(appendKey(f.begin(protocol.TypeAck), "id"), id...)
	f.send(c, appendTicket(b, ticket))
}

// begin opens a message, for send to close.
func (f *Feed) begin(messageType string) []byte {
	b := append(f.borrowBuffers().message[:0], '{')
	return appendString(appendKey(b, "type"), messageType)
}

func (f *Feed) send(c *Client, open []byte) {
	f.buffers.message = append(open, '}')
	f.queue(c, f.buffers.message)
}

func (f *Feed) queue(c *Client, message []byte) {
	if c.closed {
		return
	}
	c.Sink.Send(message)
	if !c.unflushed {
		c.unflushed = true
		f.unflushed = append(f.unflushed, c)
	}
}

// Flush sends all that was queued, in one write for each client.
func (f *Feed) Flush() {
	for _, c := range f.unflushed {
		c.unflushed = false
		if !c.closed {
			c.Sink.Flush()
		}
	}
	clear(f.unflushed)
	f.unflushed = f.unflushed[:0]
	f.returnBuffers()
}
