package feed

import (
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// Sink is where a client's messages go. No method may block.
type Sink interface {
	// Send queues one message, and does not keep it.
	Send(message []byte)
	// Flush sends what was queued.
	Flush()
	// Close flushes and ends the connection. The client may connect again.
	Close()
	// RoundTrip is the connection's round-trip time, or 0 if unknown.
	RoundTrip() time.Duration
}

// Client is one live connection.
type Client struct {
	Sink  Sink
	Token state.TokenHash
	// Text asks for each event's English wording in updates too.
	Text bool
	// Reactions asks for those too.
	Reactions bool
	// Departures says that the client can take a player out of its list, and needs no snapshot for that.
	Departures bool
	// PlayerID is whom the client follows from seat to seat, or game.Nobody.
	PlayerID int

	// place is the client's in Feed.all.
	place int
	// version is that of the public view that the client has, and 0 before its snapshot.
	version  uint64
	seatView seatView
	// seatViewIsOld says that it may have changed since it was sent.
	seatViewIsOld bool
	unflushed     bool
	closed        bool
}

// HangUp ends the connection, and says why unless connecting again would help.
func (c *Client) HangUp(cause error) {
	if c.closed {
		return
	}
	if code := game.Code(cause); code != "unavailable" && code != "" {
		c.Sink.Send(protocol.EncodeError(nil, cause))
	}
	c.closed = true
	c.Sink.Close()
}

// Mute has the feed leave the client's sink alone from now on.
func (c *Client) Mute() { c.closed = true }

// Add takes a client, which gets its snapshot at the next [Feed.Publish].
func (f *Feed) Add(c *Client) {
	if f.clients == nil {
		f.clients = map[state.TokenHash][]*Client{}
	}
	f.clients[c.Token] = append(f.clients[c.Token], c)
	c.place = len(f.all)
	f.all = append(f.all, c)
	f.newcomers = append(f.newcomers, c)
}

// Remove lets a client go, and reports whether the feed had it.
func (f *Feed) Remove(c *Client) bool {
	own := f.clients[c.Token]
	i := slices.Index(own, c)
	if i < 0 {
		return false
	}
	c.Mute()
	last := len(f.all) - 1
	f.all[c.place] = f.all[last]
	f.all[c.place].place = c.place
	f.all = slices.Delete(f.all, last, last+1)
	f.clients[c.Token] = slices.Delete(own, i, i+1)
	if len(own) == 1 {
		delete(f.clients, c.Token)
	}
	return true
}

// Len counts the clients.
func (f *Feed) Len() int { return len(f.all) }

// Of lists a token's clients, oldest first. The empty token's are the spectators.
func (f *Feed) Of(token state.TokenHash) []*Client { return f.clients[token] }

// All lists every client, until one is added or removed.
func (f *Feed) All() []*Client { return f.all }
