package clock_test

import (
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/clock"
)

func at(seconds int) time.Time { return time.Unix(1_000_000+int64(seconds), 0) }

func check(t *testing.T, what string, got, want time.Time) {
	t.Helper()
	if !got.Equal(want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestADeadlineStandsStillWhileTheClockDoes(t *testing.T) {
	var c clock.Clock
	c.Reschedule(at(0), clock.Situation{Running: true, Line: &record.Line{}, Deadline: game.Deadline{ID: 1, MS: 8000, Paced: true}})
	check(t, "the deadline", c.DeadlineAt(), at(8))
	c.Reschedule(at(3), clock.Situation{})
	check(t, "a paused deadline", c.DeadlineAt(), time.Time{})
	c.Reschedule(at(100), clock.Situation{Running: true})
	check(t, "the rest of it", c.DeadlineAt(), at(105))
	c.Reschedule(at(101), clock.Situation{Running: true, Settings: protocol.Settings{Pace: 20}})
	check(t, "the rest at the host's pace", c.DeadlineAt(), at(117))
}

func TestOneAnswerGivesTheOtherSeatsNoMoreTime(t *testing.T) {
	var c clock.Clock
	await := func(second int, seats ...int) {
		c.Reschedule(at(second), clock.Situation{Running: true, Settings: protocol.Settings{Timer: 30}, Line: &record.Line{}, Waiting: seats})
	}
	await(0, 1, 2)
	await(10, 2)
	check(t, "the timer", c.TimerAt(), at(30))
	await(20, 0)
	check(t, "the next turn's", c.TimerAt(), at(50))
	c.Hold(1, at(25))
	c.Release(1, at(28))
	check(t, "the timer after a hold", c.TimerAt(), at(58))
}
