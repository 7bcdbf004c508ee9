package pdf

import (
	"fmt"
	"math"

	"github.com/srwiley/oksvg"
	"golang.org/x/image/math/fixed"
)

// Path is an outline of lines and curves. Appending one to another joins them.
type Path []step

type step struct {
	operator string // as in PDF: m, l, c or h
	numbers  []float64
}

// Line returns the straight lines through the points x1, y1, x2, y2 and so on.
func Line(points ...float64) Path {
	var p Path
	for operator := "m"; len(points) >= 2; operator, points = "l", points[2:] {
		p = append(p, step{operator, []float64{points[0], points[1]}})
	}
	return p
}

// Rect returns the outline of a box, with corners rounded to radius.
func Rect(b Box, radius float64) Path {
	// A curve is closest to a quarter circle when its handles are this far from the corner.
	handle := radius * (1 - 4*(math.Sqrt2-1)/3)
	left, right := b.X, b.X+b.W
	top, bottom := b.Y, b.Y+b.H
	return Path{
		{"m", []float64{left + radius, top}},
		{"l", []float64{right - radius, top}},
		{"c", []float64{right - handle, top, right, top + handle, right, top + radius}},
		{"l", []float64{right, bottom - radius}},
		{"c", []float64{right, bottom - handle, right - handle, bottom, right - radius, bottom}},
		{"l", []float64{left + radius, bottom}},
		{"c", []float64{left + handle, bottom, left, bottom - handle, left, bottom - radius}},
		{"l", []float64{left, top + radius}},
		{"c", []float64{left, top + handle, left + handle, top, left + radius, top}},
		{"h", nil},
	}
}

// Circle returns the outline of a circle.
func Circle(x, y, radius float64) Path {
	return Rect(Box{x - radius, y - radius, 2 * radius, 2 * radius}, radius)
}

// Moved returns the path shifted right and down.
func (p Path) Moved(right, down float64) Path {
	moved := make(Path, len(p))
	for i, s := range p {
		moved[i].operator = s.operator
		for j, n := range s.numbers {
			moved[i].numbers = append(moved[i].numbers, n+[2]float64{right, down}[j%2])
		}
	}
	return moved
}

// ParsePath reads the d attribute of an SVG path. An arc's flags need spaces between them.
func ParsePath(d string) (Path, error) {
	cursor := oksvg.PathCursor{ErrorMode: oksvg.StrictErrorMode}
	if err := cursor.CompilePath(d); err != nil {
		return nil, fmt.Errorf("SVG path %.20q: %w", d, err)
	}
	var t tracer
	cursor.AddTo(&t)
	return t.path, nil
}

// tracer is a rasterx.Adder that makes a Path.
type tracer struct {
	path Path
	at   fixed.Point26_6
}

func (t *tracer) add(operator string, points ...fixed.Point26_6) {
	var numbers []float64
	for _, p := range points {
		numbers = append(numbers, float64(p.X)/64, float64(p.Y)/64)
		t.at = p
	}
	t.path = append(t.path, step{operator, numbers})
}

func (t *tracer) Start(at fixed.Point26_6) { t.add("m", at) }

func (t *tracer) Line(to fixed.Point26_6) { t.add("l", to) }

func (t *tracer) CubeBezier(first, second, to fixed.Point26_6) { t.add("c", first, second, to) }

// QuadBezier adds the same curve as a cubic, which is the only kind that PDF has.
func (t *tracer) QuadBezier(control, to fixed.Point26_6) {
	handle := func(end fixed.Point26_6) fixed.Point26_6 { return end.Add(control).Add(control).Div(fixed.I(3)) }
	t.add("c", handle(t.at), handle(to), to)
}

func (t *tracer) Stop(closed bool) {
	if closed {
		t.add("h")
	}
}
