package table

import (
	"maps"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// control is one way to run the table. Exactly one of its functions is set.
type control struct {
	byHost func(*table, *call) error
	// onSeat is the host's too, and acts on the seat that the call names.
	onSeat func(*table, *call, *player) error
	// bySeat acts for the sender's own seat.
	bySeat   func(*table, *call, *player) error
	byAnyone func(*table, *call) error
}

var controls = map[string]control{
	"start":    {byHost: (*table).start},
	"setup":    {byHost: (*table).setUp},
	"abandon":  {byHost: (*table).abandon},
	"settings": {byHost: (*table).changeSettings},
	"pause":    {byHost: func(t *table, c *call) error { return t.pause(c, true) }},
	"resume":   {byHost: func(t *table, c *call) error { return t.pause(c, false) }},
	"undo":     {byHost: (*table).undo},
	"race":     {byHost: func(t *table, c *call) error { return t.keepScore(c, record.RaceLine(c.Shouts...)) }},
	"timeout":  {byHost: func(t *table, c *call) error { return t.keepScore(c, record.Line{Timeout: true}) }},
	"remove":   {onSeat: (*table).remove},
	"handover": {onSeat: (*table).makeHost},
	"reseat":   {onSeat: (*table).reseat},
	"stand_in": {onSeat: (*table).standInForAbsent},
	"takeover": {bySeat: (*table).takeOver},
	"leave":    {bySeat: (*table).leave},
	"back":     {bySeat: func(t *table, _ *call, p *player) error { t.takeBack(p); return nil }},
	"fresh":    {bySeat: (*table).askFresh},
	"hold":     {bySeat: (*table).holdUp},
	"release":  {bySeat: (*table).release},
	"check":    {byAnyone: (*table).checkMove},
	"entropy":  {byAnyone: func(t *table, c *call) error { return t.addEntropy(c.sender, c.Entropy, c.Commitment) }},
}

func (t *table) control(c *call) error {
	ctl, known := controls[c.Control]
	switch full := t.requireRoom(); {
	case !known:
		return badRequest("there is no control %.40q; the controls are %s", c.Control, strings.Join(slices.Sorted(maps.Keys(controls)), ", "))
	case full != nil && c.Control != "abandon" && c.Control != "resume" && c.Control != "check":
		return full
	case ctl.byAnyone != nil:
		return ctl.byAnyone(t, c)
	case ctl.bySeat != nil:
		p, err := c.actor(t)
		if err != nil {
			return err
		}
		if p == nil {
			return badRequest("%s is for a player with a seat", c.Control)
		}
		return ctl.bySeat(t, c, p)
	case c.sender != t.Host:
		return errNotHost
	case ctl.byHost != nil:
		return ctl.byHost(t, c)
	case c.Seat == nil || *c.Seat < 0 || *c.Seat >= len(t.Players):
		return badRequest(`%s needs "seat": one of the %d at this table, numbered from 0`, c.Control, len(t.Players))
	}
	return ctl.onSeat(t, c, t.Players[*c.Seat])
}

// grant commits the entry that answers a call.
func (t *table) grant(c *call, en entry) error {
	en.Done = c.key.list()
	return t.commit(&en)
}

func (t *table) changeSettings(c *call) error {
	s := t.Settings
	if c.Locked != nil {
		s.Locked = *c.Locked
	}
	for _, number := range []struct {
		key         string
		given, into *int
		least, most int
	}{
		{"timer", c.Timer, &s.Timer, 0, 3600},
		{"stand_in", c.StandIn, &s.StandIn, 0, 3600},
		{"pace", c.Pace, &s.Pace, 0, 600},
		{"speed", c.Speed, &s.Speed, 10, 10_000},
	} {
		if number.given == nil {
			continue
		}
		if *number.given < number.least || *number.given > number.most {
			return game.Refuse("bad_option", "%s is a whole number from %d to %d", number.key, number.least, number.most)
		}
		*number.into = *number.given
	}
	if s.Timer != t.Settings.Timer {
		t.clock.turnFrom = t.now
	}
	return t.grant(c, entry{Settings: &s})
}

func (t *table) pause(c *call, paused bool) error {
	if err := t.requirePlay(); err != nil {
		return err
	}
	if t.fault = t.fault && paused; paused == t.Settings.Paused {
		return nil
	}
	s, kind := t.Settings, "table.resumed"
	if s.Paused = paused; paused {
		kind = "table.paused"
	}
	return t.grant(c, entry{Settings: &s, Notice: &notice{Kind: kind}})
}
