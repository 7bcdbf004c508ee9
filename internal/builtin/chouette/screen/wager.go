package screen

import (
	"fmt"

	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/terminal/plain"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// countsAs says why dice did not meet a wager.
func countsAs(dice [3]int, made, wanted string) string {
	return text.Safe(fmt.Sprintf("%d %d %d counts as %s, not %s", dice[0], dice[1], dice[2], spelled.Replace(made), wanted))
}

// advice is what a thrower should know of its wager before it chooses, or "".
func (v view) advice() string {
	wager := "civet"
	if v.Challenge != nil {
		wager = "challenge"
	}
	switch {
	case v.Sirotage.Spoils > 0:
		return fmt.Sprintf("Careful: a cul would lose the %s (%d)", wager, v.Sirotage.Spoils)
	case v.Sirotage.Rescues > 0:
		return fmt.Sprintf("Only a cul wins the %s (%d)", wager, v.Sirotage.Rescues)
	case v.Missed != "" && v.Challenge != nil && v.Soufflette == nil:
		return countsAs(v.Dice, v.Missed, v.Challenge.Combination)
	}
	return ""
}

func plainAdvice(s plain.Scene) string {
	v := tui.Decode[view](s.View)
	if s.Seat != v.Thrower {
		return ""
	}
	return v.advice()
}
