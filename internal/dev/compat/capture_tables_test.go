//go:build full && unix

package compat

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// Each table here stores something that a plain game for two does not. All are left in play.

const evening = `[{"patterns":["line",[0,1,5]],"prizes":"each","prize_names":["Jamón","Turrón"]},{"patterns":["corners"],"prizes":"one","prize_names":["Hamper"]}]`

// numberedDeck is large enough to be stored once for several rounds. Its first card may have a picture.
func numberedDeck(size int, picture string) string {
	var cards []map[string]string
	for number := 1; number <= size; number++ {
		cards = append(cards, map[string]string{"name": fmt.Sprint("Карта ", number), "clue": fmt.Sprint(clueStart, number)})
	}
	if picture != "" {
		cards[0]["picture"] = picture
	}
	return string(protocol.MustMarshal(cards))
}

// openWith opens a table at which no bot will stand in.
func (c client) openWith(name, opening string) *table {
	var opened protocol.Opened
	c.post("/tables", "", opening, &opened)
	tb := &table{Name: name, Table: harness.Table{Code: opened.Code, Tokens: []string{opened.Token}}}
	c.control(tb, opened.Token, `{"control":"settings","stand_in":0}`)
	return tb
}

func (c client) control(tb *table, token, body string) {
	c.t.Helper()
	c.post(tb.path("/controls"), token, body, io.Discard)
}

func (c client) move(tb *table, token, move string) {
	c.t.Helper()
	c.post(tb.path("/moves"), token, fmt.Sprintf(`{"move":%q,"id":%q}`, move, fmt.Sprint(move, " at ", c.look(tb, 0).Seq)), io.Discard)
}

func (c client) join(tb *table, token, joining string) (joined protocol.Joined) {
	c.t.Helper()
	c.post(tb.path("/seats"), token, joining, &joined)
	return joined
}

func (c client) joinMany(tb *table, count int) (tokens []string) {
	for number := range count {
		tokens = append(tokens, c.join(tb, "", fmt.Sprintf(`{"name":"Invité %d","id":"join %d"}`, number, number)).Token)
	}
	return tokens
}

// weeklyGroup has enough rounds for a book's index and totals, and each kind of edit to it.
func (c client) weeklyGroup() *table {
	tb := c.openWith("weekly group", `{"game":"snakes","name":"Ana","device":"Ana's phone",
		"options":{"finish":"over","dice":1,"board":{"size":14,"columns":5,"jumps":[[2,7],[9,4]]}}}`)
	host := tb.Tokens[0]
	c.control(tb, host, `{"control":"settings","name":"Los jueves","private_book":true,"no_reactions":true,"call":"https://call.test/jueves"}`)
	playWith := func(rounds int, names ...string) {
		for _, token := range tb.Tokens[1:] {
			c.control(tb, token, `{"control":"leave"}`)
		}
		tb.Tokens = tb.Tokens[:1]
		for _, name := range names {
			tb.Tokens = append(tb.Tokens, c.join(tb, "", fmt.Sprintf(`{"name":%q,"device":"%[1]s's phone"}`, name)).Token)
		}
		for range rounds {
			c.start(tb)
			c.play(tb, toTheEnd)
		}
		c.control(tb, host, `{"control":"setup"}`)
	}
	playWith(4, "Ben", "Chloé")
	playWith(4, "Benjamín", "Dev")
	c.start(tb)
	c.control(tb, host, `{"control":"abandon"}`)
	c.control(tb, host, `{"control":"setup"}`)
	playWith(3, "Ben", "Chloé")
	c.control(tb, tb.Tokens[2], `{"control":"rename","name":"Cloe"}`)

	var book protocol.Book
	c.post(tb.path("/rounds"), host, "", &book)
	people := map[string]int{}
	for _, person := range book.People {
		people[person.Name] = person.Person
	}
	c.post(tb.path(fmt.Sprintf("/people/%d/merge", people["Benjamín"])), host, fmt.Sprintf(`{"person":%d}`, people["Ben"]), nil)
	c.send(http.MethodDelete, tb.path(fmt.Sprint("/people/", people["Dev"])), host, "")
	c.send(http.MethodDelete, tb.path("/rounds/2"), host, "")
	tb.Deleted = []int{2}

	c.control(tb, tb.Tokens[1], `{"control":"entropy","entropy":"Ben's"}`)
	c.start(tb)
	c.join(tb, "", `{"name":"Eva","next":true}`)
	return tb
}

// teams share the host's screen. They answered aloud in the first round, and pick their answers in the second.
func (c client) teams(picture string) *table {
	tb := c.openWith("teams", fmt.Sprintf(`{"game":"snakes","options":{"rules":"classroom","aloud":true,"only_jumps":true,"deck":%s}}`,
		numberedDeck(16, picture)))
	host := tb.Tokens[0]
	c.join(tb, host, `{"name":"Owls"}`)
	c.join(tb, host, `{"name":"Foxes"}`)
	c.start(tb)
	c.play(tb, toTheEnd)
	c.control(tb, host, `{"control":"setup","options":{"aloud":null,"only_jumps":null,"board":{"size":14,"columns":5,"jumps":[]}}}`)
	c.start(tb)
	c.play(tb, 1)
	return tb
}

// class has a lesson with a report, in which one pupil knew every clue and the others gave wrong answers.
func (c client) class(picture string) *table {
	tb := c.openWith("class", fmt.Sprintf(`{"game":"loteria","options":{"beans":"earned","side":3,"race_ms":0,"deck":%s}}`,
		numberedDeck(16, picture)))
	host, pupils := tb.Tokens[0], c.joinMany(tb, 20)
	tb.Tokens = append(tb.Tokens, pupils[0])
	c.start(tb)
	c.move(tb, host, "call")
	for number, pupil := range pupils {
		c.move(tb, pupil, fmt.Sprint("answer ", 1+number%3))
	}
	c.play(tb, toTheEnd)
	tb.Abridged = string(c.get(tb.path(recordPath(1)), ""))
	c.control(tb, host, `{"control":"setup","options":{"patterns":["full"]}}`)
	c.start(tb)
	c.play(tb, 7)
	return tb
}

// hall has several groups of players, an evening's rounds, picked tablas, and a prize that was won on paper.
func (c client) hall() *table {
	var set struct{ Set string }
	must(c.t, json.Unmarshal(printSet(c.t, "--side", "5", "--free", "--count", "3"), &set))
	tb := c.openWith("hall", fmt.Sprintf(`{"game":"loteria","options":{"pace":0,"race_ms":0,"side":5,"free":true,
		"paper":%q,"evening":%s,"pattern_names":{"[0,1,5]":"Rincón"}}}`, set.Set, evening))
	host, guests := tb.Tokens[0], c.joinMany(tb, 130)
	tb.Tokens = append(tb.Tokens, guests[0], guests[129])
	c.control(tb, host, `{"control":"allot","seat":0,"hands":2}`)
	var offered protocol.Snapshot
	c.post(tb.path("/controls"), guests[0], `{"control":"pick"}`, &offered)
	choices := offered.Offers[0].Choices
	c.control(tb, guests[0], fmt.Sprintf(`{"control":"pick","cards":%s}`, protocol.MustMarshal(choices[len(choices)-1])))

	c.start(tb)
	onPaper := c.join(tb, host, `{"name":"Abuela","offline":true}`)
	for slices.Contains(c.look(tb, 0).Moves, "call") {
		c.move(tb, host, "call")
	}
	for _, move := range []string{"check 2", "uncheck", "check 1", "award 0", "revoke", fmt.Sprint("award ", onPaper.Seat), "continue"} {
		c.move(tb, host, move)
	}
	c.control(tb, host, `{"control":"setup","options":{"paper":null}}`)
	c.start(tb)
	c.play(tb, 6)
	return tb
}
