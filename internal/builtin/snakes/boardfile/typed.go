package boardfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

const jumpForm = `write a jump as "17 -> 4", or start a comment with #`

// typedJump is a jump in a line of text.
type typedJump struct {
	kind     kind
	from, to int
	// bare says that nothing stood between two numbers, and signed that the
	// second was a delta.
	bare, signed bool
}

// typedLine is a line's jumps, and the kind that a label such as "Snakes:" gave it.
type typedLine struct {
	jumps []typedJump
	label kind
}

// arrow stands between two squares. Word turns a typed --> into a private character.
const arrow = `-+>|=+>|[→⇒⇨⟶➔➜➝➞➡↑↓↗↘⬆⬇\x{f0e0}\x{f0e8}]\x{fe0f}?|>|:|=|(?:(?:goes|leads) )?(?:(?:up|down|back) )?to|(?:(?:sube|baja|va) )?(?:al?|hasta)|à|vers`

var (
	bullet = regexp.MustCompile(`^(?:[-*` + sheet.Bullets + `]|\d+[.)]),?\s+`)
	// ordinal is the number in "Ladder 1: 3 to 22".
	ordinal = regexp.MustCompile(`^(\pL+) \(?\d+\)?:`)
	onlyRun = regexp.MustCompile(`^\d+(?:(?:, ?\d+){3,}|(?: +\d+){3,})$`)
	// pair matches two numbers: around an arrow or a dash, or else with a sign, or bare.
	pair   = regexp.MustCompile(`(?i)^(\d{1,9})(?:(?:[\s,]*(` + arrow + `)[\s,]*|(-|\s+-\s+))(\d{1,9})|[\s,;:(]+([+-]\d{1,9})|[\s,;|]+(\d{1,9}))(?:\.00?)?(?:$|[^\d.]|\.$)`)
	word   = regexp.MustCompile(`^\pL+`)
	filler = strings.Fields("from and at on square de del desde la casilla y et du case")
)

// parseLine reads any number of jumps, as in "Snakes: 17 to 4, 52 -> 29".
func parseLine(text string) (typedLine, bool) {
	text = bullet.ReplaceAllString(plain(comment.ReplaceAllString(text, "")), "")
	if line, ok := parseJumps(ordinal.ReplaceAllString(text, "$1")); ok {
		return line, true
	}
	return parseJumps(text) // as in "Snake 17: 4"
}

func parseJumps(text string) (line typedLine, ok bool) {
	current := either
	for {
		text = strings.TrimLeft(text, " \t\n,;:=|()[]{}&*'")
		if text == "" || text == "." {
			return line, len(line.jumps) > 0
		}
		if m := pair.FindStringSubmatch(text); m != nil {
			j := typedJump{kind: current, bare: m[6] != "", signed: m[5] != ""}
			j.from, _ = number(m[1])
			j.to, _ = number(m[4] + m[5] + m[6])
			if j.signed {
				j.to += j.from
			}
			line.jumps = append(line.jumps, j)
			text = text[len(strings.TrimRightFunc(m[0], func(r rune) bool { return r != '.' && (r < '0' || r > '9') })):]
			continue
		}
		w := word.FindString(text)
		text = text[len(w):]
		switch k := kindOf(w); {
		case k != either && current == either && len(line.jumps) == 1:
			line.jumps[0].kind = k // as in "17 4 snake"
		case k != either:
			current = k
			if len(line.jumps) == 0 && strings.HasPrefix(text, ":") {
				line.label = k
			}
		case !slices.Contains(filler, strings.ToLower(w)):
			return line, false
		}
	}
}

func (r *rowReader) addLine(at sheet.Passage, line typedLine) error {
	r.begun = true
	if onlyRun.MatchString(at.Text) {
		r.runs = append(r.runs, at)
	}
	if line.label != either {
		r.section = either
	}
	for _, j := range line.jumps {
		switch {
		case j.signed:
			r.signed = cmp.Or(r.signed, &at)
		case j.bare:
			r.bare = cmp.Or(r.bare, &at)
		}
		if j.signed && j.from == j.to {
			continue
		}
		if err := r.add(at, cmp.Or(j.kind, r.section), j.from, j.to); err != nil {
			return err
		}
	}
	return nil
}

var (
	digits      = regexp.MustCompile(`\d+`)
	withArrow   = regexp.MustCompile(`\d\s*(?:[-=]+>|→)|(?:[-=]+>|→)\s*\d`)
	startsAsOne = regexp.MustCompile(`^[-+(\[]?\d+\s*(?:$|[,;\s])`)
)

// looksLikeJump tells a mistyped jump from a title. Above a header there is
// little doubt, and a title may hold a date.
func looksLikeJump(text string, aboveHeader bool) bool {
	if aboveHeader {
		return withArrow.MatchString(text)
	}
	numbers := len(digits.FindAllString(text, 2))
	named := numbers > 0 && kindOf(word.FindString(text)) != either && !strings.Contains(sheet.Key(text), "andladders")
	return numbers > 1 || named || withArrow.MatchString(text) || startsAsOne.MatchString(text)
}

func loneNumber(row sheet.Row) (int, bool) {
	n, ok := number(comment.ReplaceAllString(row.Cells[0], ""))
	// With no separator, "17 400" and "3,0" are pairs.
	_, isPair := parseLine(row.Cells[0])
	return n, ok && !isPair && n >= 0 && len(row.Cells) == 1
}

// readCounted reads the form of coding exercises: perhaps a size; twice a count
// and that many pairs, snakes or ladders first; perhaps a count and the players.
func (r *rowReader) readCounted(rows []sheet.Row) error {
	if size, _ := loneNumber(rows[0]); size > 0 && len(rows) > 1 {
		if _, alone := loneNumber(rows[1]); alone {
			if err := r.measure(r.at(rows[0]), lastSquare, size); err != nil {
				return err
			}
			rows = rows[1:]
		}
	}
	previous := either
	for list := 0; list < 2 && len(rows) > 0; list++ {
		count, _ := loneNumber(rows[0])
		jumps, places, rest, err := r.countedList(rows[1:])
		if err != nil {
			return err
		}
		if len(jumps) != count {
			return r.at(rows[0]).Refuse("bad_board", "the count is %d, but %d pairs follow it", count, len(jumps))
		}
		previous = kindOfList(jumps, previous)
		for i, j := range jumps {
			if err := r.add(places[i], previous, j.from, j.to); err != nil {
				return err
			}
		}
		rows = rest
	}
	return r.leaveOutPlayers(rows)
}

// countedList reads pairs up to the next count.
func (r *rowReader) countedList(rows []sheet.Row) (jumps []typedJump, places []sheet.Passage, rest []sheet.Row, err error) {
	for i, row := range rows {
		if _, alone := loneNumber(row); alone {
			return jumps, places, rows[i:], nil
		}
		at := r.at(row)
		line, ok := parseLine(at.Text)
		if !ok {
			return nil, nil, nil, at.Refuse("bad_board", "cannot read %.60q as two squares", at.Text)
		}
		jumps, places = append(jumps, line.jumps...), append(places, slices.Repeat([]sheet.Passage{at}, len(line.jumps))...)
	}
	return jumps, places, nil, nil
}

// kindOfList is the opposite of the earlier list's kind. For the first list it is the kind of most pairs.
func kindOfList(jumps []typedJump, previous kind) kind {
	ups := 0
	for _, j := range jumps {
		ups += cmp.Compare(j.to, j.from)
	}
	switch {
	case len(jumps) == 0:
		return either
	case previous == snake, previous == either && cmp.Or(ups, jumps[0].to-jumps[0].from) > 0:
		return ladder
	}
	return snake
}

func (r *rowReader) leaveOutPlayers(rows []sheet.Row) error {
	if len(rows) == 0 {
		return nil
	}
	var names []string
	for _, row := range rows[1:] {
		at := r.at(row)
		if _, isPair := parseLine(at.Text); isPair {
			return at.Refuse("bad_board", "%.60q stands after both lists, where only players' names belong", at.Text)
		}
		names = append(names, at.Text)
	}
	return r.leaveOut(sheet.Passage{Sheet: r.sheet, Line: rows[0].Line, Text: strings.Join(append([]string{r.at(rows[0]).Text}, names...), ", ")}.LeftOut())
}
