package book

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

const (
	// allGames stands for a game's name on the board that counts every round.
	allGames = ""
	// mostRivals is how many people a board compares head to head: those who played last.
	// A larger round is not compared at all, since a hall has half a million pairs.
	mostRivals = 40
)

// board is the standings of one game over one period. Its maps are by person.
type board struct {
	Game    string         `json:"game"`
	Rounds  int            `json:"rounds"`
	Tallies map[int]*tally `json:"tallies"`
	// Ahead counts the rounds in which one person finished ahead of another.
	Ahead map[int]map[int]int `json:"ahead"`
	Feats []heldFeat          `json:"feats,omitempty"`
}

type tally struct {
	Played int `json:"played"`
	Won    int `json:"won,omitempty"`
	// Streak counts the wins since the person last played and did not win.
	Streak     int `json:"streak,omitempty"`
	BestStreak int `json:"best_streak,omitempty"`
	Last       int `json:"last"`
}

// heldFeat is the best feat of its kind. It has the name, for when its holder is no longer in the standings.
type heldFeat struct {
	game.Feat
	Person int    `json:"person"`
	Name   string `json:"name"`
	Round  int    `json:"round"`
}

func newBoard(gameName string) *board {
	return &board{Game: gameName, Tallies: map[int]*tally{}, Ahead: map[int]map[int]int{}}
}

func (b *board) add(round scored) {
	b.Rounds++
	for _, p := range round.placings {
		if b.Tallies[p.person] == nil {
			b.Tallies[p.person] = &tally{}
		}
		b.Tallies[p.person].add(round.Round, p.won)
	}
	if len(round.Members) <= mostRivals {
		b.compare(round.placings)
	}
	if b.Game == allGames {
		return
	}
	for _, feat := range round.Feats {
		if p := round.bySeat[feat.Seat]; p != nil {
			b.offer(heldFeat{feat, p.ID, p.Name, round.Round})
		}
	}
}

func (t *tally) add(round int, won bool) {
	t.Played++
	t.Last = round
	if !won {
		t.Streak = 0
		return
	}
	t.Won++
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
}

func (b *board) compare(bestFirst []placing) {
	for i, better := range bestFirst {
		if b.Ahead[better.person] == nil {
			b.Ahead[better.person] = map[int]int{}
		}
		for _, worse := range bestFirst[i+1:] {
			if better.rank < worse.rank {
				b.Ahead[better.person][worse.person]++
			}
		}
	}
	if len(b.Ahead) <= mostRivals {
		return
	}
	latestFirst := slices.SortedFunc(maps.Keys(b.Ahead), func(p, q int) int {
		return cmp.Or(b.Tallies[q].Last-b.Tallies[p].Last, p-q)
	})
	for _, id := range latestFirst[mostRivals:] {
		b.dropRival(id)
	}
}

func (b *board) dropRival(id int) {
	delete(b.Ahead, id)
	for _, others := range b.Ahead {
		delete(others, id)
	}
}

func (b *board) drop(id int) {
	delete(b.Tallies, id)
	b.dropRival(id)
}

// offer keeps a feat if it is the best so far. Of two that are equal, the earlier stays.
func (b *board) offer(feat heldFeat) {
	i, known := slices.BinarySearchFunc(b.Feats, feat.Key, func(held heldFeat, key string) int { return cmp.Compare(held.Key, key) })
	if !known {
		b.Feats = slices.Insert(b.Feats, i, feat)
	} else if state.Beats(feat.Feat, b.Feats[i].Feat) {
		b.Feats[i] = feat
	}
}
