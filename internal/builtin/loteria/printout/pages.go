package printout

import (
	"context"
	"fmt"
	"strconv"
	"unicode/utf8"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/files/pdf"
)

// margin keeps clear of the edge that printers cannot reach.
const margin = 20

// cell returns one box of a grid over area, counted row by row.
func cell(area pdf.Box, columns, rows, index int, gap float64) pdf.Box {
	width, height := (area.W+gap)/float64(columns), (area.H+gap)/float64(rows)
	return pdf.Box{X: area.X + float64(index%columns)*width, Y: area.Y + float64(index/columns)*height, W: width - gap, H: height - gap}
}

// cutTop and cutBottom take a strip off a box.
func cutTop(box *pdf.Box, height float64) pdf.Box {
	strip := pdf.Box{X: box.X, Y: box.Y, W: box.W, H: height}
	box.Y, box.H = box.Y+height, box.H-height
	return strip
}

func cutBottom(box *pdf.Box, height float64) pdf.Box {
	box.H -= height
	return pdf.Box{X: box.X, Y: box.Y + box.H, W: box.W, H: height}
}

func cutLeft(box *pdf.Box, width float64) pdf.Box {
	strip := pdf.Box{X: box.X, Y: box.Y, W: width, H: box.H}
	box.X, box.W = box.X+width, box.W-width
	return strip
}

// cutLines are the dashes between the boxes of a grid.
func cutLines(area pdf.Box, columns, rows int) *pdf.Drawing {
	lines := pdf.NewDrawing(area.W, area.H)
	for i := 1; i < columns; i++ {
		x := area.W * float64(i) / float64(columns)
		lines.Stroke(pdf.Line(x, 0, x, area.H), grey, 0.4, 3, 4)
	}
	for i := 1; i < rows; i++ {
		y := area.H * float64(i) / float64(rows)
		lines.Stroke(pdf.Line(0, y, area.W, y), grey, 0.4, 3, 4)
	}
	return lines
}

func (p *printer) tablas(ctx context.Context) error {
	paper, columns := p.paper, min(p.PerPage, 2)
	rows := p.PerPage / columns
	if p.PerPage == 2 {
		paper = paper.Landscape()
	}
	page := pdf.Box{W: paper.Width, H: paper.Height}
	lines := cutLines(page, columns, rows)
	for i, tabla := range p.printed.Tablas() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if i%p.PerPage == 0 {
			p.doc.AddPage(paper)
			p.doc.Place(lines, page)
		}
		area := cell(page, columns, rows, i%p.PerPage, 0).Inset(margin)
		p.heading(&area, fmt.Sprintf(p.tabla, i+1))
		for place, number := range tabla {
			box := cell(area, p.printed.Side, p.printed.Side, place, area.W/90)
			if number == loteria.FreeCell {
				p.freeCell(box)
			} else {
				p.card(number, box, false)
			}
		}
	}
	return nil
}

// heading puts the title and a label on top of area, and the set's code and the
// credits at its foot. It leaves area as the room between them.
func (p *printer) heading(area *pdf.Box, label string) {
	unit := area.W / 100
	top := cutTop(area, 8*unit)
	cutTop(area, unit)
	title := pdf.Style{Size: 6 * unit, Bold: true, Color: p.ink(), Align: pdf.Left}
	if !p.InkSaving {
		title.Color = terracotta
	}
	p.doc.Text(p.Title, cutLeft(&top, 74*unit), title)
	cutLeft(&top, 2*unit)
	p.doc.Text(label, top, pdf.Style{Size: 4.8 * unit, Bold: true, Color: p.ink(), Align: pdf.Right})

	foot := cutBottom(area, 13)
	cutBottom(area, unit)
	p.doc.Text(fmt.Sprintf(p.set, p.code), cutLeft(&foot, 112), pdf.Style{Size: 10, Bold: true, Color: p.ink(), Align: pdf.Left})
	p.doc.Text(p.credits, foot, pdf.Style{Size: 5.5, Color: grey, Align: pdf.Right})
}

// callerPage starts an upright page, and returns the room under its heading.
func (p *printer) callerPage(label string) pdf.Box {
	p.doc.AddPage(p.paper)
	area := pdf.Box{W: p.paper.Width, H: p.paper.Height}.Inset(margin)
	p.heading(&area, label)
	return area
}

// checklist fits the deck on one page, with a box to tick for each of three rounds.
// The clues are there if each fits on its line, which may take smaller letters.
func (p *printer) checklist() error {
	const rounds, characterWidth, smallestSize = 3, 0.5, 7
	area := p.callerPage(p.phrases.checklist)
	if p.Address != "" {
		if err := p.placeQR(&area); err != nil {
			return err
		}
	}
	columns := max(2, (len(p.deck)+49)/50)
	rows := max(20, (len(p.deck)+columns-1)/columns)
	size := min(13, area.H/float64(rows)*0.5)
	boxes := pdf.NewDrawing(13*rounds, 12)
	for round := range rounds {
		boxes.Stroke(pdf.Rect(pdf.Box{X: 1 + 13*float64(round), Y: 1, W: 10, H: 10}, 2), grey, 0.7)
	}
	var longestName, longestClue float64
	for _, card := range p.deck {
		longestName = max(longestName, float64(utf8.RuneCountInString(card.Name)))
		longestClue = max(longestClue, float64(utf8.RuneCountInString(card.Clue)))
	}
	for i, card := range p.deck {
		row := cell(area, columns, rows, i%rows*columns+i/rows, 2)
		p.doc.Place(boxes, cutLeft(&row, 1.2*size*rounds).Fit(13*rounds, 12))
		if number := cutLeft(&row, 2.2*size); hasLetter(card.Name) {
			p.doc.Text(strconv.Itoa(i+1), number, pdf.Style{Size: size, Bold: true, Color: p.ink(), Align: pdf.Right})
		}
		cutLeft(&row, size/2)
		style := pdf.Style{Size: size, Color: p.ink(), Align: pdf.Left}
		fitting := min(size, row.W/((longestName+3+longestClue)*characterWidth))
		if longestClue == 0 || fitting < min(size, smallestSize) {
			p.doc.Text(card.Name, row, style)
			continue
		}
		style.Size = fitting
		bold := style
		bold.Bold = true
		p.doc.Text(card.Name, cutLeft(&row, (longestName+3)*fitting*characterWidth), bold)
		p.doc.Text(card.Clue, row, style)
	}
	return nil
}

func (p *printer) callerCards() {
	const side = 3
	var area pdf.Box
	var lines *pdf.Drawing
	for i := range p.deck {
		if i%(side*side) == 0 {
			area = p.callerPage(p.cards)
			if lines == nil {
				lines = cutLines(area, side, side)
			}
			p.doc.Place(lines, area)
		}
		p.card(i+1, cell(area, side, side, i%(side*side), 0).Inset(6), true)
	}
}
