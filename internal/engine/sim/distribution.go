package sim

import (
	"maps"
	"math"
	"math/bits"
	"slices"
)

const (
	// Values are counted by their leading bits, which is exact below 4,096 and
	// bounds the memory whatever a game reports.
	exactBits = 12
	maxBars   = 20
)

// distribution counts how often a figure took each value.
type distribution struct {
	name        string
	small       [1 << exactBits]int64
	other       map[int]int64
	sum         int64
	least, most int
}

func newDistribution(name string) *distribution {
	return &distribution{name: name, other: map[int]int64{}, least: math.MaxInt, most: math.MinInt}
}

func (d *distribution) add(value int) {
	d.sum += int64(value)
	d.least, d.most = min(d.least, value), max(d.most, value)
	if value >= 0 && value < len(d.small) {
		d.small[value]++
		return
	}
	dropped := max(bits.Len(uint(max(value, -value)))-exactBits, 0)
	d.other[value>>dropped<<dropped]++
}

func (d *distribution) merge(from *distribution) {
	d.sum += from.sum
	d.least, d.most = min(d.least, from.least), max(d.most, from.most)
	for value, n := range &from.small {
		d.small[value] += n
	}
	for value, n := range from.other {
		d.other[value] += n
	}
}

// Figure sums up one measure over the games that ended.
type Figure struct {
	Name   string  `json:"name"`
	Mean   float64 `json:"mean"`
	Stddev float64 `json:"stddev"`
	// Interval holds the true mean with 95% confidence.
	Interval  Interval `json:"interval"`
	Min       int      `json:"min"`
	P10       int      `json:"p10"`
	Median    int      `json:"median"`
	P90       int      `json:"p90"`
	P99       int      `json:"p99"`
	Max       int      `json:"max"`
	Histogram []Bar    `json:"histogram"`
}

// Bar counts the games whose figure was from From to To, both included.
type Bar struct {
	From  int   `json:"from"`
	To    int   `json:"to"`
	Games int64 `json:"games"`
}

// yesOrNo reports whether the figure only says that something happened.
func (f Figure) yesOrNo() bool { return f.Min == 0 && f.Max <= 1 }

func (d *distribution) summary() Figure {
	counts := map[int]int64{}
	for value, n := range d.other {
		counts[max(value, d.least)] += n
	}
	for value, n := range &d.small {
		if n > 0 {
			counts[value] += n
		}
	}
	values := slices.Sorted(maps.Keys(counts))
	var games int64
	for _, n := range counts {
		games += n
	}
	percentile := func(percent int64) int {
		var seen int64
		return values[slices.IndexFunc(values, func(value int) bool {
			seen += counts[value]
			return seen*100 >= games*percent
		})]
	}
	f := Figure{
		Name: d.name, Mean: float64(d.sum) / float64(games), Min: d.least, Max: d.most,
		P10: percentile(10), Median: percentile(50), P90: percentile(90), P99: percentile(99),
	}
	squares := 0.0
	for _, value := range values {
		squares += float64(counts[value]) * (float64(value) - f.Mean) * (float64(value) - f.Mean)
	}
	f.Stddev = math.Sqrt(squares / float64(max(games-1, 1)))
	margin := z95 * f.Stddev / math.Sqrt(float64(games))
	f.Interval = Interval{f.Mean - margin, f.Mean + margin}
	if f.yesOrNo() {
		f.Interval = wilson(f.Mean, games)
	}
	f.Histogram = histogram(f, values, counts)
	return f
}

// histogram spreads bars of a round width up to the 99th percentile, and puts a
// long tail in one more, so that it does not squeeze the rest.
func histogram(f Figure, values []int, counts map[int]int64) []Bar {
	width := 1
	for step := 0; (f.P99-f.Min)/width >= maxBars-1; step++ {
		width = width * []int{4, 5, 4}[step%3] / 2 // 1, 2, 5, 10, 20…
	}
	var bars []Bar
	for from := f.Min - (f.Min%width+width)%width; from <= f.Max; from += width {
		if from > f.P99 {
			bars = append(bars, Bar{From: from, To: f.Max})
			break
		}
		bars = append(bars, Bar{From: from, To: from + width - 1})
	}
	for _, value := range values {
		bars[min((value-bars[0].From)/width, len(bars)-1)].Games += counts[value]
	}
	return bars
}
