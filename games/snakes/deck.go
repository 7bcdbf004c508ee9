package snakes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/cards"
)

const (
	// choices is how many answers there are to pick from.
	choices     = 4
	fewestClues = 4
)

// Card is one card of a deck. Its clue is a question, and its name the answer.
// It has the fields and limits of a card of Lotería, so snakes.Card(c) converts one.
type Card struct {
	Name string `json:"name"`
	// Clue may hold several, with " ‖ " between them. A card with none is only ever a wrong choice.
	Clue string `json:"clue,omitempty"`
	// Picture is "art:NUMBER" for a built-in picture, or the id of an uploaded one. It may be empty.
	Picture string `json:"picture,omitempty"`
}

// face is the card as an answer shows it, without the clues that would give it away.
func (c Card) face() Card { return Card{Name: c.Name, Picture: c.Picture} }

// redact leaves nothing of a deck but its size.
func redact(o *Options) {
	if len(o.Deck) > 0 {
		o.Deck = make([]Card, len(o.Deck))
	}
}

// questions are all that a deck can ask.
type questions struct {
	cards []Card
	clues []clue
}

// clue is one question. Cards that share it are all right answers to it.
type clue struct {
	text string
	// right are places in the deck, ascending.
	right []int
}

// newQuestions validates a deck for the way in which it is answered. With no deck it returns nil.
func newQuestions(o Options) (*questions, error) {
	switch {
	case len(o.Deck) == 0 && (o.OnlyJumps || o.Aloud):
		return nil, game.RefuseOption("deck", "only_jumps and aloud are ways to ask questions, so they need a deck")
	case len(o.Deck) == 0:
		return nil, nil
	}
	if err := checkCards(o.Deck); err != nil {
		return nil, err
	}
	q := &questions{cards: slices.Clone(o.Deck), clues: cluesOf(o.Deck)}
	if len(q.clues) < fewestClues {
		return nil, refuse("too_few_clues", map[string]any{"count": len(q.clues), "limit": fewestClues},
			"questions need at least %d different clues, and this deck has %d; give its cards clues, such as a translation or a sum", fewestClues, len(q.clues))
	}
	for _, c := range q.clues {
		if !o.Aloud && len(q.cards)-len(c.right) < choices-1 {
			return nil, refuse("too_few_choices", map[string]any{"clue": c.text},
				"the clue %q fits so many cards that there are not %d wrong answers to it; add cards, or have answers spoken aloud", c.text, choices-1)
		}
	}
	return q, nil
}

func checkCards(deck []Card) error {
	if len(deck) < choices {
		return refuse("deck_too_small", map[string]any{"count": len(deck), "limit": choices},
			"questions need a deck of at least %d cards, and this one has %d", choices, len(deck))
	}
	return cards.Check(deck)
}

// cluesOf lists a deck's different clues, in the order in which it first has them.
func cluesOf(deck []Card) (clues []clue) {
	places := map[string]int{}
	for number, card := range deck {
		for text := range strings.SplitSeq(card.Clue, cards.ClueSeparator) {
			key := cards.Fold(text)
			if key == "" {
				continue
			}
			if _, known := places[key]; !known {
				places[key] = len(clues)
				clues = append(clues, clue{text: strings.TrimSpace(text)})
			}
			if c := &clues[places[key]]; !slices.Contains(c.right, number) {
				c.right = append(c.right, number)
			}
		}
	}
	return clues
}

// deckError has the figures with which a client words it in its own language.
type deckError struct {
	code, message string
	details       map[string]any
}

func refuse(code string, details map[string]any, format string, args ...any) error {
	return &deckError{code, fmt.Sprintf(format, args...), details}
}

func (e *deckError) Error() string { return e.message }
func (e *deckError) Code() string  { return e.code }
func (e *deckError) Details() any  { return e.details }
