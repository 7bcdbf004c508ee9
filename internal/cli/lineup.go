package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/names"
)

const usualPerson = "Player"

// lineup is who sits where: a name for each seat, and its bot or "" for a person.
type lineup struct {
	names  []string
	levels []game.Level
}

// commaList splits a flag's values. Unlike CSV it leaves quotes in names alone.
func commaList(values []string) []string {
	if len(values) == 0 {
		return nil
	}
	return strings.Split(strings.Join(values, ","), ",")
}

func botLevels(bots []string) (levels []game.Level, err error) {
	for _, bot := range commaList(bots) {
		if _, err := strconv.Atoi(bot); err == nil {
			return nil, game.Refuse("bad_option", "--bots takes a level for each bot, not a number: --bots easy,hard is two")
		}
		level, err := match.ParseLevel(bot)
		if err != nil {
			return nil, err
		}
		levels = append(levels, level)
	}
	return levels, nil
}

// usualSeats is two, or the nearest number that the rules allow.
func usualSeats(config *match.Config) int { return min(max(config.MinSeats, 2), config.MaxSeats) }

// newLineup seats the people and then the bots. With nobody named, one person
// plays, and bots fill the seats that a game needs.
func newLineup(config *match.Config, people []string, bots []game.Level, auto bool) lineup {
	if len(people) == 0 {
		if !auto {
			people = []string{usualPerson}
		}
		if len(bots) == 0 {
			bots = slices.Repeat([]game.Level{config.Game.UsualBot}, usualSeats(config)-len(people))
		}
	}
	l := lineup{names: slices.Clone(people), levels: make([]game.Level, len(people))}
	taken := names.Roster{}
	for _, name := range people {
		taken.Add(strings.TrimSpace(name))
	}
	for _, level := range bots {
		name := botName(level)
		for n := 2; ; n++ {
			if _, err := taken.Check(name); err == nil {
				break
			}
			name = fmt.Sprintf("%s %d", botName(level), n)
		}
		taken.Add(name)
		l.names, l.levels = append(l.names, name), append(l.levels, level)
	}
	return l.automated(config.Game, auto)
}

func botName(level game.Level) string {
	return strings.ToUpper(string(level[:1])) + string(level[1:]) + " bot"
}

// resumedLineup finds the bots of a record, which holds only names. The given
// bots take the last seats; with none given, bots are known by their names.
func resumedLineup(g *match.Game, players []string, bots []game.Level, auto bool) (lineup, error) {
	if len(bots) > len(players) {
		return lineup{}, cmdkit.Usage("--bots names %d bots, but the record has %d seats", len(bots), len(players))
	}
	l := lineup{names: players, levels: append(make([]game.Level, len(players)-len(bots)), bots...)}
	for seat, name := range players {
		for _, level := range match.Levels {
			if len(bots) == 0 && strings.TrimRight(name, " 0123456789") == botName(level) {
				l.levels[seat] = level
			}
		}
	}
	return l.automated(g, auto), nil
}

func (l lineup) automated(g *match.Game, auto bool) lineup {
	for seat, level := range l.levels {
		if auto && level == "" {
			l.levels[seat] = g.UsualBot
		}
	}
	return l
}
