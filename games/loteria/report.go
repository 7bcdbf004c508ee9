package loteria

import (
	"cmp"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
)

// Report is how a class answered its clues. A miss is a wrong answer, or none
// from a pupil who had the card. Each time that a clue was given counts.
type Report struct {
	// Cards is the whole deck, most missed first.
	Cards []CardReport `json:"cards"`
	// Pupils are the seats that answered at least once. Silent are the others, which no figure counts.
	Pupils []PupilReport `json:"pupils"`
	Silent []int         `json:"silent"`
}

// Answers counts answers by how they turned out.
type Answers struct {
	Right int `json:"right"`
	Wrong int `json:"wrong"`
	Blank int `json:"blank"`
	// Missed is Wrong, and those of Blank for which the pupil had the card.
	Missed int `json:"missed"`
}

// CardReport is how one card was answered.
type CardReport struct {
	Number int  `json:"number"`
	Card   Card `json:"card"`
	// Clue is the one that was given, and Asked is how often: 0 if the card was never named.
	Clue  string `json:"clue"`
	Asked int    `json:"asked"`
	Answers
}

// PupilReport is how one seat answered.
type PupilReport struct {
	Seat int `json:"seat"`
	Answers
	// Misses are in the order of play.
	Misses []Miss `json:"misses"`
}

// Miss is a card that a pupil missed.
type Miss struct {
	Card int `json:"card"`
	// Answer is the card that the pupil took it for, 0 for "not on my tabla", or nil for no answer.
	Answer *int `json:"answer"`
	// Learned says that the pupil was right when the card came round again.
	Learned bool `json:"learned"`
}

var _ game.Reporter = (*state)(nil)

// Report returns a [*Report], or nil if nobody has answered a clue.
func (g *state) Report(counts func(seat int) bool) game.Report {
	if !g.lesson.confided {
		return nil
	}
	return g.report(counts)
}

func (g *state) report(counts func(seat int) bool) *Report {
	r := &Report{Cards: make([]CardReport, len(g.deck)), Pupils: []PupilReport{}, Silent: []int{}}
	for i, card := range g.deck {
		r.Cards[i] = CardReport{Number: i + 1, Card: card}
	}
	if g.clues {
		for _, card := range g.lesson.asked[:g.turns] {
			r.Cards[card-1].Clue = g.lesson.cards[card-1].clue
			r.Cards[card-1].Asked++
		}
	}
	for seat := range g.players {
		switch {
		case !counts(seat):
		case g.players[seat].takesPart:
			r.Pupils = append(r.Pupils, g.reportPupil(seat, r.Cards))
		default:
			r.Silent = append(r.Silent, seat)
		}
	}
	slices.SortStableFunc(r.Cards, func(a, b CardReport) int { return cmp.Compare(b.Missed, a.Missed) })
	return r
}

// reportPupil also adds the seat's answers to the cards, which are in the deck's order.
func (g *state) reportPupil(seat int, cards []CardReport) PupilReport {
	p := &g.players[seat]
	report := PupilReport{Seat: seat, Misses: []Miss{}}
	for turn := p.joinedAt; turn < g.turns; turn++ {
		card, answer := g.lesson.asked[turn], p.answers[turn]
		right := p.isRight(answer, card, cards[card-1].Clue)
		missed := !right && (answer != noAnswer || p.cards.has(card))
		report.add(answer, right, missed)
		cards[card-1].add(answer, right, missed)
		if missed {
			report.Misses = append(report.Misses, Miss{Card: int(card), Answer: shownAnswer(answer)})
		}
		if right && cards[card-1].Asked > 1 {
			report.learn(int(card))
		}
	}
	return report
}

func (a *Answers) add(answer uint8, right, missed bool) {
	switch {
	case right:
		a.Right++
	case answer == noAnswer:
		a.Blank++
	default:
		a.Wrong++
	}
	if missed {
		a.Missed++
	}
}

func (r *PupilReport) learn(card int) {
	for i := range r.Misses {
		if r.Misses[i].Card == card {
			r.Misses[i].Learned = true
		}
	}
}

// shownAnswer is an answer as views and reports have it.
func shownAnswer(stored uint8) *int {
	switch stored {
	case noAnswer:
		return nil
	case notOnTabla:
		return new(0)
	}
	return new(int(stored))
}
