package table

import (
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// A bot waits for people to take in the line before its move.
const (
	botPause          = 550 * time.Millisecond
	botPauseOwnTurn   = 200 * time.Millisecond
	botPauseAfterDraw = 1100 * time.Millisecond
	botPauseAfterRace = 1500 * time.Millisecond

	// maxBotAsides stops a bot that would never finish its asides.
	maxBotAsides = 256
)

func (t *table) botPause(after *record.Line) time.Duration {
	pause := botPause
	switch {
	case len(after.Race) > 0:
		pause = botPauseAfterRace
	case len(after.Drew) > 0:
		pause = botPauseAfterDraw
	case after.Seat != nil && slices.Contains(t.waiting, *after.Seat):
		pause = botPauseOwnTurn
	}
	return pause * normalSpeed / time.Duration(t.Settings.Speed)
}

func (t *table) hasBots() bool {
	return slices.ContainsFunc(t.Players, func(p *player) bool { return p.level() != "" })
}

// botsMove lets bots act outside a race: one out of turn, or else those awaited.
func (t *table) botsMove() (moved bool) {
	awaited := t.waiting
	if t.race.ID == 0 {
		for _, p := range t.Players {
			// A stand-in keeps the game going, and wagers nothing for the absent.
			if p.Bot != "" && !slices.Contains(awaited, p.seat) && t.botMoves(p) {
				return true
			}
		}
	}
	for _, seat := range awaited {
		if p := t.Players[seat]; p.level() != "" && slices.Contains(t.waiting, seat) {
			moved = t.botMoves(p) || moved
		}
	}
	return moved
}

// botMoves asks a seat's bot once, and reports whether it moved. A shout is put by for its time.
func (t *table) botMoves(p *player) bool {
	d := t.game.Match.Think(p.level(), p.seat, &t.rand)
	if d.Wait {
		return false
	}
	move, err := t.game.Match.Check(p.seat, d.Move)
	t.must(err)
	if move.Role == game.Shouted {
		t.racing.botShouts = append(t.racing.botShouts, match.Shout{Seat: p.seat, Move: move, MS: d.MS})
		match.SortShouts(t.racing.botShouts)
		return false
	}
	t.must(t.write(record.MoveLine(p.seat, move.Text), nil))
	return true
}

// botsRace asks each bot once about the open race, and makes the shouts that are due.
func (t *table) botsRace() {
	r := &t.racing
	if number := r.number; !r.botsAsked {
		r.botsAsked = true
		for _, p := range t.Players {
			// An awaited bot takes its turn at the usual pace, race or no race.
			if p.level() == "" || slices.Contains(t.waiting, p.seat) {
				continue
			}
			for range maxBotAsides {
				if r.number != number || !t.botMoves(p) {
					break
				}
			}
		}
	}
	for len(r.botShouts) > 0 && !t.now.Before(t.nextBotShout()) {
		s := r.botShouts[0]
		r.botShouts = r.botShouts[1:]
		if t.Players[s.Seat].level() != "" && !t.hasShouted(s.Seat, s.Move.Text) {
			t.enter(&shout{Shout: s})
		}
	}
}

func (t *table) nextBotShout() time.Time {
	return t.racing.announced.Add(time.Duration(t.racing.botShouts[0].MS) * time.Millisecond)
}
