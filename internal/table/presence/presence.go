// Package presence knows who is at a table now, and when the others last were.
// None of it is stored.
package presence

import (
	"maps"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/table/clock"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// afterRequest is how long a client that uses only HTTP counts as being there.
const afterRequest = 15 * time.Second

// Presence follows the connections and HTTP requests of one table.
type Presence struct {
	// since is when the table was loaded. Nothing is known of the time before.
	since       time.Time
	visitors    map[state.TokenHash]visitor
	connections int
	// lastRequest is that of anybody over HTTP.
	lastRequest time.Time
}

type visitor struct {
	connections int
	// seen is when it was last heard from, and polling whether that was over HTTP.
	seen    time.Time
	polling bool
}

// New is the presence at a table that was just loaded.
func New(now time.Time) Presence {
	return Presence{since: now, visitors: map[state.TokenHash]visitor{}}
}

// Connect counts a new connection.
func (p *Presence) Connect(token state.TokenHash) {
	v := p.visitors[token]
	v.connections++
	p.visitors[token] = v
	p.connections++
}

// Disconnect counts a connection that has ended.
func (p *Presence) Disconnect(token state.TokenHash, now time.Time) {
	v := p.visitors[token]
	v.connections--
	v.seen, v.polling = now, false
	p.visitors[token] = v
	p.connections--
	if p.connections == 0 {
		// The table stays loaded for a reconnection, but nobody is watching.
		p.lastRequest = now.Add(-afterRequest)
	}
}

// Request notes a request over HTTP.
func (p *Presence) Request(token state.TokenHash, now time.Time) {
	v := p.visitors[token]
	v.seen, v.polling = now, true
	p.visitors[token] = v
	p.lastRequest = now
}

// Joined notes the request that made a token, which has yet to be used.
func (p *Presence) Joined(token state.TokenHash, now time.Time) {
	if _, used := p.visitors[token]; !used {
		p.visitors[token] = visitor{seen: now}
	}
	p.lastRequest = now
}

// Forget drops what is known of the tokens that no longer work.
func (p *Presence) Forget(works func(state.TokenHash) bool) {
	maps.DeleteFunc(p.visitors, func(token state.TokenHash, v visitor) bool { return v.connections == 0 && !works(token) })
}

// Active reports whether a token has a connection, or has just been used over HTTP.
func (p *Presence) Active(token state.TokenHash, now time.Time) bool {
	return p.Online(token) || p.visitors[token].polling && p.Here(token, now)
}

// Online reports whether a token has a connection.
func (p *Presence) Online(token state.TokenHash) bool {
	return token != "" && p.visitors[token].connections > 0
}

// Here reports whether a token has a connection, or was heard from a moment ago.
func (p *Presence) Here(token state.TokenHash, now time.Time) bool {
	return p.Online(token) || token != "" && now.Sub(p.visitors[token].seen) < afterRequest
}

// LastSeen is when a token that is not online may last have been there.
func (p *Presence) LastSeen(token state.TokenHash) time.Time {
	return clock.Later(p.visitors[token].seen, p.since)
}

// Watched reports whether anybody is there for the clock to run for.
func (p *Presence) Watched(now time.Time) bool {
	return p.connections > 0 || now.Before(p.WatchedUntil())
}

// WatchedUntil is when a table with no connection stops being watched.
func (p *Presence) WatchedUntil() time.Time { return p.lastRequest.Add(afterRequest) }

// LastUsed is when a table with no connection was last asked for.
func (p *Presence) LastUsed() time.Time { return clock.Later(p.lastRequest, p.since) }
