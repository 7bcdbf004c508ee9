package table

import (
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// maxBotAsides stops a bot that would never finish its asides.
const maxBotAsides = 256

// botsMove lets bots act outside a race: one out of turn, or else those awaited.
func (t *table) botsMove() {
	t.clock.LeaveBots()
	s, moved := t.state, false
	awaited := s.Waiting
	// A stand-in keeps the game going, and wagers nothing for the absent.
	movesOutOfTurn := func(p *state.Player) bool {
		return p.Bot != "" && s.InGame(p) && !slices.Contains(awaited, p.Seat) && t.botMoves(p)
	}
	if s.Race.ID == 0 && slices.ContainsFunc(s.Players, movesOutOfTurn) {
		moved, awaited = true, nil
	}
	for _, seat := range awaited {
		if p := s.Players[seat]; p.Level() != "" && slices.Contains(s.Waiting, seat) {
			moved = t.botMoves(p) || moved
		}
	}
	if moved && t.batch.change.Line == nil {
		t.clock.AskBotsAgain(t.now)
	}
}

// botMoves asks a seat's bot once, and reports whether it moved. A shout is kept until its time.
func (t *table) botMoves(p *state.Player) bool {
	d := t.state.Game.Match.Think(p.Level(), p.Seat, &t.rand)
	if d.Wait {
		return false
	}
	move, err := t.state.Game.Match.Check(p.Seat, d.Move)
	must(err)
	if move.Role == game.Shouted {
		t.race.ScheduleBot(match.Shout{Seat: p.Seat, Move: move, MS: d.MS})
		return false
	}
	must(t.commit(&state.Entry{Line: new(record.MoveLine(p.Seat, move.Text))}))
	return true
}

// botsRace asks each bot once about the open race, and makes the shouts that are due.
func (t *table) botsRace() {
	s := t.state
	if number := s.Race.Number; t.race.AskBots() {
		for _, p := range s.Players {
			// An awaited bot takes its turn at the usual pace, race or no race.
			if p.Level() == "" || !s.InGame(p) || slices.Contains(s.Waiting, p.Seat) {
				continue
			}
			for range maxBotAsides {
				if s.Race.Number != number || !t.botMoves(p) {
					break
				}
			}
		}
	}
	for _, due := range t.race.DueBotShouts(t.now) {
		if s.Players[due.Seat].Level() != "" && !t.race.HasShouted(due.Seat, due.Move.Text) {
			t.race.Enter(&shout{Shout: due})
		}
	}
}
