// Package frames turns a record into what a table would have shown after each move.
package frames

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

const (
	// maxSeats is how many private views a replay holds. Those of a whole hall would be megabytes a move.
	maxSeats = 16
	// partBytes is about where an answer stops, and leaves the later frames to another request.
	partBytes = 3 << 20
	// frameBytes allows for a frame's keys, and for its struct.
	frameBytes = 100
)

// Of replays a round, and gives its frames from a move on. They hold the private
// views of these seats or, with none, of the seats that did best.
func Of(ctx context.Context, round *record.Round, from int, seats []int) (*protocol.Replay, error) {
	end := round.End
	result := end.Match.Result()
	if len(seats) == 0 {
		seats = bestSeats(result)
	}
	if len(seats) > maxSeats || slices.Min(seats) < 0 || slices.Max(seats) >= len(end.Players) {
		return nil, game.Refuse("bad_request", "seat names at most %d of this game's %d seats, numbered from 0", maxSeats, len(end.Players))
	}
	part := &part{from: from, seats: seats}
	if err := round.Play(ctx, part.follow); err != nil {
		return nil, err
	}
	if from > part.lastMove {
		return nil, game.Refuse("bad_request", "from is a move of this game, from 0 to %d", part.lastMove)
	}
	part.closeFrame()
	return &protocol.Replay{
		Game: end.Header.Game, Players: end.Players, Options: end.Config.Shown, Moves: part.lastMove,
		Over: end.Over(), Ranks: result.Ranks, Winners: result.Winners, Seats: seats, Frames: part.frames,
	}, nil
}

func bestSeats(result match.Result) []int {
	seats := make([]int, len(result.Scores))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int {
		if len(result.Ranks) == 0 {
			return cmp.Compare(result.Scores[b], result.Scores[a])
		}
		return cmp.Compare(result.Ranks[a], result.Ranks[b])
	})
	return slices.Sorted(slices.Values(seats[:min(len(seats), maxSeats)]))
}

// part gathers the frames of one answer.
type part struct {
	from  int
	seats []int

	frames   []protocol.Frame
	size     int
	lastMove int
	// open is the frame that later steps may still change, and closed the one before it. Both have every key.
	open, closed *protocol.Frame
}

func (p *part) follow(step *record.Step) {
	p.lastMove = step.Move
	if step.NewMove {
		p.closeFrame()
		if step.Move >= p.from && p.size < partBytes {
			p.open = &protocol.Frame{Events: []protocol.Event{}, Hands: make([]protocol.Hand, len(p.seats))}
		}
	}
	if p.open == nil {
		return
	}
	public := step.OnlySeat == game.Nobody
	if public {
		p.open.Events = append(p.open.Events, eventsOf(step)...)
		p.open.Scores = step.Game.Match.Result().Scores
		p.open.View = protocol.MustMarshal(step.Game.Match.View(game.Public))
		p.open.Waiting = waitingIn(step.Game)
	}
	for i, seat := range p.seats {
		if (public || seat == step.OnlySeat) && seat < len(step.Game.Players) {
			p.open.Hands[i] = handOf(step.Game, seat)
		}
	}
}

// closeFrame adds the open frame to the answer, without what has not changed.
func (p *part) closeFrame() {
	if p.open == nil {
		return
	}
	before := cmp.Or(p.closed, &protocol.Frame{Hands: make([]protocol.Hand, len(p.seats))})
	frame := protocol.Frame{Events: p.open.Events, Waiting: p.open.Waiting}
	if !slices.Equal(p.open.Scores, before.Scores) {
		frame.Scores = p.open.Scores
	}
	if !bytes.Equal(p.open.View, before.View) {
		frame.View = p.open.View
	}
	for i, hand := range p.open.Hands {
		if !bytes.Equal(hand.Private, before.Hands[i].Private) {
			frame.Hands = append(frame.Hands, hand)
		}
	}
	p.frames = append(p.frames, frame)
	p.size += sizeOf(frame)
	p.open, p.closed = nil, p.open
}

func sizeOf(frame protocol.Frame) int {
	const intBytes = 8
	size := frameBytes + len(frame.View) + intBytes*(len(frame.Scores)+len(frame.Waiting))
	for _, event := range frame.Events {
		size += frameBytes + len(event.Data)
	}
	for _, hand := range frame.Hands {
		size += frameBytes + len(hand.Private)
	}
	return size
}

func waitingIn(g *record.Game) []int {
	if g.Over() {
		return []int{}
	}
	return g.Match.Waiting()
}

func handOf(g *record.Game, seat int) protocol.Hand {
	hand := protocol.Hand{Seat: seat}
	if view := g.Match.View(seat); view != nil {
		hand.Private = protocol.MustMarshal(view)
	}
	return hand
}
