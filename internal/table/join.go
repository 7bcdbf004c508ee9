package table

import (
	"context"
	"fmt"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/names"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// unguessableID is the length from which an id, as JSON, is taken to be random.
const unguessableID = 12

var botNames = []string{"Robo", "Tuerca", "Boulon", "Sprocket", "Chispa", "Ressort", "Gizmo", "Tornillo"}

// Joining asks for a seat.
type Joining struct {
	ID      ID      `json:"id,omitempty"`
	Name    *string `json:"name,omitempty"`
	Bot     string  `json:"bot,omitempty"`
	Offline bool    `json:"offline,omitempty"`
	Ticket  string  `json:"ticket,omitempty"`
	Entropy string  `json:"entropy,omitempty"`
}

// Joined is a seat, and the token that holds it if a person with a device does.
type Joined struct {
	Token string `json:"token,omitempty"`
	Seat  int    `json:"seat"`
}

// Join seats a player. With a token, the seat is added to that token's.
func (h *Hub) Join(ctx context.Context, code, token string, r Joining) (Joined, error) {
	if err := checkID(&r.ID); err != nil {
		return Joined{}, err
	}
	var joined Joined
	var id int
	var resent bool
	err := h.ask(ctx, code, &job{run: func(t *table) (err error) {
		before := t.Seq
		id, joined.Token, err = t.join(token, r)
		resent = t.Seq == before
		return err
	}}, func(t *table) error {
		p := t.playerByID(id)
		if p == nil || p.Holder != holderOf(joined.Token) {
			return game.Refuse("unauthorized", "the seat that this join was given is no longer its own")
		}
		// A token that is in use evidently arrived, so this may be a stranger who guessed a short id.
		if joined.Seat = p.seat; resent && token == "" && len(r.ID) < unguessableID && (p.Moved > 0 || t.online(p.Holder)) {
			joined.Token = ""
		}
		return nil
	})
	if err != nil {
		return Joined{}, err
	}
	return joined, nil
}

func (t *table) join(token string, r Joining) (id int, held string, err error) {
	sender := holderOf(token)
	if err := t.admit(sender); err != nil {
		return 0, "", err
	}
	// Strangers' ids may collide, so a join is the same only with the same name.
	about := string(marshal([]any{r.Name, r.Ticket, r.Bot, r.Offline}))
	switch {
	case r.Bot != "" || r.Offline:
		if err := t.requireHost(sender); err != nil {
			return 0, "", err
		}
	case token != "":
		held = token
	default:
		held = joinToken(t.Salt, r.ID, about)
	}
	key := keyOf(t.Salt+about, game.Nobody, r.ID)
	if id, done := t.done[key]; done {
		return id, held, nil
	}
	if r.Entropy != "" && !record.ValidEntropy(r.Entropy) {
		return 0, "", errBadEntropy
	}
	if err := t.requireRoom(); err != nil {
		return 0, "", err
	}
	var en *entry
	if r.Ticket != "" {
		en, err = t.redeem(r.Ticket, holderOf(held))
	} else {
		en, err = t.newSeat(r, sender, holderOf(held))
	}
	if err != nil {
		return 0, "", err
	}
	en.Done = key.list()
	if err := t.commit(en); err != nil {
		return 0, "", err
	}
	t.sawRequest(en.Player.Holder)
	if r.Entropy != "" && held != "" {
		_ = t.addEntropy(en.Player.Holder, r.Entropy, "") // a late player is seated all the same
	}
	t.abandonIfEndless()
	return en.Player.ID, held, nil
}

func (t *table) newSeat(r Joining, sender, held holder) (*entry, error) {
	p := &player{ID: t.NextID, Holder: held, Offline: r.Offline}
	if r.Bot != "" {
		var err error
		if p.Bot, err = match.ParseLevel(r.Bot); err != nil {
			return nil, err
		}
		if r.Offline || t.Settings.Scorekeeper {
			return nil, badRequest("a bot cannot be offline, nor sit at a scorekeeper's table")
		}
		if r.Name == nil {
			r.Name = new(t.botName())
		}
	}
	if r.Name == nil {
		return nil, game.Refuse("bad_name", "a name is needed to take a seat")
	}
	var err error
	if p.Name, err = names.Clean(*r.Name); err != nil {
		return nil, err
	}
	roster := t.roster
	if t.phase() == "over" {
		// Those who have left are listed only until the next game.
		roster = names.Roster{}
		for _, p := range t.staying(t.Plan.Game) {
			roster.Add(p.Name)
		}
	}
	switch {
	case t.playing() && !t.game.Match.Joinable():
		return nil, game.Refuse("already_started", "the game has already started: you can watch, and join the next one")
	case (t.Settings.Locked || t.Settings.Scorekeeper) && sender != t.Host:
		return nil, game.Refuse("table_locked", "the host has locked this table")
	case len(roster) >= t.config.MaxSeats:
		return nil, game.Refuse("table_full", "all %d seats are taken", t.config.MaxSeats)
	}
	if _, err := roster.Check(p.Name); err != nil {
		return nil, err
	}
	en := &entry{Player: p, Notice: &notice{Kind: "table.joined", Name: p.Name}}
	if t.playing() {
		en.Line = &record.Line{Join: &p.Name}
	}
	return en, nil
}

func (t *table) botName() string {
	for n := 0; ; n++ {
		name := fmt.Sprint("Bot ", n+1)
		if n < len(botNames) {
			name = botNames[n]
		}
		if _, err := t.roster.Check(name); err == nil {
			return name
		}
	}
}

// redeem gives the seat that a ticket was made for to a new holder.
func (t *table) redeem(ticket string, held holder) (*entry, error) {
	hash := holderOf(ticket)
	i := slices.IndexFunc(t.Players, func(p *player) bool { return p.Ticket == hash })
	if i < 0 || held == "" {
		return nil, game.Refuse("unauthorized", "this ticket has been used, or is not for this table")
	}
	p := *t.Players[i]
	p.Holder, p.Ticket, p.Bot, p.Offline, p.StandIn, p.Removed = held, "", "", false, false, false
	return &entry{Player: &p, Notice: &notice{Kind: "table.reseated", Name: p.Name}}, nil
}
