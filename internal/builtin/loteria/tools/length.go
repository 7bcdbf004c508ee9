package tools

import (
	"cmp"
	"net/http"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks/deckfile"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/gametools/toolio"
)

// lengthRequest asks how long rounds take. What it leaves out is as in the classic rules.
type lengthRequest struct {
	// Tablas is how many play, on devices and on paper together.
	Tablas int           `json:"tablas"`
	Rounds []lengthRound `json:"rounds"`
	// Cards is the size of the deck.
	Cards  int  `json:"cards"`
	Side   int  `json:"side"`
	Free   bool `json:"free"`
	Places int  `json:"places"`
}

// lengthRound is what a round is played for. By default it has one prize.
type lengthRound struct {
	Patterns []loteria.Pattern `json:"patterns"`
	Prizes   loteria.Prizes    `json:"prizes"`
}

// lengths estimates rounds in which nobody misses a claim.
type lengths struct {
	// Calls has, for each round, the mean number of cards called until its last prize is won.
	Calls []float64 `json:"calls"`
}

func serveLength(w http.ResponseWriter, r *http.Request, _ gametools.Pictures) error {
	o := loteria.Classic()
	request := lengthRequest{Tablas: 1, Cards: len(o.Deck), Side: o.Side, Places: o.Places}
	if err := toolio.ReadJSON(r, &request); err != nil {
		return err
	}
	if err := deckfile.CheckCount(request.Cards); err != nil {
		return err
	}
	o.Deck = loteria.NumberDeck(request.Cards)
	o.Side, o.Free = request.Side, request.Free
	o.Places = request.Places
	for _, round := range request.Rounds {
		o.Evening = append(o.Evening, loteria.Round{Patterns: round.Patterns, Prizes: cmp.Or(round.Prizes, loteria.PrizesOne)})
	}
	calls, err := o.MeanCalls(request.Tablas)
	if err != nil {
		return err
	}
	return toolio.AnswerJSON(w, lengths{calls})
}
