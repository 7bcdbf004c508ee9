package state

import (
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
)

// datedFeat is a feat with the seq of the line that made it, so that an undo can take it back.
type datedFeat struct {
	game.Feat
	seq int
}

// noteFeats keeps those of an event's or a state's feats that are the round's best so far.
func (s *State) noteFeats(source any) {
	achiever, ok := source.(game.Achiever)
	if !ok {
		return
	}
	for _, feat := range achiever.Feats() {
		if s.counts(feat) && s.isBestSoFar(feat) {
			s.feats = append(s.feats, datedFeat{feat, s.Seq + 1})
		}
	}
}

func (s *State) counts(feat game.Feat) bool {
	madeUp := feat.Unit == game.Milliseconds && (s.Settings.Scorekeeper || feat.Value == 0)
	return !madeUp && s.hasSeat(feat.Seat) && feat.Seat < len(s.Players) && !s.Players[feat.Seat].BotPlays()
}

func (s *State) isBestSoFar(feat game.Feat) bool {
	for _, earlier := range slices.Backward(s.feats) {
		if earlier.Key == feat.Key {
			return Beats(feat, earlier.Feat)
		}
	}
	return true
}

func (s *State) undoFeats(fromSeq int) {
	s.feats = slices.DeleteFunc(s.feats, func(f datedFeat) bool { return f.seq >= fromSeq })
}

// bestFeats has the last feat of each kind, which beat all before it.
func (s *State) bestFeats() (best []game.Feat) {
	for _, f := range slices.Backward(s.feats) {
		if !slices.ContainsFunc(best, func(kept game.Feat) bool { return kept.Key == f.Key }) {
			best = append(best, f.Feat)
		}
	}
	return best
}

// Beats reports whether a feat is better than an earlier one of its kind.
func Beats(feat, earlier game.Feat) bool {
	if feat.Lowest {
		return feat.Value < earlier.Value
	}
	return feat.Value > earlier.Value
}
