package table

import (
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/names"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// checkpoint is all that outlasts a game. It is stored when the table opens and
// when each game starts, so loading never replays an earlier one.
type checkpoint struct {
	// Salt makes a resent join's token again without the token being stored.
	Salt  string `json:"salt"`
	Seq   int    `json:"seq"`
	Round int    `json:"round"`
	Plan  plan   `json:"plan"`
	// Seed and Entropy are for the next game to start.
	Seed     string    `json:"seed"`
	Entropy  []offer   `json:"entropy,omitempty"`
	Players  []*player `json:"players"`
	NextID   int       `json:"next_id"`
	Host     holder    `json:"host"`
	Settings settings  `json:"settings"`
	// Finished is where in the log the latest finished game before this one lies.
	Finished span `json:"finished,omitzero"`
}

// plan is the game that the host chose, with only the options that the host gave.
type plan struct {
	Game  string        `json:"game"`
	Given match.Options `json:"given"`
}

type offer struct {
	From holder `json:"from"`
	Text string `json:"text"`
}

type span struct {
	From int64 `json:"from"`
	To   int64 `json:"to"`
}

type settings struct {
	Locked      bool `json:"locked"`
	Paused      bool `json:"paused"`
	Scorekeeper bool `json:"scorekeeper"`
	Timer       int  `json:"timer"`
	StandIn     int  `json:"stand_in"`
	Pace        int  `json:"pace"`
	Speed       int  `json:"speed"`
}

type player struct {
	ID      int        `json:"id"`
	Name    string     `json:"name"`
	Holder  holder     `json:"holder,omitempty"`
	Bot     game.Level `json:"bot,omitempty"`
	Offline bool       `json:"offline,omitempty"`
	StandIn bool       `json:"stand_in,omitempty"`
	Removed bool       `json:"removed,omitempty"`
	Fresh   bool       `json:"fresh,omitempty"`
	// Ticket is the hash of what lets a new device take the seat.
	Ticket holder `json:"ticket,omitempty"`
	// Wins leaves out the game that is on the table.
	Wins int `json:"wins,omitempty"`
	// Moved is the seq of the player's last public move.
	Moved int `json:"moved,omitempty"`

	seat int
	// was is the seat in the last game started, or game.Nobody.
	was int
}

// level is the bot that plays the seat now, or "".
func (p *player) level() game.Level {
	if p.Bot == "" && (p.StandIn || p.Removed) {
		return game.Medium
	}
	return p.Bot
}

// evening is a table's stored state. It changes only by entries, the same way
// live and when loaded, and knows no clock or connection.
type evening struct {
	checkpoint
	games match.Catalog
	// config is that of the running game, or in the lobby of the plan.
	config *match.Config
	// game is nil in the lobby, and previous is then the game before, if any.
	game, previous *record.Game

	roster  names.Roster
	seatsOf map[holder][]*player
	// done has the id of each request that was applied; for a join, with the player's ID.
	done map[requestKey]int

	size, roundFrom int64
	hostMoved       int
	race            raceNumber
	// undoable are the places of the public lines among those that stand. Nobody
	// can count the private ones, so they go back with the public line before them.
	undoable []int
	// waiting and result are kept from the last public line.
	waiting []int
	result  match.Result

	events  []*event
	changes changes
}

// raceNumber is how clients name the open race: by the seq at which it opened.
type raceNumber struct {
	game.Race
	number, before int
	// rerun says that before was this same race.
	rerun bool
}

// changes is what entries did since clients were last told.
type changes struct {
	table, game bool
	// urgent says that the game changed by more than a late join.
	urgent bool
	// everything says that updates cannot tell it: clients need a snapshot.
	everything bool
	// tokens says that one may have stopped working.
	tokens  bool
	players []*player
	// holders have a change that only they can see.
	holders []holder
	// line is the last public line, if there was one.
	line *record.Line
}

func (e *evening) phase() string {
	switch {
	case e.game == nil:
		return "lobby"
	case e.game.Over():
		return "over"
	}
	return "playing"
}

func (e *evening) playing() bool { return e.game != nil && !e.game.Over() }

// inGame reports whether a player sits in the game on the table, and did not come after it.
func (e *evening) inGame(p *player) bool {
	return p != nil && e.game != nil && p.seat < len(e.game.Players)
}

func (e *evening) wins(p *player) int {
	if _, won := slices.BinarySearch(e.result.Winners, p.seat); won {
		return p.Wins + 1
	}
	return p.Wins
}

// dealIsShown reports whether a game's secret cards are out, so that it cannot go on.
func (e *evening) dealIsShown() bool {
	return e.game.Over() && (len(e.game.Header.Drew) > 0 || len(e.config.Secrets) > 0)
}

// knows reports whether a token is the host's or holds a seat.
func (e *evening) knows(h holder) bool {
	return h != "" && (h == e.Host || len(e.seatsOf[h]) > 0)
}

func (e *evening) playerByID(id int) *player {
	if i := slices.IndexFunc(e.Players, func(p *player) bool { return p.ID == id }); i >= 0 {
		return e.Players[i]
	}
	return nil
}

// latestFinished is where the record that may be shown lies in the log.
func (e *evening) latestFinished() span {
	if e.game != nil && e.game.Over() {
		return span{e.roundFrom, e.size}
	}
	return e.Finished
}

// staying copies the players who go on to another game, with their wins counted.
func (e *evening) staying(gameName string) []*player {
	players := []*player{}
	for _, p := range e.Players {
		// A seat on paper makes no sense in another game.
		if !p.Removed && (!p.Offline || gameName == e.Plan.Game) {
			next := *p
			next.Wins = e.wins(p)
			players = append(players, &next)
		}
	}
	return players
}

// renumber is for when seats have moved.
func (e *evening) renumber() {
	e.reindex()
	e.changes.everything = true
}

// reindex rebuilds what is looked up from the list of players.
func (e *evening) reindex() {
	e.roster, e.seatsOf = names.Roster{}, map[holder][]*player{}
	for seat, p := range e.Players {
		e.index(seat, p)
	}
	e.changes.tokens = true
}

func (e *evening) index(seat int, p *player) {
	p.seat = seat
	e.roster.Add(p.Name)
	if p.Holder != "" {
		e.seatsOf[p.Holder] = append(e.seatsOf[p.Holder], p)
	}
}
