package plain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// Typing is no test of reactions, so the shouts of one answer get these times,
// in the order given. The step is longer than a usual tie.
const (
	firstShoutMS = 500
	nextShoutMS  = 40
)

// askForShouts takes one answer about an open race.
func (l *Local) askForShouts(ctx context.Context, race game.Race, shouters []int) error {
	for _, seat := range shouters {
		l.showChanged(seat)
	}
	first := shouters[0]
	l.early = ""
	words := l.moves(first, game.Shouted)
	question := fmt.Sprintf("%s, shout (%s) or press Enter:", l.name(first), strings.Join(words, ", "))
	if len(shouters) > 1 {
		question = fmt.Sprintf("Shouts (%s), fastest first, as in \"%s %s, …\", or Enter:", strings.Join(words, ", "), l.name(first), words[0])
	}
	answer, err := l.answer(ctx, question)
	if err != nil {
		return err
	}
	seat, move := l.speaker(answer, first)
	_, refusal := l.Game.Match.Check(seat, move)
	switch role := l.Game.Match.Role(move); {
	case answer == "":
	case role == game.Aside || isCommand(move):
		return l.obey(first, answer)
	case role == game.Ordinary && (game.Code(refusal) != "bad_move" || isNumbers(move) && l.Game.Config.Typed):
		l.early = answer // nobody shouted, and this is the next move
	default:
		shouts, err := l.readShouts(answer, shouters)
		if err != nil {
			l.Console.note(err.Error())
			return nil
		}
		for _, shout := range shouts {
			if err := l.Table.Shout(shout); err != nil {
				return err
			}
		}
	}
	l.offered, l.heard = race.ID, true
	return nil
}

func (l *Local) readShouts(answer string, shouters []int) (shouts []record.Shout, err error) {
	for i, entry := range strings.Split(answer, ",") {
		entry = strings.TrimSpace(entry)
		seat, words := l.speaker(entry, shouters[0])
		move, err := l.Game.Match.Check(seat, words)
		switch {
		case err != nil:
			return nil, err
		case move.Role != game.Shouted:
			return nil, fmt.Errorf("%q is not a shout", move.Text)
		case words == entry && len(shouters) > 1:
			return nil, fmt.Errorf("say who shouted, as in \"%s %s\"", l.name(seat), move.Text)
		case slices.ContainsFunc(shouts, func(s record.Shout) bool { return s.Seat == seat && s.Move == move.Text }):
			return nil, fmt.Errorf("%s can shout %q only once", l.name(seat), move.Text)
		}
		shouts = append(shouts, record.Shout{Seat: seat, Move: move.Text, MS: firstShoutMS + i*nextShoutMS})
	}
	return shouts, nil
}
