package openapi_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin"
)

var shouts = []string{"claim", "caillou", "grelotte", "fruits", "raitournelle", "artichette"}

// keep starts a scorekeeper's table, which has no clock, and where one socket holds every seat.
func (c *contract) keep(game string, options any, players ...any) *socket {
	c.Helper()
	opened := c.call(201, "POST /api/v1/tables", "", encode(object{"game": game, "options": options, "scorekeeper": true}))
	code, token := opened["code"].(string), opened["token"].(string)
	for _, name := range players {
		c.call(201, "POST /api/v1/tables/"+code+"/seats", token, encode(object{"name": name}))
	}
	s := c.dial(code, token)
	s.succeed(object{"control": "start"})
	return s
}

func (s *socket) succeed(request object) {
	s.Helper()
	if answer := s.send(request); answer["type"] != "ack" {
		s.Fatalf("%s: %s", encode(request), encode(answer))
	}
}

// enter turns a line of a record into a scorekeeper's request.
func enter(line object) object {
	switch move, _ := line["move"].(string); {
	case slices.Contains(shouts, move):
		return object{"control": "race", "shouts": []object{line}}
	case line["race"] != nil:
		return object{"control": "race", "shouts": line["race"]}
	case line["timeout"] != nil:
		return object{"control": "timeout"}
	case line["undo"] != nil:
		return object{"control": "undo", "lines": line["undo"]}
	}
	return line
}

// playCases plays a game's short worked examples. Their dice and cards are typed, so they reach the rare events every time.
func playCases(c *contract, game string, files ...string) {
	for _, file := range files {
		cases, err := os.ReadFile(file)
		c.must(err)
		for text := range strings.Lines(string(cases)) {
			var example struct {
				Record []object
				Want   struct{ Error *struct{ Line int } }
			}
			c.must(json.Unmarshal([]byte(text), &example))
			header := example.Record[0]
			fits := header["game"] == game && dig(header, "options")["chance"] == "typed" && len(example.Record) <= 30
			if refused := example.Want.Error; !fits || refused != nil && refused.Line == 1 {
				continue
			}
			s := c.keep(game, header["options"], header["players"].([]any)...)
			for _, line := range example.Record[1:] {
				if line["join"] != nil {
					break
				}
				s.send(enter(line))
			}
		}
	}
}

func playListedMoves(c *contract, game, options string) {
	s, random := c.keep(game, c.decode(options), "Ana", "Ben", "Eva"), rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		if s.table["phase"] == "over" {
			c.call(200, fmt.Sprint("GET /api/v1/tables/", s.table["code"]), "", "")
			return
		}
		var lines []object
		for _, held := range s.table["held"].([]any) {
			for _, move := range held.(object)["moves"].([]any) {
				lines = append(lines, object{"seat": held.(object)["seat"], "move": move})
			}
		}
		lines = append(lines, object{"race": []any{}})
		s.send(enter(lines[random.IntN(len(lines))]))
	}
	c.Fatal("the game does not end")
}

func printedSet(c *contract) string {
	set, err := loteria.NewSet(len(loteria.ClassicDeck()), 4, 2, 1)
	c.must(err)
	return set.Code()
}

func playOnPaper(c *contract) {
	s := c.keep("loteria", object{"paper": printedSet(c), "clues": true, "patterns": []any{[]int{0, 1}}}, "Ana")
	for _, move := range []string{"call", "reveal", "stop", "check 1", "continue", "check 1"} {
		s.succeed(object{"move": move})
	}
	tabla := dig(s.table, "view", "paper", "checked")["tabla"].([]any)
	s.succeed(object{"move": "continue"})
	for _, card := range tabla[:2] {
		// One of the two may have been drawn above.
		s.send(object{"move": fmt.Sprint("call ", card)})
		s.send(object{"move": "reveal"})
	}
	s.succeed(object{"move": "check 1"})
	s.succeed(object{"move": "award 0"})
}

func TestEachGameSendsWhatIsDescribed(t *testing.T) {
	short := map[string]string{
		"snakes":   `{"rules":"classroom","sixes":"cancel","capture":true}`,
		"loteria":  `{"rules":"fiesta","side":3}`,
		"chouette": `{"rules":"tavern","goal":60}`,
		"climb":    `{"goal":2}`,
	}
	for _, game := range builtin.Games().Names() {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			c := newContract(t)
			playCases(c, game, "../../../games/"+game+"/testdata/cases.jsonl", "testdata/rare.jsonl")
			if game == "loteria" {
				playOnPaper(c)
			}
			c.heardAll(title(game) + "Event")
			playListedMoves(c, game, short[game])
		})
	}
}

func TestWhatIsNotDescribedIsRefused(t *testing.T) {
	c := newContract(t)
	s := c.keep("climb", object{}, "Ana", "Ben")
	snapshot := encode(c.call(200, fmt.Sprint("GET /api/v1/tables/", s.table["code"]), "", ""))
	for _, change := range [][2]string{
		{`"fault":null`, `"fault":null,"extra":1`},
		{`"fault":null,`, ``},
		{`"going_out":"any","gone"`, `"extra":1,"going_out":"any","gone"`},
		{`"type":"deal"`, `"type":"deal","extra":1`},
		{`"type":"deal"`, `"type":"shuffle"`},
		{`"private":null`, `"private":{"hand":["r0"]}`},
	} {
		if c.schema("Snapshot").Validate(c.decode(strings.Replace(snapshot, change[0], change[1], 1))) == nil {
			t.Errorf("a snapshot passes with %s in place of %s", change[1], change[0])
		}
	}
}
