package sim

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
)

const (
	// More seats than this are summed up, not listed.
	listedSeats = 16
	barWidth    = 40
)

// WriteText writes the report for a person to read.
func (r *Report) WriteText(out io.Writer) error {
	var page strings.Builder
	w := tabwriter.NewWriter(&page, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintf(w, "%s: %s, %s, %s in %.2f s (seed %s)\n", r.Title,
		counted(r.Games, "game"), counted(int64(len(r.Bots)), "seat"), counted(r.Moves, "move"), r.Seconds, text.Safe(r.Seed))
	if r.Interrupted {
		_, _ = fmt.Fprintln(w, "Interrupted: these are the games that had finished.")
	}
	if r.Abandoned > 0 {
		_, _ = fmt.Fprintf(w, "Abandoned at %s moves: %s, with no winner and left out of the lengths.\n", grouped(match.MaxMoves), counted(r.Abandoned, "game"))
	}
	if r.Games > 0 {
		r.writeWins(w)
	}
	if len(r.Figures) > 0 {
		r.writeFigures(w)
	}
	if err := w.Flush(); err != nil {
		return err
	}
	if len(r.Figures) > 0 {
		writeHistogram(&page, r.Figures[0], r.Games-r.Abandoned)
	}
	_, err := io.WriteString(out, page.String())
	return err
}

func (r *Report) writeWins(w io.Writer) {
	if len(r.Wins) > listedSeats {
		_, _ = fmt.Fprintf(w, "\nEach seat won from %s to %s of the games; --json and --csv list them all.\n", percent(slices.Min(r.Wins)), percent(slices.Max(r.Wins)))
	} else {
		_, _ = fmt.Fprintln(w, "\nSeat\tBot\t   Wins\t95% interval")
		for seat, share := range r.Wins {
			_, _ = fmt.Fprintf(w, "%d\t%s\t%7s\t%s\n", seat, r.botAt(seat), percent(share), r.Intervals[seat].percents())
		}
	}
	if len(r.ByBot) > 1 {
		_, _ = fmt.Fprintln(w, "\nBot\tSeats\tWins each\t95% interval")
		for _, b := range r.ByBot {
			_, _ = fmt.Fprintf(w, "%s\t%d\t%9s\t%s\n", b.Bot, b.Seats, percent(b.Wins), b.Interval.percents())
		}
	}
	if r.Shared > 0 {
		_, _ = fmt.Fprintf(w, "\nSeveral seats shared the win in %s of the games (%s).\n", percent(r.Shared), r.SharedInterval.percents())
	}
}

func (r *Report) writeFigures(w io.Writer) {
	_, _ = fmt.Fprintln(w, "\nA game\tMean\t95% interval\tStd dev\tMin\t10%\tMedian\t90%\t99%\tMax")
	var events strings.Builder
	for i, f := range r.Figures {
		if i > 0 && f.yesOrNo() {
			fmt.Fprintf(&events, "%s: in %s of the games (%s)\n", f.Name, percent(f.Mean), f.Interval.percents())
			continue
		}
		_, _ = fmt.Fprintf(w, "%s\t%.2f\t%.2f to %.2f\t%.2f\t%d\t%d\t%d\t%d\t%d\t%d\n",
			f.Name, f.Mean, f.Interval[0], f.Interval[1], f.Stddev, f.Min, f.P10, f.Median, f.P90, f.P99, f.Max)
	}
	_, _ = fmt.Fprint(w, events.String())
}

func writeHistogram(w io.Writer, f Figure, games int64) {
	_, _ = fmt.Fprintf(w, "\nLength in %s\n", f.Name)
	tallest, labelWidth := int64(1), 0
	for _, bar := range f.Histogram {
		tallest, labelWidth = max(tallest, bar.Games), max(labelWidth, len(bar.label()))
	}
	for _, bar := range f.Histogram {
		eighths := int((bar.Games*barWidth*8 + tallest - 1) / tallest)
		drawn := strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
		line := fmt.Sprintf("%*s %7s %s", labelWidth, bar.label(), percent(float64(bar.Games)/float64(games)), drawn)
		_, _ = fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
}

// ProgressLine words how far a run has come.
func ProgressLine(done, games int64, elapsed time.Duration) string {
	line := fmt.Sprintf("%s of %s (%d%%)", grouped(done), counted(games, "game"), done*100/games)
	if done == 0 {
		return line
	}
	left := min(elapsed.Seconds()*float64(games-done)/float64(done), 1e9)
	return fmt.Sprintf("%s, about %v left", line, time.Duration(left+1)*time.Second)
}

func (b Bar) label() string {
	if b.From == b.To {
		return strconv.Itoa(b.From)
	}
	return fmt.Sprintf("%d to %d", b.From, b.To)
}

func (i Interval) percents() string { return percent(i[0]) + " to " + percent(i[1]) }

func percent(share float64) string { return fmt.Sprintf("%.2f%%", share*100) }

func counted(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}

func grouped(n int64) string {
	if n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}
