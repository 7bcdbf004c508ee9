package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/client"
)

// TableStandings is [Standings] for a table, or "" if its game has not begun.
func TableStandings(s *client.Snapshot) string {
	if s == nil || s.Phase == protocol.Lobby {
		return ""
	}
	return Standings(s.Names(), match.Result{Scores: s.Scores, Ranks: s.Ranks, Winners: s.Winners}, s.Phase == protocol.Over)
}

// Standings lists the scores, a line for each player: by rank if there are
// ranks, or else by seat.
func Standings(players []string, result match.Result, over bool) string {
	seats, widest := make([]int, min(len(players), len(result.Scores))), 0
	for seat := range seats {
		seats[seat], widest = seat, max(widest, ansi.StringWidth(text.Safe(players[seat])))
	}
	ranked := len(result.Ranks) == len(seats)
	if ranked {
		slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(result.Ranks[a], result.Ranks[b]) })
	}
	lines := []string{"Scores so far"}
	if over {
		lines[0] = "Final scores"
	}
	for _, seat := range seats {
		place, name := " ", text.Safe(players[seat])
		if ranked {
			place = fmt.Sprintf("%3d.", result.Ranks[seat])
		}
		line := fmt.Sprintf("%s %s %*d", place, name, widest-ansi.StringWidth(name)+5, result.Scores[seat])
		if slices.Contains(result.Winners, seat) {
			line += "  winner"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n") + "\n"
}
