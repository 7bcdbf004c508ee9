package feed

import (
	"bytes"
	"strconv"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

var seatKeys = keysOf[protocol.SeatView]()

// seatView is a protocol.SeatView, encoded: the JSON of each key's value in turn, and where each ends.
type seatView struct {
	json []byte
	ends [8]int32
}

func (v *seatView) value(key int) []byte {
	if key == 0 {
		return v.json[:v.ends[0]]
	}
	return v.json[v.ends[key-1]:v.ends[key]]
}

// encodeSeatView is the only way by which a seat's secrets leave a table. It writes over buf.
func encodeSeatView(buf []byte, scene *Scene, viewer state.TokenHash, p *state.Player) (v seatView) {
	isHost := viewer == scene.State.Host
	held := scene.State.SeatsOf(viewer)
	b := buf[:0]
	for key, name := range seatKeys {
		switch name {
		case "seat":
			b = appendSeat(b, p)
		case "host":
			b = strconv.AppendBool(b, isHost)
		case "owner":
			b = strconv.AppendBool(b, scene.State.IsOwner(viewer))
		case "moves":
			b = appendMoves(b, scene, p, isHost)
		case "private":
			b = appendPrivate(b, scene.State, p)
		case "held":
			b = appendHeld(b, scene, held, isHost)
		case "offers":
			b = appendOffers(b, scene.State, held)
		case "host_view":
			b = appendHostView(b, scene.State, isHost)
		}
		v.ends[key] = int32(len(b))
	}
	v.json = b
	return v
}

func appendSeat(b []byte, p *state.Player) []byte {
	if p == nil {
		return append(b, null...)
	}
	return appendInt(b, p.Seat)
}

func appendMoves(b []byte, scene *Scene, p *state.Player, isHost bool) []byte {
	s := scene.State
	b = append(b, '[')
	if s.Playing() && s.InGame(p) {
		for _, move := range s.Game.Match.Moves(p.Seat) {
			if scene.Withheld == nil || !scene.Withheld(p.Seat, move) {
				b = appendString(appendComma(b), move)
			}
		}
	}
	if s.Playing() && isHost {
		for _, move := range s.Game.Match.Moves(game.Host) {
			b = appendString(appendComma(b), move)
		}
	}
	return append(b, ']')
}

func appendPrivate(b []byte, s *state.State, p *state.Player) []byte {
	if s.InGame(p) {
		if view := s.Game.Match.View(p.Seat); view != nil {
			return append(b, protocol.MustMarshal(view)...)
		}
	}
	return append(b, null...)
}

func appendHostView(b []byte, s *state.State, isHost bool) []byte {
	if !isHost || s.Game == nil {
		return append(b, null...)
	}
	return append(b, protocol.MustMarshal(s.Game.Match.HostView())...)
}

func appendHeld(b []byte, scene *Scene, held []*state.Player, isHost bool) []byte {
	if len(held) < 2 {
		return append(b, "[]"...)
	}
	b = append(b, '[')
	for _, p := range held {
		b = append(appendComma(b), '{')
		b = appendInt(appendKey(b, "seat"), p.Seat)
		b = appendMoves(appendKey(b, "moves"), scene, p, isHost)
		b = appendPrivate(appendKey(b, "private"), scene.State, p)
		b = append(b, '}')
	}
	return append(b, ']')
}

// appendChanged appends the keys that differ from what a client had, or with nil all of them.
func (v *seatView) appendChanged(b []byte, had *seatView) []byte {
	for key, name := range seatKeys {
		if value := v.value(key); had == nil || !bytes.Equal(value, had.value(key)) {
			b = append(appendKey(b, name), value...)
		}
	}
	return b
}
