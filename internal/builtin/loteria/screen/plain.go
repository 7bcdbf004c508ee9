package screen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/terminal/plain"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

func chance(_ plain.Scene, move string) plain.Chance {
	if move != "call" {
		return plain.Chance{}
	}
	return plain.Chance{Noun: "card", Count: 1}
}

// tellTablas stars the called cards, since nobody can see beans go down in a scrolling text.
func tellTablas(s plain.Scene) string {
	if s.Seat < 0 || s.Seat >= len(s.Names) {
		return ""
	}
	const lineWidth, widestCell = 80, 19
	r := readRules(s.Options)
	cellWidth := min(lineWidth/r.Side-1, widestCell)
	called := tui.Decode[loteria.View](s.View).Called
	own := tui.Decode[seatView](s.Private)
	legend := `(* called, @ with a bean from "mark NUMBER")`
	if r.Beans == loteria.BeansEarned {
		legend = "(* missed, @ earned)"
	}
	var lines []string
	if own.Answer != nil {
		lines = append(lines, r.tellAnswer(own.Answer))
	}
	for _, tabla := range own.Tablas {
		lines = append(lines, s.Names[s.Seat]+"'s tabla "+legend+":")
		for row := range slices.Chunk(tabla, r.Side) {
			line := ""
			for _, card := range row {
				mark := " "
				if own.hasBean(card) {
					mark = "@"
				} else if slices.Contains(called, card) {
					mark = "*"
				}
				line += tui.Fit(mark+r.title(card), cellWidth) + " "
			}
			lines = append(lines, strings.TrimRight(line, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// askClue asks for a card by its name. A number is a card's only if no card has it as its name.
func askClue(s plain.Scene) *plain.Question {
	own := tui.Decode[seatView](s.Private)
	if !tui.Decode[loteria.View](s.View).Riddle || own.Answer != nil || len(own.Tablas) == 0 {
		return nil
	}
	r := readRules(s.Options)
	move := func(reply string) string {
		card := slices.IndexFunc(r.Deck, func(c loteria.Card) bool { return strings.EqualFold(c.Name, reply) }) + 1
		if card == 0 {
			card, _ = strconv.Atoi(reply) // what is no number is no card
		}
		if card < 1 && !strings.EqualFold(reply, "none") {
			return ""
		}
		return answerMove(card)
	}
	return &plain.Question{Text: "which card is it? Type its name, or none if it is not on your tabla", Move: move}
}
