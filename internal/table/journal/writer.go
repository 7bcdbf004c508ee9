// Package journal turns a table's entries into the bytes of its log, and back.
//
// Each line has a checksum. A large value, such as a deck, is stored once, and
// entries refer to it. Loading reads only the current round and those values.
// docs/architecture.md describes the format.
package journal

import (
	"cmp"
	"crypto/sha256"
	"maps"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

const (
	// An option of more than inlineOption bytes, and more than inlinePlayers players, are stored as values.
	inlineOption  = 512
	inlinePlayers = 16
	// rosterGroup is how many players' IDs share a value. A change to one player stores that group again.
	rosterGroup = 32
	// keptBuffer is the largest buffer that a table keeps between appends: enough for a move.
	keptBuffer = 256
)

type valueHash = [sha256.Size]byte

// Writer encodes the entries of one table. The zero value is for an empty log.
type Writer struct {
	// size counts what is unsaved too.
	size    int64
	unsaved store.Piece
	// values are those that this round refers to. While a checkpoint is written, earlier has the last round's.
	values, earlier map[valueHash]state.Span
}

// Size is the length of the log, with what has not been taken yet.
func (w *Writer) Size() int64 { return w.size }

// Take returns what was added since the last call, for the store. Its Data is good until the next Add.
func (w *Writer) Take() store.Piece {
	piece := w.unsaved
	w.unsaved = store.Piece{}
	if cap(piece.Data) <= keptBuffer {
		w.unsaved.Data = piece.Data[:0]
	}
	return piece
}

// Add encodes an entry that has been applied.
func (w *Writer) Add(en *state.Entry) {
	if en.Checkpoint == nil && en.Plan == nil {
		w.write(en)
		return
	}
	l := &line{Entry: *en}
	if en.Checkpoint != nil {
		w.unsaved.Checkpoint = w.size
		w.values, w.earlier = nil, w.values
		w.shareCheckpoint(l)
		w.earlier = nil
	}
	if en.Plan != nil {
		l.Plan = &state.Plan{Game: en.Plan.Game}
		l.Plan.Given, l.Shared.Given = w.shareOptions(en.Plan.Given)
	}
	w.write(l)
}

func (w *Writer) write(object any) state.Span {
	before := len(w.unsaved.Data)
	w.unsaved.Data = appendLine(w.unsaved.Data, w.size, protocol.MustMarshal(object))
	span := state.Span{From: w.size, To: w.size + int64(len(w.unsaved.Data)-before)}
	w.size = span.To
	return span
}

// share stores a value unless the log has it already, and says where it is.
func (w *Writer) share(value any) (span state.Span, isNew bool) {
	encoded := protocol.MustMarshal(value)
	hash := sha256.Sum256(encoded)
	span = cmp.Or(w.values[hash], w.earlier[hash])
	isNew = span == state.Span{}
	if isNew {
		span = w.write(&line{Value: encoded})
	}
	w.keep(hash, span)
	return span, isNew
}

func (w *Writer) keep(hash valueHash, span state.Span) {
	if w.values == nil {
		w.values = map[valueHash]state.Span{}
	}
	w.values[hash] = span
}

// shareOptions splits options into the small ones and the places of the large.
func (w *Writer) shareOptions(options match.Options) (small match.Options, large map[string]state.Span) {
	small, large = match.Options{}, map[string]state.Span{}
	for _, key := range slices.Sorted(maps.Keys(options)) {
		value, isNew := options[key], true
		if len(value) > inlineOption {
			large[key], isNew = w.share(value)
		} else {
			small[key] = value
		}
		if isNew {
			w.unsaved.Pictures = append(w.unsaved.Pictures, match.PicturesIn(value)...)
		}
	}
	if len(large) == 0 {
		return small, nil
	}
	return small, large
}

// shareCheckpoint replaces a line's checkpoint and header by copies without their large parts.
func (w *Writer) shareCheckpoint(l *line) {
	c := *l.Checkpoint
	l.Checkpoint = &c
	c.Plan.Given, l.Shared.Given = w.shareOptions(c.Plan.Given)
	if l.Header != nil {
		header := *l.Header
		l.Header = &header
		header.Options, l.Shared.Options = w.shareOptions(header.Options)
		if slices.Equal(header.Players, state.NamesOf(c.Players)) {
			header.Players = nil
		}
	}
	if len(c.Players) > inlinePlayers {
		l.Shared.Roster, l.Shared.Seats = w.sharePlayers(c.Players)
		c.Players = nil
	}
	for len(c.Requests) >= state.RequestBlock {
		span, _ := w.share(c.Requests[:state.RequestBlock])
		l.Shared.Requests = append(l.Shared.Requests, span)
		c.Requests = c.Requests[state.RequestBlock:]
	}
}

func (w *Writer) sharePlayers(players []*state.Player) (roster []state.Span, seats []seat) {
	groups := map[int][]state.Player{}
	for _, p := range players {
		seats = append(seats, seat{p.ID, p.Wins, p.Moved})
		lasting := *p
		lasting.Wins, lasting.Moved = 0, 0
		groups[p.ID/rosterGroup] = append(groups[p.ID/rosterGroup], lasting)
	}
	for _, number := range slices.Sorted(maps.Keys(groups)) {
		slices.SortFunc(groups[number], func(a, b state.Player) int { return a.ID - b.ID })
		span, _ := w.share(groups[number])
		roster = append(roster, span)
	}
	return roster, seats
}
