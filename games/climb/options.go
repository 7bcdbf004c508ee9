package climb

import (
	"cmp"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

const maxGoal = 100

// GoingOut says which plays can end a hand.
type GoingOut string

// The ways to go out.
const (
	// GoingOutLead lets only a lead go out. Whoever beats a set with their last cards
	// still takes one.
	GoingOutLead GoingOut = "lead"
	// GoingOutAny lets any play that empties the hand go out.
	GoingOutAny GoingOut = "any"
)

// Options are the house rules. Start from [Classic] or [Single]. The zero value
// plays as Single does.
type Options struct {
	// Goal ends the game once a total reaches it. With 0, one hand is played.
	Goal     int      `json:"goal"`
	GoingOut GoingOut `json:"going_out"`
	// Deal fixes the first deals. Each is one hand per seat, such as "r1 g5".
	Deal [][]string `json:"deal"`
}

// Classic plays hands until somebody has 15 points, and any play can go out.
func Classic() Options { return Options{Goal: 15, GoingOut: GoingOutAny} }

// Single is one hand, which only a lead can end.
func Single() Options { return Options{GoingOut: GoingOutLead} }

func optionGuide() []game.Option {
	return []game.Option{
		{Key: "goal", Help: "The game ends when somebody has this many points; 0 plays one hand.", Max: maxGoal},
		{Key: "going_out", Help: "Which plays can end a hand.", Choices: []game.Choice{
			{Value: string(GoingOutAny), Help: "Any play that empties your hand goes out."},
			{Value: string(GoingOutLead), Help: "Only a lead goes out; after beating a set you always take a card."},
		}},
		{Key: "deal", Help: `The first deals, each a hand for every seat: [["r1 r2","g5 b5"]].`, Advanced: true, Secret: true},
	}
}

// rules are checked options. Games share them and never change them.
type rules struct {
	goal     int
	goingOut GoingOut
	deals    [][maxSeats]Cards
}

func newRules(o Options, seats int) (*rules, error) {
	r := &rules{goal: o.Goal, goingOut: cmp.Or(o.GoingOut, GoingOutLead)}
	if err := library.CheckOptions(optionGuide(), map[string]int{"goal": r.goal}, map[string]string{"going_out": string(r.goingOut)}); err != nil {
		return nil, err
	}
	for i, texts := range o.Deal {
		hands, err := parseDeal(texts)
		if err != nil {
			return nil, game.Refuse("bad_deal", "deal %d: %v", i+1, err)
		}
		r.deals = append(r.deals, hands)
	}
	if seats < minSeats || seats > maxSeats {
		return nil, game.Refuse("bad_players", "Climb is for %d to %d players, not %d", minSeats, maxSeats, seats)
	}
	for i, texts := range o.Deal {
		if len(texts) != seats {
			return nil, game.Refuse("bad_deal", "deal %d has %d hands for %d players", i+1, len(texts), seats)
		}
	}
	return r, nil
}

func parseDeal(texts []string) (hands [maxSeats]Cards, err error) {
	if len(texts) < minSeats || len(texts) > maxSeats {
		return hands, game.Refuse("bad_deal", "a deal has %d to %d hands, not %d", minSeats, maxSeats, len(texts))
	}
	for seat, text := range texts {
		hands[seat], err = ParseCards(text)
		if err != nil {
			return hands, err
		}
	}
	return hands, checkHands(hands[:len(texts)], 0)
}

// checkHands refuses hands and a table that could not come from one deck.
func checkHands(hands []Cards, table Cards) error {
	seen := table
	for _, hand := range hands {
		if n := hand.Len(); n < 1 || n > handSize {
			return game.Refuse("bad_deal", "a hand has 1 to %d cards, not %d", handSize, n)
		}
		if twice := seen & hand; twice != 0 {
			return game.Refuse("bad_deal", "%v is dealt twice", twice.highest())
		}
		seen |= hand
	}
	if seen&^Deck != 0 {
		return game.Refuse("bad_deal", "those are not cards of this deck")
	}
	return nil
}

// shuffled deals nine cards to each seat, drawing once for each card.
func shuffled(seats int, chance game.Source) (hands [maxSeats]Cards) {
	var deck [deckSize]Card
	for i := range deck {
		deck[i] = Card(deckSize - 1 - i)
	}
	for i := range seats * handSize {
		j := i + chance.IntN(deckSize-i)
		hands[i/handSize] |= deck[j].alone()
		deck[j] = deck[i]
	}
	return hands
}
