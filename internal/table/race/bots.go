package race

import (
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/table/clock"
)

// AskBots reports true once in each timed race: bots are asked about it then.
func (r *Race[W]) AskBots() bool {
	if !r.IsTimed() || r.botsAsked {
		return false
	}
	r.botsAsked = true
	return true
}

// ScheduleBot keeps a bot's shout until its reaction time has passed.
func (r *Race[W]) ScheduleBot(s match.Shout) {
	r.botShouts = append(r.botShouts, s)
	match.SortShouts(r.botShouts)
}

// DueBotShouts returns the scheduled shouts whose time has come, and forgets them.
func (r *Race[W]) DueBotShouts(now time.Time) (due []match.Shout) {
	for r.IsTimed() && clock.Due(r.nextBotShoutAt(), now) {
		due = append(due, r.botShouts[0])
		r.botShouts = r.botShouts[1:]
	}
	return due
}

func (r *Race[W]) nextBotShoutAt() time.Time {
	if len(r.botShouts) == 0 {
		return time.Time{}
	}
	return r.after(r.botShouts[0].MS)
}
