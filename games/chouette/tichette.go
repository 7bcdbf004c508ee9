package chouette

import "github.com/sobremesa-games/sobremesa/game"

var tichetteRule = rule{
	key:  "tichette",
	help: "Dice that add up to a prime pay a lone shouter, and cost the best placed of several.",
	on:   func(o *Options) *bool { return &o.Tichette },

	cries:   []Cry{Tichette},
	contest: tichetteContest,
	hooks:   map[moment]hook{diceThrown: (*Game).noteStandings, throwScored: (*Game).payTichette},
}

// tichetteContest never displaces another: the sum of a suite or a chouette-velute is no prime.
func tichetteContest(made Combination, d Dice) contest {
	switch d.sum() {
	case 3, 5, 7, 11, 13, 17:
		if made != Artichette {
			return contest{ofThrower: Tichette, ofOthers: Tichette, decidedBy: everybody, worthwhile: bot.wantsTichette}
		}
	}
	return contest{}
}

func tichettePoints(d Dice) int {
	switch low, middle, high := d.sorted(); {
	case low == high:
		return d.sum() + culPoints(middle)
	case low == middle || middle == high:
		return d.sum() + chouettePoints(middle)
	}
	return d.sum()
}

// noteStandings keeps the scores from before a throw, since some throws pay before their race.
func (g *Game) noteStandings(*game.Env) bool {
	g.standings = g.scores
	return false
}

func (g *Game) payTichette(env *game.Env) bool {
	shouters := g.race.shouters()
	if g.race.contest.ofOthers != Tichette || shouters == 0 {
		return false
	}
	points := tichettePoints(g.dice)
	if shouters.count() == 1 {
		g.pay(shouters.first(), points, ForTichette, env)
		return false
	}
	highest := g.standings[shouters.first()]
	for seat := range shouters.all {
		highest = max(highest, g.standings[seat])
	}
	for seat := range shouters.all {
		if g.standings[seat] == highest {
			g.pay(seat, -shouters.count()*points, ForTichette, env)
		}
	}
	return false
}

// wantsTichette weighs who else may shout. The last placed seat risks nothing
// and so always does; a shrewd bot above it leaves it the prize rather than pay double.
func (b bot) wantsTichette(s *sight, v *View) bool {
	var ahead, level, behind int
	for seat, p := range v.Players {
		switch own := v.Players[s.Seat].Score; {
		case p.Out || seat == s.Seat:
		case p.Score > own:
			ahead++
		case p.Score < own:
			behind++
		default:
			level++
		}
	}
	switch {
	case behind == 0 && level == 0:
		return true
	case behind == 0:
		return s.Rand.IntN(level+2) == 0
	case b.shrewd:
		return false
	}
	return ahead > behind || happens(s, b.whims)
}
