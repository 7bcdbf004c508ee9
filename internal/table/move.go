package table

import (
	"errors"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

func (t *table) requirePlay() error {
	switch {
	case t.game == nil:
		return errNotStarted
	case t.game.Over():
		return game.ErrGameOver
	}
	return nil
}

// judge finds whose move a call is, its seat's or the host's, and checks it.
func (t *table) judge(c *call, p *player) (seat int, move match.Move, err error) {
	if c.Move == nil {
		return 0, move, badRequest(`"move" is needed`)
	}
	if err := t.requirePlay(); err != nil {
		return 0, move, err
	}
	if p != nil {
		move, err = t.game.Match.Check(p.seat, *c.Move)
		if c.sender != t.Host || game.Code(err) != "not_your_turn" {
			return p.seat, move, err
		}
	}
	move, asHost := t.game.Match.Check(game.Host, *c.Move)
	if err == nil || game.Code(asHost) != "not_your_turn" {
		err = asHost
	}
	return game.Host, move, err
}

func (t *table) move(c *call) error {
	p, err := c.actor(t)
	if err != nil {
		return err
	}
	seat, move, err := t.judge(c, p)
	if t.stale(c, p, seat) {
		return game.Refuse("stale", "you have already moved since then")
	}
	if err != nil {
		return t.lateShout(c, err)
	}
	if seat != game.Host && move.Role == game.Ordinary {
		if t.Settings.Paused {
			return game.Refuse("paused", "the host has paused the game")
		}
		if hold := t.clock.hold; hold.player != nil && hold.player.Holder != c.sender && slices.Contains(t.waiting, seat) {
			return game.Refuse("held", "%s has asked for a moment", hold.player.Name)
		}
	}
	switch {
	case move.Role == game.Shouted && !t.Settings.Scorekeeper:
		return t.shout(c, seat, move)
	case move.Role == game.Ordinary && len(t.racing.shouts) > 0:
		return t.deferMove(c)
	}
	t.fault = false
	if seat != game.Host {
		t.takeBack(p)
	}
	return t.write(record.MoveLine(seat, move.Text), c.key.list())
}

func (t *table) stale(c *call, p *player, seat int) bool {
	switch {
	case c.After == nil || c.Move == nil || t.game == nil:
		return false
	case seat == game.Host && t.hostMoved > *c.After:
		return true
	}
	// A host's own turn is no reason to refuse a move made as the host.
	asHost := seat == game.Host && t.playing() && t.accepts(game.Host, *c.Move)
	return p != nil && !asHost && p.Moved > *c.After
}

func (t *table) accepts(seat int, move string) bool {
	_, err := t.game.Match.Check(seat, move)
	return err == nil
}

// lateShout rewords the refusal of a shout whose race is no longer open.
func (t *table) lateShout(c *call, err error) error {
	if c.Move == nil || c.Race == nil || t.game == nil || t.race.admits(*c.Race) || t.game.Match.Role(*c.Move) != game.Shouted {
		return err
	}
	if errors.Is(err, game.ErrBadMove) {
		return err
	}
	return errTooLate
}

// write adds a line to the game's record.
func (t *table) write(line record.Line, done []requestKey) error {
	if err := t.commit(&entry{Line: &line, Done: done}); err != nil {
		return err
	}
	t.abandonIfEndless()
	return nil
}

func (t *table) abandonIfEndless() {
	if t.playing() && t.game.Lines >= t.hub.config.MaxLines-1 {
		t.must(t.commit(&entry{Line: &record.Line{Abandoned: true}}))
	}
}

func (t *table) checkMove(c *call) error {
	p, err := c.actor(t)
	if err == nil {
		_, _, err = t.judge(c, p)
	}
	return err
}
