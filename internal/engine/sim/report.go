package sim

import (
	"math"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
)

// Report is what a run found. Shares are of all the games played.
type Report struct {
	Game  string `json:"game"`
	Title string `json:"-"`
	// Seed is the text that repeats the run. The caller knows it and fills it in.
	Seed    string  `json:"seed"`
	Games   int64   `json:"games"`
	Moves   int64   `json:"moves"`
	Seconds float64 `json:"seconds"`
	// Interrupted says that fewer games were played than planned.
	Interrupted bool  `json:"interrupted"`
	Abandoned   int64 `json:"abandoned"`

	// Bots are by seat; under rotation, as they sat in the first game.
	Bots    []game.Level `json:"bots"`
	Rotated bool         `json:"rotated"`
	// Wins is each seat's share. A shared win is split.
	Wins      []float64  `json:"wins"`
	Intervals []Interval `json:"intervals"`
	ByBot     []BotShare `json:"by_bot"`
	// Shared is the share of games with several winners.
	Shared         float64  `json:"shared"`
	SharedInterval Interval `json:"shared_interval"`
	// Figures are the game's own measures. The first is its length.
	Figures []Figure `json:"figures"`
}

// BotShare is how one level did. Wins is the mean share of its Seats bots.
type BotShare struct {
	Bot      game.Level `json:"bot"`
	Seats    int        `json:"seats"`
	Wins     float64    `json:"wins"`
	Interval Interval   `json:"interval"`
}

// Interval is the two ends of a 95% confidence interval.
type Interval [2]float64

const z95 = 1.959964

// wilson is Wilson's score interval, which stays sound near 0 and 1 and for few
// games. Split wins vary less than whole ones, so for them it errs on the wide side.
func wilson(share float64, games int64) Interval {
	if games == 0 {
		return Interval{0, 1}
	}
	n := float64(games)
	pull := z95 * z95 / n
	centre := (share + pull/2) / (1 + pull)
	margin := z95 * math.Sqrt(share*(1-share)/n+pull/(4*n)) / (1 + pull)
	return Interval{min(share, max(centre-margin, 0)), max(share, min(centre+margin, 1))}
}

func (r *run) report(t *tally, took time.Duration) *Report {
	games := float64(max(t.games, 1))
	report := &Report{
		Game: r.Config.Game.Name, Title: r.Config.Game.Title, Games: t.games, Moves: t.moves, Seconds: took.Seconds(),
		Interrupted: t.games < r.Games, Abandoned: t.abandoned, Bots: r.Bots, Rotated: r.Rotate,
		Shared: float64(t.shared) / games, Figures: []Figure{},
	}
	report.SharedInterval = wilson(report.Shared, t.games)
	for _, wins := range t.bySeat {
		share := min(float64(wins)/wholeWin/games, 1)
		report.Wins = append(report.Wins, share)
		report.Intervals = append(report.Intervals, wilson(share, t.games))
	}
	seats := make([]int, len(t.byLevel))
	for _, kind := range r.lineup.kinds[:len(r.Bots)] {
		seats[kind]++
	}
	for kind, wins := range t.byLevel {
		together, n := min(float64(wins)/wholeWin/games, 1), float64(seats[kind])
		ends := wilson(together, t.games)
		report.ByBot = append(report.ByBot, BotShare{r.lineup.levels[kind], seats[kind], together / n, Interval{ends[0] / n, ends[1] / n}})
	}
	for _, d := range t.figures {
		report.Figures = append(report.Figures, d.summary())
	}
	return report
}

// botAt names who sat at a seat.
func (r *Report) botAt(seat int) string {
	if r.Rotated && len(r.ByBot) > 1 {
		return "all in turn"
	}
	return string(r.Bots[seat])
}
