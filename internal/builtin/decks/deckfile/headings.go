package deckfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

// gaps lists the rows that come after an empty line.
func (l *layout) gaps() (after []int) {
	for i := 1; i < len(l.rows); i++ {
		above := l.rows[i-1]
		next := above.Line + 1 + strings.Count(strings.Join(above.Cells, ""), "\n")
		if l.rows[i].Line > next && !slices.ContainsFunc(l.warnings, func(w sheet.Warning) bool { return w.Line == next }) {
			after = append(after, i)
		}
	}
	return after
}

// leaveOutHeadings drops the first lines if the only empty line sets them apart,
// and the few lines that end with a colon.
func (l *layout) leaveOutHeadings() {
	start := 0
	if gaps := l.gaps(); len(gaps) == 1 && gaps[0] <= mostTitles && !slices.ContainsFunc(l.rows[:gaps[0]], isWide) {
		start = gaps[0]
	}
	introduces := func(row sheet.Row) bool { return isLone(row) && strings.HasSuffix(row.Cell(0), ":") }
	few := l.mostly(func(row sheet.Row) bool { return !introduces(row) })
	l.leaveOut(func(i int, row sheet.Row) bool { return i < start || few && introduces(row) })
}

// leaveOutLoneTitles drops the first lines if they alone have no clue.
func (l *layout) leaveOutLoneTitles() {
	start := slices.IndexFunc(l.rows, isWide)
	if start > 0 && start <= mostTitles && !slices.ContainsFunc(l.rows[start:], isLone) {
		l.leaveOut(func(i int, _ sheet.Row) bool { return i < start })
	}
}

// leaveOutNotes drops lone cells that an empty line sets apart under a table in
// which every other row has more.
func (l *layout) leaveOutNotes() {
	end := slices.IndexFunc(l.rows, isLone)
	if end >= fewestCards && len(l.rows)-end <= mostTitles && slices.Contains(l.gaps(), end) {
		l.leaveOut(func(i int, row sheet.Row) bool { return i >= end && isLone(row) })
	}
}

// leaveOutOwnTitles drops a header that [headerOf] does not know, and the lines above it.
func (l *layout) leaveOutOwnTitles() {
	header := slices.IndexFunc(l.rows, isWide)
	if header >= 0 && header <= mostTitles && hasOwnTitles(l.rows[header:]) {
		l.leaveOut(func(i int, _ sheet.Row) bool { return i <= header })
	}
}

// numberedHeading captures the "Unit " of "Unit 3: food".
var numberedHeading = regexp.MustCompile(`^(\pL[^\p{Nd}]*)\p{Nd}`)

// leaveOutSections drops the headings that divide a table. A word that lacks its clue also
// stands alone, so headings must come as a series: numbered alike, or one after most empty lines.
func (l *layout) leaveOutSections() {
	if !l.mostly(isWide) {
		return
	}
	starts := append([]int{0}, l.gaps()...)
	var atStarts []int
	alike := map[string][]int{}
	for i, row := range l.rows[:len(l.rows)-1] {
		if isWide(row) || isLone(l.rows[i+1]) {
			continue
		}
		if _, found := slices.BinarySearch(starts, i); found {
			atStarts = append(atStarts, i)
		}
		if m := numberedHeading.FindStringSubmatch(strings.Join(row.Cells, "")); m != nil {
			alike[m[1]] = append(alike[m[1]], i)
		}
	}
	isHeading := map[int]bool{}
	mark := func(series []int) {
		for _, i := range series {
			isHeading[i] = isHeading[i] || len(series) > 1
		}
	}
	for _, series := range alike {
		mark(series)
	}
	if 2*len(atStarts) > len(starts) {
		mark(atStarts)
	}
	l.leaveOut(func(i int, _ sheet.Row) bool { return isHeading[i] })
}
