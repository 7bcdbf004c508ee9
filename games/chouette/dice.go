package chouette

import (
	"fmt"
	"strings"
)

const faces = 6

// Dice are a throw: the two chouettes, then the cul. The cul is 0 while a verdier holds it back.
type Dice [3]int

func (d Dice) String() string { return fmt.Sprintf("%d %d %d", d[0], d[1], d[2]) }

func (d Dice) sum() int { return d[0] + d[1] + d[2] }

func (d Dice) sorted() (low, middle, high int) {
	low, high = min(d[0], d[1], d[2]), max(d[0], d[1], d[2])
	return low, d.sum() - low - high, high
}

func (d Dice) ascending() Dice {
	low, middle, high := d.sorted()
	return Dice{low, middle, high}
}

// pair is the value that two or three of the dice share.
func (d Dice) pair() int {
	_, middle, _ := d.sorted()
	return middle
}

// odd is the position of the die that is not in the pair.
func (d Dice) odd() int {
	switch d[0] {
	case d[1]:
		return 2
	case d[2]:
		return 1
	}
	return 0
}

func (d Dice) velutePoints() int {
	high := max(d[0], d[1], d[2])
	return 2 * high * high
}

func chouettePoints(v int) int { return v * v }
func culPoints(v int) int      { return 40 + 10*v }

// pick is a set of dice by position: bit 0 is the first die.
type pick uint8

const allDice pick = 7

func (p pick) has(position int) bool { return p>>position&1 != 0 }
func (p pick) flags() [3]bool        { return [3]bool{p.has(0), p.has(1), p.has(2)} }

// outcomes visits every way in which the picked dice can fall while the others
// lie as in d, and returns how many there are.
func (p pick) outcomes(d Dice, visit func(Dice)) int {
	low, high := d, d
	for position := range d {
		if p.has(position) {
			low[position], high[position] = 1, faces
		}
	}
	count := 0
	for a := low[0]; a <= high[0]; a++ {
		for b := low[1]; b <= high[1]; b++ {
			for c := low[2]; c <= high[2]; c++ {
				visit(Dice{a, b, c})
				count++
			}
		}
	}
	return count
}

// Combination is what a throw makes. It is a set, because 1 2 3 is both a
// velute and a suite.
type Combination uint8

// The combinations. Soufflette and Artichette exist only under their options.
const (
	Chouette       Combination = 1 << iota // a pair
	Velute                                 // two dice add up to the third
	Cul                                    // three of a kind
	ChouetteVelute                         // 1 1 2, 2 2 4 or 3 3 6
	Suite                                  // three in a row
	Soufflette                             // 4 2 1
	Artichette                             // 4 3 4

	Neant Combination = 0 // nothing at all
)

var combinationNames = [...]string{"chouette", "velute", "cul", "chouette-velute", "suite", "soufflette", "artichette"}

// Has reports whether c includes any of other. Nothing has [Neant].
func (c Combination) Has(other Combination) bool { return c&other != 0 }

// String is the name used in moves, "neant", or "velute+suite".
func (c Combination) String() string {
	var names []string
	for i, name := range combinationNames {
		if c.Has(1 << i) {
			names = append(names, name)
		}
	}
	if names == nil {
		return "neant"
	}
	return strings.Join(names, "+")
}

// MarshalText writes the combination as String does.
func (c Combination) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// Combination names what the dice make under these rules. Dice that are no
// throw, such as a [View]'s before the first, make [Neant].
func (o Options) Combination(d Dice) Combination {
	if low, _, high := d.sorted(); low < 1 || high > faces {
		return Neant
	}
	for _, r := range optionalRules {
		if !o.kata() && r.claims(d) && *r.on(&o) {
			return r.makes
		}
	}
	return o.plainCombination(d)
}

// plainCombination is what the dice make where no optional rule has a say.
func (o *Options) plainCombination(d Dice) Combination {
	if o.kata() {
		return classifyKata(d)
	}
	low, middle, high := d.sorted()
	switch {
	case low == high:
		return Cul
	case low == middle && low+middle == high:
		return ChouetteVelute
	case low == middle || middle == high:
		return Chouette
	}
	made := Neant
	if low+middle == high {
		made |= Velute
	}
	if high-low == 2 {
		made |= Suite
	}
	return made
}
