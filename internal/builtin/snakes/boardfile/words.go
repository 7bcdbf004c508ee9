package boardfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

// kind is what a file declares a jump to be.
type kind int

const (
	either kind = iota
	snake
	ladder
)

var kindWords = map[kind][]string{
	snake:  strings.Fields("snakes snake chutes chute slides slide serpientes serpiente serpents serpent toboganes tobogan s"),
	ladder: strings.Fields("ladders ladder escaleras escalera echelles echelle l"),
}

func kindOf(word string) kind {
	key := sheet.Key(word)
	for k, words := range kindWords {
		if slices.Contains(words, key) {
			return k
		}
	}
	return either
}

// role is what a column, a JSON key or a label holds.
type role string

const (
	unknown     role = ""
	jumpKind    role = "kind"
	jumpFrom    role = "from"
	jumpTo      role = "to"
	jumpDelta   role = "delta"
	jumpTop     role = "top"
	jumpBottom  role = "bottom"
	jumpList    role = "jumps"
	lastSquare  role = "size"
	columnCount role = "number of columns"
	rowCount    role = "number of rows"
	firstSquare role = "first square"
)

var roleWords = map[role][]string{
	jumpKind:    strings.Fields("type kind what tipo genre"),
	jumpFrom:    strings.Fields("from start begin source src origin head mouth square cell position de desde inicio origen cabeza casilla depart debut tete case"),
	jumpTo:      strings.Fields("to end finish destination dest dst target tail goto goesto moveto leadsto jumpto a hasta fin final destino cola vers arrivee queue"),
	jumpDelta:   strings.Fields("delta change move offset shift effect salto cambio avance saut decalage"),
	jumpTop:     strings.Fields("top arriba haut"),
	jumpBottom:  strings.Fields("bottom foot base abajo pie bas pied"),
	jumpList:    strings.Fields("jumps moves links transitions portals snakesandladders chutesandladders board saltos tablero sauts plateau"),
	lastSquare:  strings.Fields("size boardsize squares cells last lastsquare goal tamano casillas taille cases"),
	columnCount: strings.Fields("columns cols width columnas colonnes"),
	rowCount:    strings.Fields("rows height filas lignes"),
	firstSquare: strings.Fields("first firstsquare primera premiere"),
}

func roleOf(key string) role {
	for r, words := range roleWords {
		if slices.Contains(words, key) {
			return r
		}
	}
	return unknown
}

func (r role) isMeasure() bool {
	return r == lastSquare || r == columnCount || r == rowCount || r == firstSquare
}

func (r role) isOfJump() bool { return r != unknown && r != jumpList && !r.isMeasure() }

// squareWord adds nothing to a title such as "From square" or "Casilla final".
var squareWord = regexp.MustCompile(`^(square|casillade|casilla|cased|case)|(square|cell|position|pos)$`)

type meaning struct {
	role role
	kind kind
}

// headings holds each word for a part of a jump, alone and beside a word for a kind.
var headings = sync.OnceValue(func() map[string]meaning {
	all := map[string]meaning{}
	for r, words := range roleWords {
		if !r.isOfJump() {
			continue
		}
		for _, word := range words {
			all[word] = meaning{r, either}
			for k, names := range kindWords {
				for _, name := range names[:len(names)-1] { // but for the initial
					all[name+word], all[word+name] = meaning{r, k}, meaning{r, k}
				}
			}
		}
	}
	return all
})

// heading reads a column's title, such as "From" or "Snake head".
func heading(key string) (role, kind) {
	m, known := headings()[key]
	if !known && len(key) <= longestHeading {
		m = headings()[squareWord.ReplaceAllString(key, "")]
	}
	return m.role, m.kind
}

const longestHeading = 40

func isHeading(key string) bool {
	r, _ := heading(key)
	return r != unknown
}

var (
	// whole allows the zeros that a spreadsheet puts after the point. Three of
	// them would be a thousand in much of the world.
	whole      = regexp.MustCompile(`^'?([+-]?) ?(\d{1,9})(?:[.,]00?)?$`)
	grouped    = regexp.MustCompile(`^([+-]?)([1-9]\d?)[,.'’ ](\d{3})$`)
	scientific = regexp.MustCompile(`^[+-]?\d(?:\.\d+)?[eE]\+?0?\d$`)
	dashes     = strings.NewReplacer("−", "-", "–", "-", "—", "-")
)

// plain turns typographic dashes and spaces, and full-width digits, into ASCII.
func plain(text string) string { return dashes.Replace(norm.NFKC.String(text)) }

// number reads a cell that holds a whole number. No square is a fraction, so
// "1.200" and "1,200" both mean twelve hundred.
func number(cell string) (int, bool) {
	cell = plain(strings.TrimSpace(cell))
	if scientific.MatchString(cell) {
		value, _ := strconv.ParseFloat(cell, 64) // the pattern admits nothing else
		cell = strconv.FormatFloat(value, 'f', -1, 64)
		n, err := strconv.Atoi(cell)
		return n, err == nil
	}
	m := whole.FindStringSubmatch(cell)
	if m == nil {
		m = grouped.FindStringSubmatch(cell)
	}
	if m == nil {
		return 0, false
	}
	n, err := strconv.Atoi(strings.Join(m[1:], ""))
	return n, err == nil
}

// fields are one jump's parts, by what their titles or keys say they are.
type fields map[role]string

// addFields takes a row of a table or an object of JSON.
func (f *File) addFields(at sheet.Passage, declared kind, parts fields) error {
	if word := parts[jumpKind]; word != "" {
		declared = kindOf(word)
		if declared == either {
			return at.Refuse("bad_board", "%.40q is neither a snake nor a ladder", word)
		}
	}
	values := map[role]int{}
	for _, r := range []role{jumpFrom, jumpTo, jumpDelta, jumpTop, jumpBottom} {
		if n, ok := number(parts[r]); ok {
			values[r] = n
		} else if parts[r] != "" {
			return at.Refuse("bad_board", "%.40q is not a whole number, in %.60q", parts[r], at.Text)
		}
	}
	_, hasTop := values[jumpTop]
	if _, hasBottom := values[jumpBottom]; hasTop && hasBottom && declared == either {
		return at.Refuse("bad_board", "%.60q has a top and a bottom, but does not say whether it is a snake or a ladder; add a column Type", at.Text)
	}
	start, end := jumpBottom, jumpTop
	if declared == snake {
		start, end = end, start
	}
	from, hasFrom := firstOf(values, jumpFrom, start)
	to, hasTo := firstOf(values, jumpTo, end)
	delta, hasDelta := values[jumpDelta]
	_, deltaColumn := parts[jumpDelta]
	switch {
	case hasFrom && hasTo && hasDelta && to-from != delta && from-to != delta:
		return at.Refuse("bad_board", "the jump from %d to %d is not one of %+d", from, to, delta)
	case hasFrom && hasTo:
		return f.add(at, declared, from, to)
	case hasFrom && delta != 0:
		return f.add(at, declared, from, from+delta)
	case hasFrom && deltaColumn && declared == either:
		return nil // a table of deltas may list the plain squares too
	}
	return at.Refuse("bad_board", "%.60q does not say both where the jump starts and where it ends", at.Text)
}

func firstOf(values map[role]int, roles ...role) (int, bool) {
	for _, r := range roles {
		if n, ok := values[r]; ok {
			return n, true
		}
	}
	return 0, false
}
