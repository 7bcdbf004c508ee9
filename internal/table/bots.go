package table

import (
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/table/bots"
	"github.com/sobremesa-games/sobremesa/internal/table/clock"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// maxBotAsides stops a bot that would never finish its asides.
const maxBotAsides = 256

// askBots sets the bots thinking, if their time has come. All that the table has done is stored by now.
func (t *table) askBots() {
	isDue := clock.Due(t.clock.BotsAt(), t.now) && t.clockMayAct() && !t.now.Before(t.restUntil)
	if !isDue || t.thinker != nil && t.thinker.Asked() {
		return
	}
	s := t.state
	q := bots.Question{Seq: s.Seq, Rand: t.rand}
	for _, p := range s.Players[:len(s.Game.Players)] {
		bot := bots.Bot{Seat: p.Seat, Level: s.LevelOf(p)}
		switch {
		case !p.BotPlays():
		case slices.Contains(s.Waiting, p.Seat):
			q.Awaited = append(q.Awaited, bot)
		// A stand-in keeps the game going, and wagers nothing for the absent.
		case p.Bot != "" && s.Race.ID == 0 && len(s.Game.Match.Moves(p.Seat)) > 0:
			q.OutOfTurn = append(q.OutOfTurn, bot)
		}
	}
	if q.Awaited == nil && q.OutOfTurn == nil {
		t.clock.LeaveBots()
		return
	}
	if t.thinker == nil {
		round := s.RoundSpan
		t.thinker = t.hub.bots.NewThinker(func() (*record.Game, error) { return t.hub.replay(t.code, round) })
	}
	t.thinker.Ask(q, t.botsHaveThought)
}

// takeBotsAnswer makes the moves that the bots have chosen, unless the table has changed meanwhile.
func (t *table) takeBotsAnswer() {
	if t.thinker == nil {
		return
	}
	answer, ready := t.thinker.Take()
	switch {
	case answer.Crash != nil:
		panic(answer.Crash)
	case answer.Err != nil:
		_ = t.hub.storeFailure(answer.Err)
		t.thinker = nil
		t.restUntil = t.now.Add(retryAfter)
		return
	case !ready || answer.Seq != t.state.Seq:
		return
	}
	t.rand = answer.Rand
	t.clock.LeaveBots()
	for _, chosen := range answer.Moves {
		if chosen.Fault != nil {
			// The guess may have changed the thinker's copy of the game.
			t.thinker = nil
			d := t.playAtRandom(chosen.Seat, chosen.Fault)
			if d.Wait {
				continue
			}
			chosen.Text, chosen.MS = d.Move, d.MS
		}
		move, err := t.state.Game.Match.Check(chosen.Seat, chosen.Text)
		// An earlier move of this answer may have spoilt it, or its player may be back.
		spoilt := err != nil || !t.state.Players[chosen.Seat].BotPlays()
		if spoilt || t.playForBot(chosen.Seat, move, chosen.MS) {
			t.clock.AskBotsAgain(t.now)
		}
	}
}

// playAtRandom chooses for a bot whose search failed.
func (t *table) playAtRandom(seat int, fault *match.GuessFault) game.Decision[string] {
	t.hub.config.Log.Error("a bot plays at random, since its search failed", "table", t.code, "seat", seat, "error", fault)
	return t.state.Game.Match.Think(game.Random, seat, &t.rand)
}

// playForBot makes a bot's move, and reports whether it did. A shout is kept until its time.
func (t *table) playForBot(seat int, move match.Move, ms int) bool {
	if move.Role == game.Shouted {
		t.race.ScheduleBot(match.Shout{Seat: seat, Move: move, MS: ms})
		return false
	}
	must(t.commit(&state.Entry{Line: new(record.MoveLine(seat, move.Text))}))
	return true
}

// botsRace asks each bot once about the open race, and makes the shouts that are
// due. The table does this itself, since a race cannot wait for the bots' pool.
func (t *table) botsRace() {
	s := t.state
	if number := s.Race.Number; t.race.AskBots() {
		for _, p := range s.Players[:len(s.Game.Players)] {
			// An awaited bot takes its turn at the usual pace, race or no race.
			if t.botRaces(p) && !slices.Contains(s.Waiting, p.Seat) {
				t.askAboutRace(p, number)
			}
		}
	}
	for _, due := range t.race.DueBotShouts(t.now) {
		if s.Players[due.Seat].BotPlays() && !t.race.HasShouted(due.Seat, due.Move.Text) {
			t.race.Enter(&shout{Shout: due})
		}
	}
}

// botRaces leaves stand-ins out where the host would take their answers for the player's own.
func (t *table) botRaces(p *state.Player) bool {
	return p.Bot != "" || p.BotPlays() && !t.state.Game.Match.Confides()
}

// askAboutRace lets a bot make its asides, such as placing beans, and choose its shout.
func (t *table) askAboutRace(p *state.Player, number int) {
	for asides := 0; asides < maxBotAsides && t.state.Race.Number == number; asides++ {
		var d game.Decision[string]
		fault := match.CatchGuessFault(func() { d = t.state.Game.Match.Think(t.state.LevelOf(p), p.Seat, &t.rand) })
		if fault != nil && fault.Changed {
			// The game itself is spoilt, so the table must go back to what is stored.
			panic(fault)
		}
		if fault != nil {
			d = t.playAtRandom(p.Seat, fault)
		}
		if d.Wait {
			return
		}
		move, err := t.state.Game.Match.Check(p.Seat, d.Move)
		must(err)
		if !t.playForBot(p.Seat, move, d.MS) {
			return
		}
	}
}
