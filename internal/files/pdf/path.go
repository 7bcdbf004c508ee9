package pdf

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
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
	t := tracer{}
	t.to("m", point{b.X + radius, b.Y})
	for _, corner := range [][2]point{
		{{b.X + b.W - radius, b.Y}, {b.X + b.W, b.Y + radius}},
		{{b.X + b.W, b.Y + b.H - radius}, {b.X + b.W - radius, b.Y + b.H}},
		{{b.X + radius, b.Y + b.H}, {b.X, b.Y + b.H - radius}},
		{{b.X, b.Y + radius}, {b.X + radius, b.Y}},
	} {
		t.to("l", corner[0])
		t.arc(radius, radius, 0, false, true, corner[1])
	}
	return append(t.path, step{operator: "h"})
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

// pathArguments gives each SVG command's arguments: n is a number, f a flag.
var pathArguments = map[string]string{
	"M": "nn", "L": "nn", "H": "n", "V": "n", "C": "nnnnnn", "S": "nnnn", "Q": "nnnn", "T": "nn", "A": "nnnffnn", "Z": "",
}

var argumentPatterns = map[rune]*regexp.Regexp{
	'n': regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`),
	'f': regexp.MustCompile(`^[01]`),
}

// ParsePath reads the d attribute of an SVG path.
func ParsePath(d string) (Path, error) {
	const separators = ", \t\r\n"
	var t tracer
	command := ""
	for rest := strings.TrimLeft(d, separators); rest != ""; {
		if _, ok := pathArguments[strings.ToUpper(rest[:1])]; ok {
			command, rest = rest[:1], strings.TrimLeft(rest[1:], separators)
		}
		name := strings.ToUpper(command)
		if command == "" || len(t.path) == 0 && name != "M" {
			return nil, fmt.Errorf("SVG path: no command fits at %.20q", rest)
		}
		var numbers []float64
		for _, kind := range pathArguments[name] {
			text := argumentPatterns[kind].FindString(rest)
			n, err := strconv.ParseFloat(text, 64)
			if err != nil {
				return nil, fmt.Errorf("SVG path: %s needs a number at %.20q", command, rest)
			}
			numbers, rest = append(numbers, n), strings.TrimLeft(rest[len(text):], separators)
		}
		t.follow(name, name != command, numbers)
		// More numbers repeat a command, but after a move they draw lines.
		if next, ok := map[string]string{"M": "L", "m": "l", "Z": "", "z": ""}[command]; ok {
			command = next
		}
	}
	return t.path, nil
}

type point struct{ x, y float64 }

// toward goes that share of the way from p to q.
func (p point) toward(q point, share float64) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

type tracer struct {
	path               Path
	at, start, control point
	curve              string // C or Q if control belongs to the last command
}

func (t *tracer) to(operator string, points ...point) {
	var numbers []float64
	for _, p := range points {
		numbers, t.at = append(numbers, p.x, p.y), p
	}
	t.path = append(t.path, step{operator, numbers})
}

func (t *tracer) follow(command string, relative bool, n []float64) {
	var origin point
	if relative {
		origin = t.at
	}
	at := func(i int) point { return point{origin.x + n[i], origin.y + n[i+1]} }
	before := t.curve
	mirrored := func(curve string) point {
		if before != curve {
			return t.at
		}
		return t.control.toward(t.at, 2)
	}
	t.curve = ""
	switch command {
	case "M":
		t.start = at(0)
		t.to("m", t.start)
	case "L":
		t.to("l", at(0))
	case "H":
		t.to("l", point{origin.x + n[0], t.at.y})
	case "V":
		t.to("l", point{t.at.x, origin.y + n[0]})
	case "C":
		t.cubic(at(0), at(2), at(4))
	case "S":
		t.cubic(mirrored("C"), at(0), at(2))
	case "Q":
		t.quadratic(at(0), at(2))
	case "T":
		t.quadratic(mirrored("Q"), at(0))
	case "A":
		t.arc(math.Abs(n[0]), math.Abs(n[1]), n[2]*math.Pi/180, n[3] == 1, n[4] == 1, at(5))
	case "Z":
		t.to("h")
		t.at = t.start
	}
}

func (t *tracer) cubic(first, second, end point) {
	t.to("c", first, second, end)
	t.control, t.curve = second, "C"
}

func (t *tracer) quadratic(control, end point) {
	t.to("c", t.at.toward(control, 2.0/3), end.toward(control, 2.0/3), end)
	t.control, t.curve = control, "Q"
}

// arc draws part of an ellipse as curves of at most a quarter turn. It works
// in the frame where the ellipse is a unit circle and the chord's middle is 0.
func (t *tracer) arc(rx, ry, tilt float64, large, clockwise bool, end point) {
	if end == t.at {
		return
	}
	if rx == 0 || ry == 0 {
		t.to("l", end)
		return
	}
	sin, cos := math.Sincos(tilt)
	middle := t.at.toward(end, 0.5)
	dx, dy := t.at.x-middle.x, t.at.y-middle.y
	from := point{(cos*dx + sin*dy) / rx, (cos*dy - sin*dx) / ry}
	half := math.Hypot(from.x, from.y)
	if half > 1 { // The ellipse is too small to reach, and grows.
		rx, ry, from, half = rx*half, ry*half, point{from.x / half, from.y / half}, 1
	}
	offset, sweep := math.Sqrt(1-half*half)/half, 2*math.Asin(half)
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	if large == clockwise {
		offset = -offset
	}
	center := point{offset * from.y, -offset * from.x}
	// along is the point at an angle, moved some way along its tangent.
	along := func(angle, tangent float64) point {
		s, c := math.Sincos(angle)
		x, y := rx*(center.x+c-tangent*s), ry*(center.y+s+tangent*c)
		return point{middle.x + cos*x - sin*y, middle.y + sin*x + cos*y}
	}
	angle := math.Atan2(from.y-center.y, from.x-center.x)
	parts := max(1, math.Ceil(math.Abs(sweep)/(math.Pi/2)-1e-9))
	turn := sweep / parts
	handle := 4.0 / 3 * math.Tan(turn/4)
	for range int(parts) {
		t.to("c", along(angle, handle), along(angle+turn, -handle), along(angle+turn, 0))
		angle += turn
	}
	t.at = end
}
