package drawing

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/files/pdf"
)

// In points.
const (
	margin      = 28
	titleHeight = 54
	// A board whose squares would be below the smallest goes on over more
	// pages, with squares that hold a pawn.
	smallestSquare, roomySquare = 30, 52
)

// PDF lays a valid board out to be printed and played on, under a title. A board
// of too many rows is cut between rows, into pages to be joined top to bottom.
func PDF(ctx context.Context, b snakes.Board, title string, paper pdf.Paper, lettering pdf.Lettering) ([]byte, error) {
	title = cmp.Or(title, "Snakes and Ladders")
	doc, err := pdf.New(title, nil)
	if err != nil {
		return nil, err
	}
	if err := doc.Letter(lettering); err != nil {
		return nil, err
	}
	s := newScene(b, nil)
	art, err := s.art()
	if err != nil {
		return nil, err
	}
	if s.width > 1.1*s.height {
		paper = paper.Landscape()
	}
	area := pdf.Box{X: margin, Y: margin + titleHeight, W: paper.Width - 2*margin, H: paper.Height - 2*margin - titleHeight}
	scale := area.H / s.height
	if scale*side < smallestSquare {
		scale = float64(roomySquare) / side
	}
	scale = min(scale, area.W/s.width)
	rowsEach := math.Floor((area.H/scale-2*frame)/side + 1e-6)
	pages := int(math.Ceil(float64(b.Rows()) / rowsEach))
	white := pdf.NewDrawing(100, 100)
	white.Fill(pdf.Rect(pdf.Box{W: 100, H: 100}, 0), pdf.White)

	for page := 0; page < pages && ctx.Err() == nil; page++ {
		// The part of the scene that this page shows.
		top, bottom := frame+float64(page)*rowsEach*side, frame+float64(page+1)*rowsEach*side
		if page == 0 {
			top = 0
		}
		if page == pages-1 {
			bottom = s.height
		}
		origin := point{area.X + (area.W-s.width*scale)/2, area.Y - top*scale}
		doc.AddPage(paper)
		doc.Place(art, pdf.Box{X: origin.x, Y: origin.y, W: s.width * scale, H: s.height * scale})
		heading := pdf.Box{X: margin, Y: margin, W: area.W, H: titleHeight - 12}
		if pages > 1 {
			doc.Place(white, pdf.Box{W: paper.Width, H: area.Y})
			doc.Place(white, pdf.Box{Y: origin.y + bottom*scale, W: paper.Width, H: paper.Height})
			const numberWidth = 70
			heading.W -= numberWidth
			number := pdf.Box{X: heading.X + heading.W, Y: heading.Y, W: numberWidth, H: heading.H}
			doc.Text(fmt.Sprintf("(%d/%d)", page+1, pages), number, pdf.Style{Size: 18, Bold: true, Color: felt, Align: pdf.Right})
		}
		doc.Text(title, heading, pdf.Style{Size: 28, Bold: true, Color: felt, Align: pdf.Center})
		for _, l := range s.labels {
			if top <= l.box.Y && l.box.Y < bottom {
				box := pdf.Box{X: origin.x + l.box.X*scale, Y: origin.y + l.box.Y*scale, W: l.box.W * scale, H: l.box.H * scale}
				doc.Text(l.text, box, pdf.Style{Size: 21 * scale, Bold: true, Color: ink, Align: pdf.Center})
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return doc.Bytes()
}

func (s *scene) art() (*pdf.Drawing, error) {
	art := pdf.NewDrawing(s.width, s.height)
	for _, shape := range s.shapes {
		path, err := pdf.ParsePath(shape.path)
		switch {
		case err != nil:
			return nil, err
		case shape.width == 0:
			art.Fill(path, shape.color)
		default:
			art.Stroke(path, shape.color, shape.width)
		}
	}
	return art, nil
}
