package record

import (
	"fmt"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// Autoplay chooses lines for bots in a game with no table around it, as the kit's tests play one.
type Autoplay struct {
	// Levels are the bots by seat, with "" for a person. Later seats play at random.
	Levels []game.Level
	Rand   game.Rand

	raceID int
	asked  int
	shouts []match.Shout
}

// Next returns the next line that bots make: a move, or a race among
// themselves. It returns false when they all wait, for a person, the clock or the host.
func (a *Autoplay) Next(g *Game) (Line, bool) {
	if line, ok := a.move(g); ok {
		return line, true
	}
	return a.race(g)
}

// move returns a bot's next move that is no shout. In a race it asks each bot
// once, and keeps their shouts for the race's line.
func (a *Autoplay) move(g *Game) (Line, bool) {
	if g.Over() {
		return Line{}, false
	}
	race := g.Match.Race()
	if race.ID != a.raceID {
		a.raceID = race.ID
		a.asked = 0
		a.shouts = nil
	}
	for ; race.ID != 0 && a.asked < len(g.Players); a.asked++ {
		if line, ok := a.ask(g, a.asked); ok {
			return line, true
		}
	}
	if race.LimitMS > 0 || len(a.shouts) > 0 {
		return Line{}, false
	}
	waiting := g.Match.Waiting()
	for seat := 0; race.ID == 0 && seat < len(g.Players); seat++ {
		if !slices.Contains(waiting, seat) {
			if line, ok := a.ask(g, seat); ok {
				return line, true
			}
		}
	}
	for _, seat := range waiting {
		if line, ok := a.ask(g, seat); ok {
			return line, true
		}
	}
	return Line{}, false
}

func (a *Autoplay) ask(g *Game, seat int) (Line, bool) {
	level := game.Random
	if seat < len(a.Levels) {
		level = a.Levels[seat]
	}
	if level == "" {
		return Line{}, false
	}
	d := g.Match.Think(level, seat, &a.Rand)
	if d.Wait {
		return Line{}, false
	}
	if move, err := g.Match.Check(seat, d.Move); err == nil && move.Role == game.Shouted {
		a.shouts = append(a.shouts, match.Shout{Seat: seat, Move: move, MS: d.MS})
		return Line{}, false
	}
	return MoveLine(seat, d.Move), true
}

// race returns the open race's next line, from the bots' shouts,
// leaving out those that are refused or late. It returns false if none is due.
func (a *Autoplay) race(g *Game) (Line, bool) {
	race := g.Match.Race()
	if race.ID == 0 || g.Over() {
		return Line{}, false
	}
	a.shouts = slices.DeleteFunc(a.shouts, func(s match.Shout) bool {
		_, err := g.Match.Check(s.Seat, s.Move.Text)
		return err != nil
	})
	match.SortShouts(a.shouts)
	n := match.InTime(race, a.shouts, g.Match.Decided)
	line := RaceLine()
	for _, s := range a.shouts[:n] {
		line.Race = append(line.Race, Shout{s.Seat, s.Move.Text, s.MS})
	}
	a.shouts = a.shouts[n:]
	if race.LimitMS > 0 {
		a.raceID, a.shouts = 0, nil
	}
	return line, n > 0 || race.LimitMS > 0
}

// HostLine returns what moves the game on when no seat does: its deadline, or else
// the host's first listed move.
func HostLine(g *Game) (Line, bool) {
	if g.Over() {
		return Line{}, false
	}
	if g.Match.Deadline().MS > 0 {
		return Line{Timeout: true}, true
	}
	if moves := g.Match.Moves(game.Host); len(moves) > 0 {
		return MoveLine(game.Host, moves[0]), true
	}
	return Line{}, false
}

// Blame names the bot whose move was refused. Any other error it leaves as it is.
func (a *Autoplay) Blame(line Line, err error) error {
	if game.Code(err) == "" || line.Seat == nil || *line.Seat >= len(a.Levels) {
		return err
	}
	return fmt.Errorf("the %s bot's move %q is refused: %w", a.Levels[*line.Seat], *line.Move, err)
}
