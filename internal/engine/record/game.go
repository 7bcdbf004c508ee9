package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/names"
)

// Game is a game that moves only by lines of its record.
type Game struct {
	// Header is the first line as the product writes it, all spelled out.
	Header Header
	Config *match.Config
	// Match is for reading. An undo replaces it.
	Match match.Match
	// Players are the names by seat, late joiners too.
	Players []string
	// Lines counts the lines after the header, undone ones too.
	Lines     int
	Abandoned bool

	start  func(*game.Env) match.Match
	seed   Seed
	chance *stream
	env    game.Env
	// roster is made at the first late join.
	roster   names.Recorded
	standing []Line
}

// Start begins a game. The listener, which may be nil, hears the set-up too.
func Start(config *match.Config, players []string, seed Seed, entropy []string, listener game.Listener) (*Game, error) {
	return begin(config, Header{Players: players, Entropy: entropy}, seed, listener)
}

// begin reads the players, the entropy and Abridged from h.
func begin(config *match.Config, h Header, seed Seed, listener game.Listener) (*Game, error) {
	start, err := config.Starter(len(h.Players))
	if err != nil {
		return nil, err
	}
	roster, cleaned := names.Recorded{}, make([]string, len(h.Players))
	for seat, name := range h.Players {
		cleaned[seat], err = roster.Add(name)
		if err != nil {
			return nil, err
		}
	}
	g := &Game{Config: config, start: start, seed: seed, env: game.Env{Typed: config.Typed, Listener: listener}, Header: Header{
		Format: Format, Game: config.Game.Name, Revision: config.Game.Revision, Players: cleaned,
		Options: config.Spelled, Seed: seed.Hex(), Commitment: seed.Commitment(), Entropy: h.Entropy, Abridged: h.Abridged,
	}}
	g.Header.Draws = g.reset()
	return g, nil
}

// Open begins the game that a header describes.
func Open(games match.Catalog, h Header, listener game.Listener) (*Game, error) {
	switch {
	case h.Format > Format:
		return nil, badRecord("the record is in format %d, from a newer Sobremesa; this one reads format %d", h.Format, Format)
	case h.Format < 1:
		return nil, badRecord(`the first line must be a header, with "format":%d`, Format)
	}
	latest, err := games.Find(h.Game)
	if err != nil {
		return nil, err
	}
	revision := cmp.Or(h.Revision, 1)
	found := latest.At(revision)
	if found == nil {
		return nil, badRecord("the record is of revision %d of %s, and this program has only %v", revision, h.Game, latest.Revisions())
	}
	seed, err := ParseSeed(h.Seed)
	if err != nil {
		return nil, err
	}
	if h.Commitment != "" && !strings.EqualFold(h.Commitment, seed.Commitment()) {
		return nil, badRecord("the seed does not match the commitment: its SHA-256 is %s", seed.Commitment())
	}
	if slices.ContainsFunc(h.Entropy, func(text string) bool { return !ValidEntropy(text) }) {
		return nil, badRecord("each entropy is 1 to %d printable ASCII characters", maxEntropy)
	}
	config, err := found.Configure(h.Options)
	if err != nil {
		return nil, err
	}
	g, err := begin(config, h, seed, listener)
	if err != nil {
		return nil, err
	}
	if err := g.checkPicks(h.Picks); err != nil {
		return nil, err
	}
	return g, h.match(g.Header.Draws, false)
}

const maxEntropy = 128

// ValidEntropy reports whether a player's randomness can go into a header.
func ValidEntropy(text string) bool {
	return text != "" && len(text) <= maxEntropy && !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

func (g *Game) reset() Draws {
	g.Players = slices.Clone(g.Header.Players)
	g.roster = nil
	g.Abandoned = false
	g.chance = newStream(g.seed, g.Header.Entropy)
	g.env.Source = g.chance
	g.Match = g.start(&g.env)
	if g.Header.Abridged {
		g.Match.ExpectAbridged()
	}
	return g.chance.take()
}

// Listen changes who hears the game's events.
func (g *Game) Listen(listener game.Listener) { g.env.Listener = listener }

// Over reports whether the game has ended, by its rules or abandoned.
func (g *Game) Over() bool { return g.Abandoned || g.Match.Turn() == game.Over }

// Standing lists the lines that an undo can take back. It is empty under seeded chance.
func (g *Game) Standing() []Line { return g.standing }

// Apply plays a line and returns it as the record holds it, with what it drew.
// A line that is refused changes nothing, unless it is for its own Drew: the
// record is then false, and the game is of no further use.
func (g *Game) Apply(line Line) (Line, error) {
	if err := line.checkKind(); err != nil {
		return Line{}, err
	}
	written, err := g.play(line)
	if err != nil {
		return Line{}, err
	}
	written.Draws = g.chance.take()
	g.Lines++
	if g.Config.Typed && line.Undo == nil {
		g.standing = append(g.standing, written)
	}
	return written, line.match(written.Draws, false)
}

func (g *Game) play(line Line) (Line, error) {
	switch {
	case line.Undo != nil:
		return Line{Undo: line.Undo}, g.undo(*line.Undo)
	case g.Over():
		return Line{}, game.ErrGameOver
	case line.Move != nil:
		return g.move(line)
	case line.Race != nil:
		return g.race(line.Race)
	case line.Join != nil:
		return g.join(*line.Join)
	case line.Abandoned:
		g.Abandoned = true
		return Line{Abandoned: true}, nil
	case g.Match.Deadline().MS == 0:
		return Line{}, game.Refuse("bad_move", "the game has no deadline now")
	}
	g.Match.Timeout(&g.env)
	return Line{Timeout: true}, nil
}

func (g *Game) move(line Line) (Line, error) {
	if line.Seat != nil {
		if err := g.checkSeat(*line.Seat); err != nil {
			return Line{}, err
		}
	}
	seat := line.Mover()
	move, err := g.Match.Check(seat, *line.Move)
	if err != nil {
		return Line{}, err
	}
	if move.Role == game.Shouted {
		return g.race([]Shout{{Seat: seat, Move: move.Text}})
	}
	g.Match.Apply(seat, move, &g.env)
	return MoveLine(seat, move.Text), nil
}

func (g *Game) checkSeat(seat int) error {
	if seat < 0 || seat >= len(g.Players) {
		return badRecord("there is no seat %d: the game has %d, numbered from 0", seat, len(g.Players))
	}
	return nil
}

func (g *Game) race(entries []Shout) (Line, error) {
	shouts, written := make([]match.Shout, len(entries)), RaceLine(entries...)
	made := map[Shout]bool{}
	for i, entry := range entries {
		if err := g.checkSeat(entry.Seat); err != nil {
			return Line{}, err
		}
		if entry.MS < 0 {
			return Line{}, badRecord("a reaction time cannot be %d ms", entry.MS)
		}
		move, err := g.Match.Check(entry.Seat, entry.Move)
		switch once := (Shout{Seat: entry.Seat, Move: move.Text}); {
		case err != nil:
			return Line{}, err
		case move.Role != game.Shouted:
			return Line{}, game.Refuse("bad_move", "%q is not a shout", move.Text)
		case made[once]:
			return Line{}, game.Refuse("already_shouted", "%s has already shouted %q in this race", g.Players[entry.Seat], move.Text)
		default:
			made[once] = true
		}
		shouts[i], written.Race[i].Move = match.Shout{Seat: entry.Seat, Move: move, MS: entry.MS}, move.Text
	}
	race := g.Match.Race()
	if race.ID == 0 {
		return Line{}, game.ErrNoRace
	}
	if len(shouts) > 0 || race.LimitMS > 0 {
		match.SortShouts(shouts)
		g.Match.Settle(shouts, &g.env)
	}
	return written, nil
}

func (g *Game) join(name string) (Line, error) {
	if g.Match.Joinable() && len(g.Players) >= g.Config.MaxSeats {
		return Line{}, game.Refuse("table_full", "all %d seats are taken", g.Config.MaxSeats)
	}
	if err := g.Match.CheckJoin(); err != nil {
		return Line{}, err
	}
	if g.roster == nil {
		g.roster = names.Recorded{}
		for _, player := range g.Players {
			_, _ = g.roster.Add(player) // Start has checked them
		}
	}
	name, err := g.roster.Add(name)
	if err != nil {
		return Line{}, err
	}
	g.Players = append(g.Players, name)
	g.Match.Join(&g.env)
	return Line{Join: &name}, nil
}

// undo plays the game again without its last lines, which restores everything
// with no help from the rules.
func (g *Game) undo(lines int) error {
	switch {
	case !g.Config.Typed:
		return badRecord("only a game with typed chance can undo")
	case lines < 1 || lines > len(g.standing):
		return badRecord("cannot undo %d lines: %d stand", lines, len(g.standing))
	}
	defer g.Listen(g.env.Listener)
	g.Listen(nil)
	g.reset()
	g.standing = g.standing[:len(g.standing)-lines]
	for _, line := range g.standing {
		if _, err := g.play(line); err != nil {
			panic("the rules are not pure: they now refuse a line that they accepted: " + err.Error())
		}
	}
	g.chance.take()
	return nil
}

// Standings is how a game stands, as `replay --json` prints it.
type Standings struct {
	Over bool `json:"over"`
	match.Result
	Moves     [][]string `json:"moves"`
	Abandoned bool       `json:"abandoned,omitempty"`
}

// Standings reports the scores, the result and each seat's moves.
func (g *Game) Standings() Standings {
	s := Standings{Over: g.Over(), Result: g.Match.Result(), Moves: make([][]string, len(g.Players)), Abandoned: g.Abandoned}
	for seat := range s.Moves {
		s.Moves[seat] = []string{}
		if !g.Abandoned {
			s.Moves[seat] = g.Match.Moves(seat)
		}
	}
	return s
}
