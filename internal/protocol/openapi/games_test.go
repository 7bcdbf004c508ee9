package openapi_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// keep starts a scorekeeper's table, which has no clock, and where one socket holds every seat.
func (c *contract) keep(name string, options any, players ...any) *socket {
	c.Helper()
	opened := c.call(201, "POST /api/v1/tables", "", encode(object{"game": name, "options": options, "scorekeeper": true}))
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

// An example is a record, or a request to a game's tools.
type example struct {
	// Request is such as "POST read?size=30". Its body is JSON, Text, or a File of the game's module.
	Request    string
	JSON       json.RawMessage
	Text, File string
	Status     int

	// Record has typed dice and cards, so that it reaches the same events every time.
	Record []object
	// PlayOn asks for random moves after the record, to the end of the game.
	PlayOn bool `json:"play_on"`
	Want   struct{ Error *struct{ Line int } }
}

func readExamples(c *contract, file string) (examples []example) {
	data, err := os.ReadFile(file)
	c.must(err)
	for text := range strings.Lines(string(data)) {
		var e example
		c.must(json.Unmarshal([]byte(text), &e))
		examples = append(examples, e)
	}
	return examples
}

func moduleExamples(c *contract, name string) []example {
	return readExamples(c, "../../builtin/"+name+"/testdata/contract.jsonl")
}

// scorekeeper enters the lines of a record at a table.
type scorekeeper struct {
	*socket
	// rules tell shouts from other moves.
	rules match.Match
}

func (c *contract) keepScore(g *match.Game, header object) scorekeeper {
	config, err := g.Configure(nil)
	c.must(err)
	start, err := config.Starter(config.MinSeats)
	c.must(err)
	return scorekeeper{c.keep(g.Name, header["options"], header["players"].([]any)...), start(new(game.Env))}
}

func (k scorekeeper) request(line object) object {
	move, _ := line["move"].(string)
	switch {
	case k.rules.Role(move) == game.Shouted:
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

func (k scorekeeper) playOn() {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		if k.table["phase"] == "over" {
			k.call(200, fmt.Sprint("GET /api/v1/tables/", k.table["code"]), "", "")
			return
		}
		var lines []object
		for _, held := range k.table["held"].([]any) {
			for _, move := range held.(object)["moves"].([]any) {
				lines = append(lines, object{"seat": held.(object)["seat"], "move": move})
			}
		}
		lines = append(lines, object{"race": []any{}})
		k.send(k.request(lines[random.IntN(len(lines))]))
	}
	k.Fatal("the game does not end")
}

// playCases plays the short worked examples of the rules, some of which end in a refusal.
func playCases(c *contract, g *match.Game) {
	for _, e := range readExamples(c, "../../../games/"+g.Name+"/testdata/cases.jsonl") {
		header := e.Record[0]
		fits := header["game"] == g.Name && dig(header, "options")["chance"] == "typed" && len(e.Record) <= 30
		if refused := e.Want.Error; !fits || refused != nil && refused.Line == 1 {
			continue
		}
		k := c.keepScore(g, header)
		for _, line := range e.Record[1:] {
			if line["join"] != nil {
				break
			}
			k.send(k.request(line))
		}
	}
}

func TestEachGameSendsWhatIsDescribed(t *testing.T) {
	for _, g := range builtin.Games() {
		t.Run(g.Name, func(t *testing.T) {
			t.Parallel()
			c := newContract(t)
			playCases(c, g)
			// The module's own examples reach the events that those do not.
			for _, e := range moduleExamples(c, g.Name) {
				if e.Record == nil {
					continue
				}
				k := c.keepScore(g, e.Record[0])
				for _, line := range e.Record[1:] {
					k.succeed(k.request(line))
				}
				if e.PlayOn {
					k.playOn()
				}
			}
			c.heardAll(title(g.Name) + "Event")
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
