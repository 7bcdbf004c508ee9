package compat

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

func recordPath(round int) string { return fmt.Sprintf("/rounds/%d/record", round) }

// checkBook sees that the book has every finished round, as its record tells it.
func (c client) checkBook(tb *table) {
	var book protocol.Book
	c.post(tb.path("/rounds"), tb.Tokens[0], "", &book)
	now := c.look(tb, 0)
	finished := now.Round - len(tb.Deleted)
	if now.Phase == "playing" {
		finished--
	}
	if len(book.Rounds) != finished {
		c.t.Fatalf("the book has %d rounds of %d", len(book.Rounds), finished)
	}
	for _, round := range tb.Deleted {
		err := harness.Call(c.t.Context(), c.url, tb.path(recordPath(round)), tb.Tokens[0], "", nil)
		if game.Code(err) != "not_found" {
			c.t.Errorf("round %d was deleted, and asking for its record gives %v", round, err)
		}
	}
	for _, round := range book.Rounds {
		record := c.get(tb.path(recordPath(round.Round)), tb.Tokens[0])
		run(c.t, record, "verify", "-")
		var replayed struct{ Scores, Winners []int }
		must(c.t, json.Unmarshal(run(c.t, record, "replay", "--json", "-"), &replayed))
		var scores, winners []int
		for seat, p := range round.Players {
			scores = append(scores, p.Score)
			if p.Won {
				winners = append(winners, seat)
			}
		}
		if !slices.Equal(scores, replayed.Scores) || !slices.Equal(winners, replayed.Winners) {
			c.t.Errorf("round %d has %v and %v in the book, and %+v in its record", round.Round, scores, winners, replayed)
		}
	}
}
