package race_test

import (
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/table/race"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

var start = time.Unix(1_000_000, 0)

func after(ms int) time.Time { return start.Add(time.Duration(ms) * time.Millisecond) }

func announced(limitMS int) *race.Race[string] {
	r := &race.Race[string]{}
	r.Follow(state.OpenRace{Race: game.Race{ID: 1, LimitMS: limitMS}, Number: 7})
	r.Announce(start)
	return r
}

func TestAClaimedTimeCountsAsFarAsLagExplainsIt(t *testing.T) {
	r := announced(0)
	for claimed, want := range map[float64]int{900: 900, 0: 850, -5: 850, 5000: 1000} {
		if got := r.ReactionTime(&claimed, after(1000), 100*time.Millisecond); got != want {
			t.Errorf("a claim of %v ms counts as %d, want %d", claimed, got, want)
		}
	}
}

func TestARaceWaitsForTheSlowestLink(t *testing.T) {
	r := announced(2500)
	decided := func(shouts []match.Shout) int {
		if len(shouts) == 0 {
			return 2500
		}
		return shouts[0].MS + 25
	}
	slowest := func() time.Duration { return 200 * time.Millisecond }
	r.Enter(&race.Shout[string]{Shout: match.Shout{Seat: 0, MS: 400}})
	if _, due := r.Settle(after(500), decided, slowest); due {
		t.Fatal("the race was settled while a quicker shout could be on its way")
	}
	r.Enter(&race.Shout[string]{Shout: match.Shout{Seat: 1, MS: 350}})
	shouts, due := r.Settle(after(626), decided, slowest)
	if !due || len(shouts) != 1 || shouts[0].Seat != 1 {
		t.Fatalf("due is %v, with %d shouts", due, len(shouts))
	}
	if late := r.Follow(state.OpenRace{}); len(late) != 1 || late[0].Seat != 0 {
		t.Errorf("%d shouts were too late", len(late))
	}
}
