package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

const (
	// A connection's allowance is its round trip plus baseAllowance, up to maxAllowance.
	baseAllowance = 50 * time.Millisecond
	maxAllowance  = 300 * time.Millisecond
	// comeBack is how long seats get to reconnect before a race is run again.
	comeBack = 3 * time.Second

	maxDeferred = 64
	maxResends  = 16
)

// racing is the open race's part that is not stored: nobody has seen it.
type racing struct {
	number int
	// announced is when clients were told of the race, and zero until then.
	announced time.Time
	// rerunAt, if set, is when a race that a restart broke off gets a new number.
	rerunAt time.Time
	// notBefore holds the start of a rerun back while seats reconnect.
	notBefore time.Time
	// shouts are fastest first.
	shouts []*shout
	// inTime of them make the next line, at settleAt. stale says that these are out of date.
	inTime   int
	settleAt time.Time
	stale    bool

	botsAsked bool
	// botShouts are yet to be made, soonest first.
	botShouts []match.Shout
	// deferred are the moves that wait for the shouts to be settled.
	deferred []*call
}

type shout struct {
	match.Shout
	key requestKey
	// calls wait for the race: the one that shouted, and its resends.
	calls []*call
}

func allowance(roundTrip time.Duration) time.Duration {
	return min(roundTrip+baseAllowance, maxAllowance)
}

// reactionTime is what counts for a shout that arrived elapsed after the
// announcement: the client's own measure, as far as its connection can explain.
func reactionTime(claimedMS *float64, elapsed, allowed time.Duration) int {
	latest := float64(max(elapsed, 0).Milliseconds())
	if claimedMS == nil {
		return int(latest)
	}
	return int(min(max(*claimedMS, latest-float64(allowed.Milliseconds()), 0), latest))
}

// admits reports whether a shout meant for that race counts in the open one.
func (r raceNumber) admits(number int) bool {
	carries := r.Carries || r.rerun && r.LimitMS == 0
	return r.ID != 0 && (number == r.number || carries && number == r.before && number != 0)
}

// raceIsOpen reports whether clients may shout.
func (t *table) raceIsOpen() bool { return t.race.ID != 0 && t.racing.rerunAt.IsZero() }

// raceIsTimed reports whether the table has a race to settle by its own clock.
func (t *table) raceIsTimed() bool {
	return t.raceIsOpen() && !t.Settings.Scorekeeper && !t.racing.announced.IsZero()
}

// followRace lets go of a race that the game has left.
func (t *table) followRace() {
	if t.racing.number != t.race.number {
		deferred := t.racing.deferred
		t.racing.deferred = nil
		t.dropRace(errTooLate)
		t.racing = racing{number: t.race.number, deferred: deferred}
	}
	t.racing.stale = true
}

// resumeRace deals with a race that was open in what was just loaded.
func (t *table) resumeRace() {
	r := &t.racing
	stillRunning := r.number == t.race.number && t.race.LimitMS == 0 && r.rerunAt.IsZero()
	switch {
	case t.race.ID == 0 || t.Settings.Scorekeeper:
		*r = racing{number: t.race.number}
	case stillRunning:
		r.botsAsked, r.botShouts = false, nil
	case t.race.LimitMS > 0:
		*r = racing{number: t.race.number, rerunAt: t.now.Add(comeBack)}
	default:
		// Play goes on beside such a race, so only its start is put off.
		*r = racing{number: t.race.number, rerunAt: t.loadedAt, notBefore: t.now.Add(comeBack)}
	}
}

func (t *table) rerunIfDue() {
	if !t.due(t.racing.rerunAt) {
		return
	}
	notBefore := t.racing.notBefore
	t.must(t.commit(&entry{Rerun: true}))
	t.racing.notBefore = notBefore
}

// dropRace refuses all that waits for the race.
func (t *table) dropRace(cause error) {
	for _, s := range t.racing.shouts {
		t.answerShout(s, cause)
	}
	for _, c := range t.racing.deferred {
		t.finish(&c.job, cause)
	}
	t.racing.shouts, t.racing.deferred, t.racing.stale = nil, nil, true
}

func (t *table) answerShout(s *shout, err error) {
	for _, c := range s.calls {
		t.finish(&c.job, err)
		t.changes.holders = append(t.changes.holders, c.sender)
	}
	s.calls = nil
}

func (t *table) shout(c *call, seat int, move match.Move) error {
	if !t.raceIsOpen() || c.Race != nil && !t.race.admits(*c.Race) {
		return errTooLate
	}
	if t.hasShouted(seat, move.Text) {
		return game.ErrAlreadyShouted
	}
	var elapsed, roundTrip time.Duration
	if !t.racing.announced.IsZero() {
		elapsed = c.arrived.Sub(t.racing.announced)
	}
	if c.conn != nil {
		roundTrip = c.conn.sink.RoundTrip()
	}
	ms := reactionTime(c.MS, elapsed, allowance(roundTrip))
	t.enter(&shout{match.Shout{Seat: seat, Move: move, MS: ms}, c.key, []*call{c}})
	t.changes.holders = append(t.changes.holders, c.sender)
	return errLater
}

func (t *table) enter(s *shout) {
	r := &t.racing
	at, _ := slices.BinarySearchFunc(r.shouts, s.MS+1, func(s *shout, ms int) int { return cmp.Compare(s.MS, ms) })
	r.shouts, r.stale = slices.Insert(r.shouts, at, s), true
}

func (t *table) hasShouted(seat int, text string) bool {
	return slices.ContainsFunc(t.racing.shouts, func(s *shout) bool { return s.Seat == seat && s.Move.Text == text })
}

// awaitSameShout has a resent shout wait with the first.
func (t *table) awaitSameShout(c *call) bool {
	for _, s := range t.racing.shouts {
		if c.key != 0 && s.key == c.key && len(s.calls) < maxResends {
			s.calls = append(s.calls, c)
			return true
		}
	}
	return false
}

func (t *table) deferMove(c *call) error {
	if len(t.racing.deferred) >= maxDeferred {
		return game.Refuse("too_fast", "%d moves already wait for this race", maxDeferred)
	}
	t.racing.deferred = append(t.racing.deferred, c)
	return errLater
}

// runRace does what is due in the open race.
func (t *table) runRace() {
	r := &t.racing
	if t.watched() {
		t.rerunIfDue()
	}
	if t.raceIsTimed() {
		t.botsRace()
	}
	for t.raceIsTimed() && t.planSettling() && !t.now.Before(r.settleAt) {
		t.settle()
	}
	for len(r.shouts) == 0 && len(r.deferred) > 0 {
		c := r.deferred[0]
		err := c.run(t)
		if r.deferred = r.deferred[1:]; err != errLater { //nolint:errorlint // never wrapped
			t.finish(&c.job, err)
		}
	}
}

// planSettling works out when the race's next line is due, if it has one.
func (t *table) planSettling() bool {
	r := &t.racing
	if len(r.shouts) == 0 && t.race.LimitMS == 0 {
		return false
	}
	if !r.stale {
		return true
	}
	entries := make([]match.Shout, len(r.shouts))
	for i, s := range r.shouts {
		entries[i] = s.Shout
	}
	r.inTime = match.InTime(t.race.Race, entries, t.game.Match.Decided)
	ms := t.game.Match.Decided(entries[:r.inTime])
	if t.race.LimitMS > 0 {
		ms = min(ms, t.race.LimitMS)
	}
	if r.settleAt, r.stale = t.now, false; ms >= 0 {
		// A shout that counts as ms or less can arrive up to its allowance later.
		r.settleAt = r.announced.Add(time.Duration(ms+1)*time.Millisecond + t.widestAllowance())
	}
	return true
}

func (t *table) widestAllowance() time.Duration {
	var slowest time.Duration
	for c := range t.conns {
		if len(t.seatsOf[c.holder]) > 0 {
			slowest = max(slowest, c.sink.RoundTrip())
		}
	}
	return min(allowance(slowest), maxAllowance-time.Millisecond)
}

func (t *table) settle() {
	r := &t.racing
	line := record.RaceLine()
	var done []requestKey
	var settled []*shout
	// A move made since may have spoilt a shout, so each is checked again.
	for _, s := range r.shouts[:r.inTime] {
		if _, err := t.game.Match.Check(s.Seat, s.Move.Text); err != nil {
			t.answerShout(s, err)
			continue
		}
		line.Race = append(line.Race, record.Shout{Seat: s.Seat, Move: s.Move.Text, MS: s.MS})
		done, settled = append(done, s.key.list()...), append(settled, s)
	}
	// They are answered first so that a crash in the rules leaves none of them waiting.
	for _, s := range settled {
		if len(s.calls) > 0 {
			t.takeBack(t.Players[s.Seat])
		}
		t.answerShout(s, nil)
	}
	r.shouts, r.stale = r.shouts[r.inTime:], true
	if len(line.Race) > 0 || t.race.LimitMS > 0 {
		id, limited := t.race.ID, t.race.LimitMS > 0
		t.must(t.write(line, done))
		if limited && t.race.ID == id {
			panic("the race is still open after it was settled")
		}
	}
}
