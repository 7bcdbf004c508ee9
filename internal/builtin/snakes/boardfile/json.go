package boardfile

import (
	"cmp"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

// addNode takes a value that stands where jumps may: one jump, a list or a map
// of them, or a whole board.
func (f *File) addNode(n sheet.Node, k kind) error {
	switch {
	case n.Opener == 0 && n.Value == "":
		return nil
	case n.Opener == 0:
		return f.addTyped(n, k)
	case n.Opener == '[' && slices.ContainsFunc(n.Children, isNumber):
		if len(n.Children) != 2 {
			return n.At.Refuse("bad_board", "a jump is two squares, [from, to], not %.60s", n.At.Text)
		}
		return f.addFields(n.At, k, fields{jumpFrom: n.Children[0].Value, jumpTo: n.Children[1].Value})
	case n.Opener == '{' && isJump(n):
		return f.addObject(n, k)
	}
	for _, child := range n.Children {
		add := f.addMember
		if n.Opener == '[' {
			add = f.addNode
		}
		if err := add(child, k); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) addTyped(n sheet.Node, k kind) error {
	line, ok := parseLine(n.Value)
	if !ok {
		return n.At.Refuse("bad_board", "cannot read %.60q as jumps; a jump is [from, to]", n.At.Text)
	}
	return (&rowReader{File: f, section: k}).addLine(n.At, line)
}

func isNumber(n sheet.Node) bool {
	_, ok := number(n.Value)
	return ok
}

func isJump(n sheet.Node) bool {
	ends, lists := false, false
	for _, child := range n.Children {
		r, _ := heading(sheet.Key(child.Key))
		ends = ends || r != unknown && r != jumpKind
		lists = lists || child.Opener != 0 && (kindOf(child.Key) != either || roleOf(sheet.Key(child.Key)) == jumpList)
	}
	return ends && !lists
}

func (f *File) addObject(n sheet.Node, k kind) error {
	parts := fields{}
	for _, child := range n.Children {
		r, named := heading(sheet.Key(child.Key))
		if _, twice := parts[r]; twice || r != unknown && child.Opener != 0 {
			return child.At.Refuse("bad_board", "cannot tell where %.60s starts and ends", n.At.Text)
		}
		k = cmp.Or(named, k)
		if r != unknown {
			parts[r] = child.Value
		} else if err := f.leaveOutKey(child); err != nil {
			return err
		}
	}
	return f.addFields(n.At, k, parts)
}

func (f *File) addMember(n sheet.Node, k kind) error {
	r := roleOf(sheet.Key(n.Key))
	if _, isSquare := number(n.Key); isSquare {
		return f.addFields(n.At, k, fields{jumpFrom: n.Key, jumpTo: n.Value})
	}
	switch named := kindOf(n.Key); {
	case named != either:
		return f.addNode(n, named)
	case r == jumpList, r.isMeasure() && n.Opener == '{':
		return f.addNode(n, k)
	case r.isMeasure():
		value, ok := number(n.Value)
		if !ok {
			return n.At.Refuse("bad_board", "the %s is a whole number, not %.40q", r, n.At.Text)
		}
		return f.measure(n.At, r, value)
	case holdsSquares(n):
		return n.At.Refuse("bad_board", "%.40q is not a key of a board; those are size, columns, first, jumps, snakes and ladders", n.Key)
	}
	return f.leaveOutKey(n)
}

// holdsSquares reports whether a value under an unknown key may be jumps.
func holdsSquares(n sheet.Node) bool {
	numbers := 0
	for _, child := range n.Children {
		_, numberedKey := number(child.Key)
		if isNumber(child) {
			numbers++
		}
		if numberedKey || numbers > 1 || holdsSquares(child) {
			return true
		}
	}
	return false
}

// leaveOutKey reports a key once, however many jumps carry it.
func (f *File) leaveOutKey(n sheet.Node) error {
	warning := sheet.Passage{Line: n.At.Line, Text: n.Key}.LeftOut()
	if slices.ContainsFunc(f.Warnings, func(w sheet.Warning) bool { return w.Text == warning.Text }) {
		return nil
	}
	return f.leaveOut(warning)
}
