package match

import (
	"crypto/sha256"
	"encoding/json"
	"runtime"
	"sync"
	"sync/atomic"
	"weak"
)

type configKey struct {
	game    *Game
	options [sha256.Size]byte
}

// configs has a weak pointer to each Config that is in use.
var configs sync.Map

// Configure lays the given options over the preset that `rules` names. Tables
// mostly play the same few rules, so equal options give one Config for as long
// as anybody holds it.
func (g *Game) Configure(given Options) (*Config, error) {
	written, err := json.Marshal(given)
	if err != nil {
		return nil, withCode(err, "bad_option")
	}
	key := configKey{g, sha256.Sum256(written)}
	if held, ok := configs.Load(key); ok {
		if c := held.(weak.Pointer[Config]).Value(); c != nil {
			return c, nil
		}
	}
	c, err := g.newConfig(given)
	if err != nil {
		return nil, err
	}
	c.prepare = oncePerSeats(c.prepare)
	held := weak.Make(c)
	configs.Store(key, held)
	runtime.AddCleanup(c, func(key configKey) { configs.CompareAndDelete(key, held) }, key)
	return c, nil
}

// oncePerSeats keeps what a game's Setup made, such as a board's look-up tables,
// for a few numbers of seats: a hall could ask for a thousand, each with its own copy.
func oncePerSeats(prepare func(seats int) (prepared, error)) func(int) (prepared, error) {
	const kept = 8
	var made sync.Map
	var count atomic.Int32
	return func(seats int) (prepared, error) {
		if p, ok := made.Load(seats); ok {
			return p.(prepared), nil
		}
		p, err := prepare(seats)
		if err == nil {
			if count.Add(1)%kept == 0 {
				made.Clear()
			}
			made.Store(seats, p)
		}
		return p, err
	}
}
