package table

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"maps"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/names"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/store"
)

const (
	defaultStandInSeconds = 45
	normalSpeed           = 100
)

// Opening asks for a new table.
type Opening struct {
	Game        string        `json:"game"`
	Name        *string       `json:"name"`
	Options     match.Options `json:"options"`
	Scorekeeper bool          `json:"scorekeeper"`

	// Seed, which no client can set, fixes the first game's chance and the bots'.
	Seed *record.Seed `json:"-"`
	// Resume, which no client can set, goes on from a record, in place of all the above.
	Resume *Resume `json:"-"`
}

// Resume is a game to go on with. The host's token holds every seat but the bots'.
type Resume struct {
	Header record.Header
	Lines  []record.Line
	// Bots are the levels by seat, with "" for a person.
	Bots []game.Level
}

// Opened is a new table, and its host's token.
type Opened struct {
	Code  string `json:"code"`
	Token string `json:"token"`
	Seat  *int   `json:"seat"`
}

// Create opens a table, and returns once it is stored.
func (h *Hub) Create(ctx context.Context, o Opening) (opened Opened, err error) {
	opened.Token = newToken()
	var first []byte
	var seated bool
	if crash := protect(func() { first, seated, err = h.firstEntries(o, holderOf(opened.Token)) }); crash != nil {
		h.crashed(crash)
		return Opened{}, errGameFailed
	}
	if err != nil {
		return Opened{}, SetupError{err}
	}
	if seated {
		opened.Seat = new(0)
	}
	// Codes get longer as the short ones run out.
	for try := 0; shortestCode+try/2 <= longestCode; try++ {
		opened.Code = newCode(shortestCode + try/2)
		if err = h.create(ctx, opened.Code, first, o.Seed); !errors.Is(err, store.ErrExists) {
			break
		}
	}
	if err != nil {
		return Opened{}, err
	}
	h.Stats.Opened.Add(1)
	return opened, nil
}

func (h *Hub) create(ctx context.Context, code string, first []byte, seed *record.Seed) error {
	t, isNew, err := h.reserve(code)
	if err != nil {
		return err
	}
	if !isNew {
		return store.ErrExists
	}
	if seed != nil {
		t.rand = game.Rand(binary.BigEndian.Uint64(seed[:]))
	}
	result := make(chan error, 1)
	go t.live(func() (err error) {
		defer func() { result <- err }()
		if t.log, err = h.config.Store.Create(ctx, code, first); err != nil {
			return t.storeFailure(err)
		}
		t.log.OnLost(t.wakeUp)
		t.lastRequest = t.now
		return t.load(first)
	})
	return <-result
}

func (h *Hub) firstEntries(o Opening, host holder) (log []byte, seated bool, err error) {
	c := &checkpoint{
		Salt: newToken(), Seed: record.NewSeed().Hex(), Host: host, Players: []*player{},
		Settings: settings{Scorekeeper: o.Scorekeeper, StandIn: defaultStandInSeconds, Speed: normalSpeed},
	}
	if o.Resume != nil {
		return h.resumedEntries(c, o.Resume)
	}
	if o.Seed != nil {
		c.Seed = o.Seed.Hex()
	}
	if o.Game == "" {
		return nil, false, badRequest(`"game" is needed: one of %s`, strings.Join(h.config.Games.Names(), ", "))
	}
	if c.Plan, _, err = newPlan(h.config.Games, o.Game, o.Options, o.Scorekeeper); err != nil {
		return nil, false, err
	}
	if o.Name != nil {
		name, err := names.Clean(*o.Name)
		if err != nil {
			return nil, false, err
		}
		c.Players, c.NextID = []*player{{Name: name, Holder: host}}, 1
	}
	return appendEntry(nil, &entry{Checkpoint: c}), o.Name != nil, nil
}

func (h *Hub) resumedEntries(c *checkpoint, r *Resume) (log []byte, seated bool, err error) {
	c.Round, c.Plan = 1, plan{r.Header.Game, r.Header.Options}
	nextPlayer := func(name string) *player {
		p := &player{ID: c.NextID, Name: name, Holder: c.Host}
		if p.ID < len(r.Bots) && r.Bots[p.ID] != "" {
			p.Holder, p.Bot = "", r.Bots[p.ID]
		}
		c.NextID++
		return p
	}
	for _, name := range r.Header.Players {
		c.Players = append(c.Players, nextPlayer(name))
	}
	g, err := record.Open(h.config.Games, r.Header, nil)
	if err != nil {
		return nil, false, err
	}
	log = appendEntry(nil, &entry{Checkpoint: c, Header: &g.Header})
	for _, line := range r.Lines {
		seats := len(g.Players)
		if line, err = g.Apply(line); err != nil {
			return nil, false, err
		}
		en := &entry{Line: &line}
		if len(g.Players) < seats {
			return nil, false, game.Refuse("bad_record", "a table cannot go on from a record that undoes a join")
		}
		if line.Join != nil {
			en.Player = nextPlayer(*line.Join)
		}
		log = appendEntry(log, en)
	}
	return log, len(c.Players) > 0 && c.Players[0].Holder != "", nil
}

// newPlan checks the game and options that a client chose.
func newPlan(games match.Catalog, name string, given match.Options, scorekeeper bool) (plan, *match.Config, error) {
	p := plan{name, match.Options{}}
	maps.Copy(p.Given, given)
	if scorekeeper && p.Given["chance"] == nil {
		p.Given["chance"] = json.RawMessage(`"typed"`)
	}
	config, err := p.configure(games)
	switch {
	case err != nil:
		return p, nil, err
	case scorekeeper && !config.Typed:
		return p, nil, game.Refuse("bad_option", "a scorekeeper's table needs chance: typed")
	case len(config.Secrets) > 0 && !config.Typed:
		return p, nil, game.Refuse("bad_option", "the option %s fixes secrets, so it needs chance: typed", config.Secrets[0])
	}
	return p, config, config.Validate()
}
