package journal

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// The first release wrote each entry as a bare JSON object, whole, and did not
// tell the store where its checkpoints are. This file reads what it left.

func isFirstRelease(text []byte) bool { return bytes.HasPrefix(text, []byte("{")) }

// checkUnsummed finds damage that no checksum shows and that applying the line
// would not, but that would crash the table later.
func checkUnsummed(l *line) error {
	c := l.Checkpoint
	switch {
	case c == nil:
		return nil
	case slices.Contains(c.Players, nil):
		return errors.New("a player is null")
	case l.Header != nil && l.Header.Players != nil && len(l.Header.Players) != len(c.Players):
		return errors.New("the round and the table have different players")
	}
	_, err := record.ParseSeed(c.Seed)
	return err
}

// noteJoin gives a player the id of the request that seated it, which only the entry had.
func noteJoin(en *state.Entry) {
	if en.Player == nil || en.Notice == nil || len(en.Done) == 0 {
		return
	}
	if kind := protocol.PlayerNewsType(en.Notice.Kind); kind == protocol.EventJoined || kind == protocol.EventReseated {
		en.Player.Join = en.Done[0]
	}
}

// history is what such a log has before its last checkpoint, and a checkpoint of today would hold.
type history struct {
	lastCheckpoint int64
	requests       []state.RequestKey
	// joins are by player's ID.
	joins map[int]state.RequestKey
}

// readHistory looks through a whole log that has no known checkpoint.
func (r Reader) readHistory(ctx context.Context) (h history, err error) {
	h.joins = map[int]state.RequestKey{}
	var round []state.RequestKey
	err = r.eachLine(ctx, state.Span{To: store.End}, func(position int64, text []byte) error {
		if !isFirstRelease(text) {
			return io.EOF
		}
		if bytes.HasPrefix(text, []byte(`{"checkpoint":`)) {
			h.lastCheckpoint = position
			h.requests = state.LatestRequests(append(h.requests, round...))
			round = round[:0]
		}
		if !bytes.Contains(text, []byte(`"done":`)) {
			return nil
		}
		l, err := decodeLine(position, text)
		if err != nil {
			return err
		}
		round = append(round, l.Done...)
		if l.Player != nil && l.Player.Join != 0 {
			h.joins[l.Player.ID] = l.Player.Join
		}
		return nil
	})
	if errors.Is(err, io.EOF) {
		return h, nil
	}
	return h, err
}

// complete adds the history to an entry of the first release.
func (h history) complete(en *state.Entry) {
	if en.Player != nil {
		en.Player.Join = h.joins[en.Player.ID]
	}
	if en.Checkpoint != nil {
		en.Checkpoint.Requests = h.requests
		for _, p := range en.Checkpoint.Players {
			p.Join = h.joins[p.ID]
		}
	}
}
