package loteria

import (
	"math/bits"

	"github.com/sobremesa-games/sobremesa/game"
)

// player is all that one seat knows: its own tablas, and the public part of the game.
type player struct {
	open   *open
	tablas [maxTablas]Tabla
	beans  [maxTablas]cellMask
	// cards are those on any of its tablas, and unmarked those of them with no bean.
	cards, unmarked ID
	// claimedAt and backAt count calls: at its last claim, and when it may claim again.
	claimedAt, backAt int
	won               prizeMask
	// claiming is what its claim is good for, while a race is being settled.
	claiming prizeMask
}

func (p *player) score() int { return bits.OnesCount16(uint16(p.won)) }

func (p *player) mark(card uint8) {
	p.unmarked[(card-1)>>6] &^= 1 << ((card - 1) & 63)
	for i := range p.open.each {
		p.beans[i] |= p.tablas[i].cellOf(card)
	}
}

// needs is the fewest beans that the seat lacks for a prize that it can still
// win, or -1 if there is none. At 0 its claim is valid.
func (p *player) needs() int {
	fewest := -1
	for i := range p.open.prizes {
		if p.won.has(i) || p.open.room(i) <= 0 {
			continue
		}
		for t := range p.open.each {
			fresh := p.open.freshCells(&p.tablas[t])
			for _, shape := range p.open.goals[i].shapes {
				lacking := bits.OnesCount16(uint16(shape &^ p.beans[t]))
				if (lacking > 0 || shape&fresh != 0) && (fewest < 0 || lacking < fewest) {
					fewest = lacking
				}
			}
		}
	}
	return fewest
}

// dealer deals tablas that differ from each other.
type dealer struct {
	// cards is the deck, in whatever order the last deal left it.
	cards [mostCards]uint8
	dealt map[ID]struct{}
}

func (d *dealer) deal(r *rules, env *game.Env) Tabla {
	cards := d.cards[:len(r.deck)]
	for i := range r.size {
		j := i + env.IntN(len(cards)-i)
		cards[i], cards[j] = cards[j], cards[i]
	}
	for {
		t := Tabla{size: uint8(r.size)}
		copy(t.cards[:], cards[:r.size])
		id := t.ID()
		if _, taken := d.dealt[id]; !taken && !r.reserved[id] {
			d.dealt[id] = struct{}{}
			return t
		}
		// Changing one card favours none, and draws far less than dealing
		// again would when a small deck is nearly used up.
		i, j := env.IntN(r.size), r.size+env.IntN(len(cards)-r.size)
		cards[i], cards[j] = cards[j], cards[i]
	}
}

// CheckJoin says why one more seat cannot be given its tablas.
func (g *state) CheckJoin() error {
	switch {
	case g.over:
		return game.ErrGameOver
	case len(g.players) == maxSeats:
		return ErrTableFull
	}
	return g.checkSupply(max(len(g.players)+1, len(g.given)))
}

// Join deals tablas to the next seat. Cards that were called before count for it.
func (g *state) Join(env *game.Env) {
	seat := len(g.players)
	g.players = append(g.players, player{open: &g.open})
	p := &g.players[seat]
	for i := range g.each {
		if seat < len(g.given) && g.given[seat] != nil {
			p.tablas[i] = g.given[seat][i]
		} else {
			p.tablas[i] = g.dealer.deal(g.rules, env)
		}
		for _, card := range p.tablas[i].cards[:g.size] {
			p.cards.add(card)
		}
	}
	p.unmarked = p.cards
}

// Tablas returns a seat's tablas.
func (g *state) Tablas(seat int) []Tabla {
	return append([]Tabla(nil), g.players[seat].tablas[:g.each]...)
}

// Carry hands each player's tablas on to the next round.
func (g *state) Carry(from []int) map[string]any {
	tablas := make([][][]int, len(from))
	for seat, before := range from {
		if before >= 0 && before < len(g.players) {
			tablas[seat] = g.players[before].cardLists()
		}
	}
	return map[string]any{"tablas": tablas}
}

func (p *player) cardLists() [][]int {
	lists := make([][]int, p.open.each)
	for i := range lists {
		lists[i] = p.tablas[i].Cards()
	}
	return lists
}
