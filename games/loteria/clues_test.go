package loteria

import "testing"

func TestACallUsesOneOfACardsClues(t *testing.T) {
	twelve := Card{Name: "12", Clue: "2 × 6 ‖ 3 × 4 ‖ 4 × 3"}
	for place, want := range []string{"2 × 6", "3 × 4", "4 × 3", "2 × 6"} {
		if got := twelve.clueAt(place); got != want {
			t.Errorf("after %d calls: got %q, want %q", place, got, want)
		}
	}
	if got := (Card{Clue: "a | b; c"}).clueAt(7); got != "a | b; c" {
		t.Errorf("a single clue became %q", got)
	}
}
