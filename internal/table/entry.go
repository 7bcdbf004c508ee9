package table

import (
	"errors"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// entry is one line of a table's log: one change, applied whole. Its JSON is a
// stored format, described in docs/architecture.md.
type entry struct {
	// Checkpoint stays the first key: loading finds the last one by its prefix.
	Checkpoint *checkpoint    `json:"checkpoint,omitempty"`
	Header     *record.Header `json:"header,omitempty"`
	Line       *record.Line   `json:"line,omitempty"`
	// Rerun gives the open race a new number.
	Rerun bool  `json:"rerun,omitempty"`
	Plan  *plan `json:"plan,omitempty"`
	// Player is a new player, or replaces the one with its ID.
	Player *player `json:"player,omitempty"`
	// Unseat is the ID of a player who leaves the lobby.
	Unseat   *int      `json:"unseat,omitempty"`
	Host     holder    `json:"host,omitempty"`
	Settings *settings `json:"settings,omitempty"`
	Entropy  *offer    `json:"entropy,omitempty"`
	Notice   *notice   `json:"notice,omitempty"`
	// Done are the requests that this entry answers.
	Done []requestKey `json:"done,omitempty"`
}

// apply makes an entry's change, and completes its line with what it drew. Only
// a line can be refused, and then nothing has changed.
func (e *evening) apply(en *entry) error {
	public := en.Entropy == nil
	switch {
	case en.Checkpoint != nil:
		if err := e.restore(*en.Checkpoint, en.Header); err != nil {
			return err
		}
	case en.Plan != nil:
		if err := e.replan(*en.Plan); err != nil {
			return err
		}
	case en.Line != nil:
		var err error
		if public, err = e.play(en.Line); err != nil {
			return err
		}
	case en.Rerun:
		e.race = raceNumber{e.race.Race, e.Seq + 1, e.race.number, true}
		e.changes.game, e.changes.urgent = true, true
	}
	e.applyToPeople(en)
	e.remember(en)
	if en.Notice != nil {
		e.notify(en.Notice)
	}
	if public {
		e.Seq++
	}
	return nil
}

func (e *evening) remember(en *entry) {
	for _, key := range en.Done {
		if e.done[key] = 0; en.Player != nil {
			e.done[key] = en.Player.ID
		}
	}
}

func (e *evening) applyToPeople(en *entry) {
	if en.Player != nil {
		e.putPlayer(*en.Player)
	}
	if en.Unseat != nil {
		e.Players = slices.DeleteFunc(e.Players, func(p *player) bool { return p.ID == *en.Unseat })
		e.renumber()
	}
	if en.Host != "" {
		e.Host, e.changes.everything = en.Host, true
	}
	if en.Settings != nil {
		e.Settings, e.changes.table = *en.Settings, true
	}
	if en.Entropy != nil {
		e.Entropy = append(e.Entropy, *en.Entropy)
	}
}

func (e *evening) putPlayer(p player) {
	if old := e.playerByID(p.ID); old != nil {
		before := old.Holder
		p.seat, p.was = old.seat, old.was
		if *old = p; before != p.Holder {
			e.reindex()
			e.changes.holders = append(e.changes.holders, before, p.Holder)
		}
		e.changes.players = append(e.changes.players, old)
		return
	}
	if p.was = game.Nobody; e.playing() {
		p.was = len(e.Players)
	}
	e.index(len(e.Players), &p)
	e.Players, e.NextID = append(e.Players, &p), p.ID+1
	e.changes.players = append(e.changes.players, &p)
	e.changes.holders = append(e.changes.holders, p.Holder)
}

func (e *evening) restore(c checkpoint, header *record.Header) error {
	e.checkpoint, e.roundFrom, e.events = c, e.size, nil
	e.leaveGame(nil)
	if header == nil {
		return e.configure(c.Plan)
	}
	for seat, p := range e.Players {
		p.was = seat
	}
	heard := &hearing{}
	g, err := record.Open(e.games, *header, heard)
	if err != nil {
		return err
	}
	e.game, e.config = g, g.Config
	e.notify(&notice{Kind: "table.started"})
	e.observe(heard, &record.Line{})
	return nil
}

func (e *evening) replan(p plan) error {
	if e.game != nil || p.Game != e.Plan.Game {
		previous := e.previous
		if e.game != nil {
			previous = e.game
		}
		e.Players, e.Finished, e.events = e.staying(p.Game), e.latestFinished(), nil
		e.leaveGame(previous)
	}
	return e.configure(p)
}

func (e *evening) leaveGame(previous *record.Game) {
	e.game, e.previous, e.race = nil, previous, raceNumber{}
	e.waiting, e.result, e.undoable = nil, match.Result{}, nil
	e.renumber()
}

func (e *evening) configure(p plan) (err error) {
	e.Plan, e.changes.table = p, true
	e.config, err = p.configure(e.games)
	return err
}

func (p plan) configure(games match.Catalog) (*match.Config, error) {
	found, err := games.Find(p.Game)
	if err != nil {
		return nil, err
	}
	return found.Configure(p.Given)
}

// play applies a line of the record, and reports whether everybody can see it.
func (e *evening) play(line *record.Line) (public bool, err error) {
	if e.game == nil {
		return false, errors.New("a line of a game stands before its start")
	}
	heard := &hearing{}
	e.game.Listen(heard)
	written, err := e.game.Apply(*line)
	if err != nil {
		return false, err
	}
	*line = written
	if heard.private && !e.game.Over() {
		e.changes.holders = append(e.changes.holders, e.Players[heard.seat].Holder)
		return false, nil
	}
	standing := len(e.game.Standing())
	if standing > 0 && line.Undo == nil {
		e.undoable = append(e.undoable, standing-1)
	}
	switch {
	case line.Undo != nil:
		kept, _ := slices.BinarySearch(e.undoable, standing)
		e.notify(&notice{Kind: "table.undo", Lines: len(e.undoable) - kept})
		e.race, e.undoable, e.changes.everything = raceNumber{}, e.undoable[:kept], true
	case line.Seat != nil:
		e.Players[*line.Seat].Moved = e.Seq + 1
	case line.Move != nil:
		e.hostMoved = e.Seq + 1
	}
	for _, shout := range line.Race {
		e.Players[shout.Seat].Moved = e.Seq + 1
	}
	if line.Seat != nil && len(heard.events) == 0 {
		// The move itself may be a secret, such as a bid.
		e.announce("moved", moved{*line.Seat})
	}
	e.observe(heard, line)
	return true, nil
}

// observe takes note of where a public line left the game.
func (e *evening) observe(heard *hearing, line *record.Line) {
	for _, h := range heard.events {
		e.announce(h.kind, h.what)
	}
	e.changes.game, e.changes.line = true, line
	e.changes.urgent = e.changes.urgent || line.Join == nil
	e.waiting, e.result = e.game.Match.Waiting(), e.game.Match.Result()
	race := e.game.Match.Race()
	if e.game.Over() {
		race, e.waiting, e.changes.table = game.Race{}, nil, true
		for _, seat := range e.result.Winners {
			e.changes.players = append(e.changes.players, e.Players[seat])
		}
		kind := "table.over"
		if e.game.Abandoned {
			kind = "table.abandoned"
		}
		e.notify(&notice{Kind: kind})
	}
	switch race.ID {
	case 0:
		e.race = raceNumber{}
	case e.race.ID:
		e.race.Race = race
	default:
		e.race = raceNumber{race, e.Seq + 1, e.race.number, false}
	}
}

func appendEntry(log []byte, en *entry) []byte {
	return append(append(log, marshal(en)...), '\n')
}
