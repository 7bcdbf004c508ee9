package loteria_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
)

// table plays a typed game by the text of its moves, and hears its events.
type table struct {
	*loteria.Game
	t      *testing.T
	env    *game.Env
	events []string
	told   []string
}

func newTable(t *testing.T, o loteria.Options, seats int) *table {
	t.Helper()
	return tableWith(t, o, seats, true)
}

func tableWith(t *testing.T, o loteria.Options, seats int, typed bool) *table {
	t.Helper()
	tb := &table{t: t}
	tb.env = &game.Env{Typed: typed, Listener: tb}
	var err error
	tb.Game, err = loteria.Start(o, seats, tb.env)
	if err != nil {
		t.Fatal(err)
	}
	return tb
}

func (tb *table) Event(kind string, e game.Event) {
	names := make([]string, 1000)
	for seat := range names {
		names[seat] = fmt.Sprint("P", seat)
	}
	tb.events = append(tb.events, kind+encode(tb.t, e))
	tb.told = append(tb.told, e.Tell(names))
}

func (tb *table) OnlySeat(int) {}

func (tb *table) try(seat int, text string) error {
	m, err := loteria.ParseMove(text)
	if err == nil {
		err = tb.Check(seat, m)
	}
	if err == nil {
		tb.Apply(seat, m, tb.env)
	}
	return err
}

func (tb *table) play(seat int, format string, args ...any) {
	tb.t.Helper()
	if err := tb.try(seat, fmt.Sprintf(format, args...)); err != nil {
		tb.t.Fatalf("%s: %v", fmt.Sprintf(format, args...), err)
	}
}

func (tb *table) refuse(seat int, text string, want error) {
	tb.t.Helper()
	if err := tb.try(seat, text); !errors.Is(err, want) {
		tb.t.Fatalf("%s: got %v, want %s", text, err, game.Code(want))
	}
}

func (tb *table) call(cards ...int) {
	tb.t.Helper()
	for _, card := range cards {
		tb.play(game.Host, "call %d", card)
	}
}

func (tb *table) public() loteria.View { return *tb.View(game.Public).(*loteria.View) }

func (tb *table) wantScores(want ...int) {
	tb.t.Helper()
	for seat, points := range want {
		if got, _ := tb.Score(seat); got != points {
			tb.t.Fatalf("seat %d has %d prizes, want %d", seat, got, points)
		}
	}
}

func (tb *table) wantOver(want bool) {
	tb.t.Helper()
	if got := tb.Turn() == game.Over; got != want {
		tb.t.Fatalf("over is %v, want %v", got, want)
	}
}

// claims are those of seats 0, 1, 2… at these times.
func claims(ms ...int) []game.Shout[loteria.Move] {
	shouts := make([]game.Shout[loteria.Move], len(ms))
	for seat := range ms {
		shouts[seat] = game.Shout[loteria.Move]{Seat: seat, Move: loteria.Move{Action: loteria.Claim}, MS: ms[seat]}
	}
	return shouts
}

// sameTopRow gives up to 39 seats different tablas that start with these cards, or else 1, 2, 3, 4.
func sameTopRow(o loteria.Options, seats int, row ...int) loteria.Options {
	if row == nil {
		row = []int{1, 2, 3, 4}
	}
	var rest []int
	for card := 1; card <= len(o.Deck); card++ {
		if card != row[0] && card != row[1] && card != row[2] && card != row[3] {
			rest = append(rest, card)
		}
	}
	for seat := range seats {
		o.Tablas = append(o.Tablas, [][]int{append(row[:4:4], rest[seat:seat+12]...)})
	}
	return o
}

func numberedDeck(cards int) loteria.Deck {
	deck := make(loteria.Deck, cards)
	for i := range deck {
		deck[i] = loteria.Card{Name: fmt.Sprintf("card<%d>", i+1), Clue: fmt.Sprintf("riddle<%d>", i+1)}
	}
	return deck
}

func encode(t testing.TB, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
