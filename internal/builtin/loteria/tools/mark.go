package tools

import (
	"crypto/sha256"
	"fmt"
	"net/http"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/gametools/toolio"
)

// marked gives a set a seed whose last byte follows from the rest and from the deck's names.
// A code then knows its deck, and is still one that every release reads.
func marked(set loteria.Set, deck loteria.Deck) loteria.Set {
	set.Seed &^= 0xff
	text := fmt.Append(nil, set.Seed)
	for _, card := range deck {
		text = fmt.Appendf(text, "\n%s", card.Name)
	}
	set.Seed |= uint32(sha256.Sum256(text)[0])
	return set
}

// matchRequest asks whether a set was printed from a deck, which by default is the built-in one.
type matchRequest struct {
	Set  string       `json:"set"`
	Deck loteria.Deck `json:"deck"`
}

// deckMatch says whether a code bears its deck's mark. Those of the command and of the first release bear none.
type deckMatch struct {
	Marked bool `json:"marked"`
	// Row is the top row that tabla 1 has, if the deck is the right one.
	Row []string `json:"row"`
}

func serveMatch(w http.ResponseWriter, r *http.Request, _ gametools.Pictures) error {
	var request matchRequest
	if err := toolio.ReadJSON(r, &request); err != nil {
		return err
	}
	if request.Deck == nil {
		request.Deck = loteria.ClassicDeck()
	}
	set, err := reprint(request.Set, new(1))
	if err != nil {
		return err
	}
	if set.Cards != len(request.Deck) {
		return game.Refuse("wrong_deck", "that set was printed from a deck of %d cards, and this deck has %d", set.Cards, len(request.Deck))
	}
	answer := deckMatch{Marked: marked(set, request.Deck) == set}
	for _, number := range set.Tablas()[0][:set.Side] {
		answer.Row = append(answer.Row, request.Deck[number-1].Name)
	}
	return toolio.AnswerJSON(w, answer)
}
