package compat

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// table is a stored table, and what was last seen of it.
type table struct {
	Name string
	harness.Table
	// Snapshots are by token.
	Snapshots []json.RawMessage
	// Record is the lines of the latest finished game. Since the second release, Answers has them.
	Record []json.RawMessage `json:",omitempty"`
	// LastMove has an id, so it must change nothing when it is sent again.
	LastMove *struct{ Token, Body string }
	// Answers are what the host was told at other paths of the table, such as its book.
	Answers map[string]json.RawMessage `json:",omitempty"`
	// Abridged is a record as a guest saved it, without the pupils' answers.
	Abridged string `json:",omitempty"`
	// Deleted are the rounds that the host took out of the book.
	Deleted []int `json:",omitempty"`
}

func (tb *table) path(rest string) string { return "/tables/" + tb.Code + rest }

// together runs a subtest for each table, all at once however few the cores.
func together(t *testing.T, tables []*table, test func(*testing.T, *table)) {
	var running sync.WaitGroup
	for _, tb := range tables {
		running.Go(func() { t.Run(tb.Name, func(t *testing.T) { test(t, tb) }) })
	}
	running.Wait()
}

type client struct {
	t   *testing.T
	url string
}

func (c client) post(path, token, body string, into any) {
	c.t.Helper()
	must(c.t, harness.Call(c.t.Context(), c.url, path, token, body, into))
}

func (c client) get(path, token string) []byte {
	c.t.Helper()
	var answer bytes.Buffer
	c.post(path, token, "", &answer)
	return answer.Bytes()
}

type snapshot struct {
	Phase    string
	Round    int
	Seq      int
	Race     *int
	Moves    []string
	Waiting  []int
	Scores   []int
	Private  struct{ Ready bool }
	Held     []struct{ Seat int }
	HostView struct{ Next []string } `json:"host_view"`
	View     struct {
		Riddle bool
		Clue   string
	}
}

func (c client) look(tb *table, token int) (s snapshot) {
	c.t.Helper()
	c.post(tb.path(""), tb.Tokens[token], "", &s)
	return s
}

// lookToMove is look for a token that may hold several seats: it shows the one on turn, if it holds that.
func (c client) lookToMove(tb *table, token int) (s snapshot, seat *int) {
	c.t.Helper()
	s = c.look(tb, token)
	for _, held := range s.Held {
		if slices.Contains(s.Waiting, held.Seat) {
			c.post(tb.path(fmt.Sprint("?seat=", held.Seat)), tb.Tokens[token], "", &s)
			return s, &held.Seat
		}
	}
	return s, nil
}

// answer is what the host is told at one of a table's paths, with a record's lines as a list.
func (c client) answer(tb *table, path string) []byte {
	answer := c.get(tb.path(path), tb.Tokens[0])
	if strings.HasSuffix(path, "/record") {
		var lines []json.RawMessage
		for line := range bytes.Lines(answer) {
			lines = append(lines, line)
		}
		return protocol.MustMarshal(lines)
	}
	return answer
}

func (c client) start(tb *table) {
	c.t.Helper()
	var s snapshot
	c.post(tb.path("/start"), tb.Tokens[0], `{"entropy":"sobremesa"}`, &s)
	if s.Phase != "playing" {
		c.t.Fatalf("after the start, the phase is %s", s.Phase)
	}
}

const toTheEnd = math.MaxInt

// clueStart is followed by the card's number in each clue of a stored deck.
const clueStart = "¿Número? "

// play has the tokens take turns at listed moves. It stops at the end of the game
// or, after that many moves, once nothing would happen by itself.
func (c client) play(tb *table, moves int) {
	ctx, cancel := context.WithTimeout(c.t.Context(), 2*time.Minute)
	defer cancel()
	var chance game.Rand
	for token := 0; ; token = (token + 1) % len(tb.Tokens) {
		must(c.t, ctx.Err())
		s, seat := c.lookToMove(tb, token)
		if s.Phase == "over" || moves <= 0 && s.waitsForPeople() {
			return
		}
		move := s.choose(&chance)
		if move == "" {
			continue
		}
		id := protocol.MustMarshal(fmt.Sprint(move, " at ", s.Seq))
		body := string(protocol.MustMarshal(protocol.Request{ID: id, Seat: seat, Move: &move, Race: s.Race}))
		switch err := harness.Call(ctx, c.url, tb.path("/moves"), tb.Tokens[token], body, io.Discard); game.Code(err) {
		case "no_race", "game_over": // the clock was quicker
		default:
			must(c.t, err)
			tb.LastMove = &struct{ Token, Body string }{tb.Tokens[token], body}
			moves--
		}
	}
}

func (s snapshot) waitsForPeople() bool {
	return len(s.Waiting) > 0 || slices.Contains(s.Moves, "call") || s.View.Riddle
}

// choose makes no false claim and misses no clue, since a game of those has only its clock to end it.
func (s snapshot) choose(chance *game.Rand) string {
	moves := slices.DeleteFunc(slices.Clone(s.Moves), func(move string) bool { return move == "claim" })
	switch {
	case s.Private.Ready && len(moves) < len(s.Moves):
		return "claim"
	case len(s.HostView.Next) > 0:
		return s.HostView.Next[0]
	case s.View.Riddle && len(moves) > 0:
		return "answer " + strings.TrimPrefix(s.View.Clue, clueStart)
	case len(moves) == 0:
		return ""
	}
	return moves[chance.IntN(len(moves))]
}
