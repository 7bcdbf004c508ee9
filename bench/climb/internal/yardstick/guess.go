package yardstick

import (
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/climb"
)

// A style is a way that another seat might be playing: a habit, and the
// likelihood of a move that follows it and of one that does not.
type style struct {
	habit           habit
	follows, strays float64
	// Below ruledOut, the style is not worth the time to weigh further.
	ruledOut float64
}

// The last style is a person's: sensible, but often not what a bot would do.
var styles = [...]style{
	{lowestSet, 1, 0.01, 1e-3},
	{rulesOfThumb, 1, 0.01, 1e-3},
	{keenRules, 0.6, 0.15, 0},
}

// A clue is a move that a seat made, and the cards then known to lie around it.
type clue struct {
	table, beaten, held Cards
	move                Move
}

// A suspicion is cards that a seat might be hiding, and how well they explain
// its moves under each style.
type suspicion struct {
	hidden  Cards
	byStyle [len(styles)]float64
	weight  float64
}

// guesser walks through the deals that agree with all that a seat has seen,
// staying longest on those that best explain how the others played. It is a
// Metropolis chain whose step swaps two unseen cards.
type guesser struct {
	known layout
	clues [maxSeats][]clue
	seats [maxSeats]suspicion
	// unseen lists the cards in others' hands, then the undealt. holder gives the
	// seat that holds each card of the first kind.
	unseen []Card
	holder []int
	rand   *game.Rand
	// asked is the position handed to a habit, reused to avoid allocating.
	asked layout
}

func newGuesser(v *climb.View, known layout, rand *game.Rand) *guesser {
	g := &guesser{known: known, rand: rand, clues: gatherClues(v, known), asked: layout{anyGoesOut: known.anyGoesOut}}
	unseen := deck &^ Cards(v.Gone|v.Table|v.Beaten)
	for seat, other := range v.Seats {
		unseen &^= known.hands[seat]
		for range other.Cards - known.hands[seat].Len() {
			g.holder = append(g.holder, seat)
		}
	}
	for public := range climb.Cards(unseen).All() {
		c := Card(public)
		i := rand.IntN(len(g.unseen) + 1)
		g.unseen = append(g.unseen, c)
		g.unseen[len(g.unseen)-1], g.unseen[i] = g.unseen[i], c
	}
	for i, seat := range g.holder {
		g.seats[seat].hidden |= g.unseen[i].alone()
	}
	for seat := range known.seats {
		g.seats[seat] = g.suspect(seat, g.seats[seat].hidden)
	}
	return g
}

// gatherClues replays the hand with only the cards that have since been shown.
func gatherClues(v *climb.View, now layout) (clues [maxSeats][]clue) {
	then := layout{seats: now.seats, hands: now.hands}
	for i := len(v.History) - 1; i >= 0; i-- {
		then.hands[v.History[i].Seat] ^= Cards(v.History[i].Move.Cards)
	}
	for _, step := range v.History {
		then.turn = step.Seat
		if step.Seat != now.turn && (step.Move.Action != Take || then.beaten.Len() > 1) {
			clues[step.Seat] = append(clues[step.Seat], clue{then.table, then.beaten, then.hands[step.Seat], moveOf(step.Move)})
		}
		then.apply(moveOf(step.Move))
	}
	return clues
}

func (g *guesser) suspect(seat int, hidden Cards) suspicion {
	s := suspicion{hidden: hidden}
	for i := range s.byStyle {
		s.byStyle[i] = 1
	}
	clues := g.clues[seat]
	for _, c := range clues[max(len(clues)-maxClues, 0):] {
		g.asked.table = c.table
		g.asked.beaten = c.beaten
		g.asked.hands[0] = c.held | hidden
		for i, style := range &styles {
			switch {
			case s.byStyle[i] < style.ruledOut:
				s.byStyle[i] = 0
			case style.habit(&g.asked) == c.move:
				s.byStyle[i] *= style.follows
			default:
				s.byStyle[i] *= style.strays
			}
		}
	}
	for _, likelihood := range s.byStyle {
		s.weight += likelihood
	}
	return s
}

// maxClues bounds the cost of a step in a long hand.
const maxClues = 16

// wander takes steps along the chain. Each tries one swap.
func (g *guesser) wander(steps int) {
	for ; steps > 0 && len(g.holder) > 0; steps-- {
		i, j := g.rand.IntN(len(g.holder)), g.rand.IntN(len(g.unseen))
		dealt := j < len(g.holder)
		a := g.holder[i]
		if dealt && g.holder[j] == a {
			continue
		}
		swapped := g.unseen[i].alone() | g.unseen[j].alone()
		first, second := g.suspect(a, g.seats[a].hidden^swapped), suspicion{}
		odds := first.weight / g.seats[a].weight
		if dealt {
			b := g.holder[j]
			second = g.suspect(b, g.seats[b].hidden^swapped)
			odds *= second.weight / g.seats[b].weight
		}
		if g.uniform() >= odds {
			continue
		}
		g.seats[a] = first
		g.unseen[i], g.unseen[j] = g.unseen[j], g.unseen[i]
		if dealt {
			g.seats[g.holder[j]] = second
		}
	}
}

// guess returns the present deal, and a likely habit for each seat.
func (g *guesser) guess() (deal layout, habits [maxSeats]habit) {
	deal = g.known
	for seat, s := range g.seats[:deal.seats] {
		deal.hands[seat] |= s.hidden
		pick, i := float64(g.uniform()*s.weight), 0
		for ; i < len(styles)-1 && pick >= s.byStyle[i]; i++ {
			pick -= s.byStyle[i]
		}
		habits[seat] = styles[i].habit
	}
	return deal, habits
}

func (g *guesser) uniform() float64 { return float64(g.rand.Uint64()>>11) / (1 << 53) }
