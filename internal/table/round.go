package table

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
)

// offersEach is how much randomness one token may add to a game: one for each of its tabs.
const offersEach = 4

var errBadEntropy = badRequest("entropy is 1 to 128 printable ASCII characters")

func (t *table) nextSeed() record.Seed {
	seed, err := record.ParseSeed(t.Seed)
	t.must(err)
	return seed
}

func (t *table) addEntropy(sender holder, text, commitment string) error {
	own := 0
	for _, o := range t.Entropy {
		if o.Text == text {
			return nil
		}
		if o.From == sender {
			own++
		}
	}
	switch {
	case !record.ValidEntropy(text):
		return errBadEntropy
	case t.playing() && slices.Contains(t.game.Header.Entropy, text):
		return nil
	case t.playing():
		return errStarted
	case commitment != "" && !strings.EqualFold(commitment, t.nextSeed().Commitment()):
		return game.Refuse("stale", "that is not the commitment of the next game")
	case own >= offersEach || len(t.Entropy) >= offersEach*(t.config.MaxSeats+1):
		return game.Refuse("too_large", "a token adds randomness at most %d times a game", offersEach)
	}
	return t.commit(&entry{Entropy: &offer{sender, text}})
}

func (t *table) setUp(c *call) error {
	if t.playing() {
		return game.Refuse("not_over", "finish or abandon this game first")
	}
	name, given := cmp.Or(c.Game, t.Plan.Game), match.Options{}
	if name == t.Plan.Game {
		maps.Copy(given, t.Plan.Given)
	}
	maps.Copy(given, c.Options)
	maps.DeleteFunc(given, func(_ string, value json.RawMessage) bool { return string(value) == "null" })
	p, config, err := newPlan(t.games, name, given, t.Settings.Scorekeeper)
	if err != nil {
		return SetupError{err}
	}
	if seats := len(t.staying(name)); seats > config.MaxSeats {
		return game.Refuse("bad_players", "%s is for at most %d players, and this table has %d", name, config.MaxSeats, seats)
	}
	// The host's pace would hide the one in the new rules.
	s := t.Settings
	s.Pace, s.Paused = 0, false
	if t.game == nil && s == t.Settings && reflect.DeepEqual(p, t.Plan) {
		return nil
	}
	return t.grant(c, entry{Plan: &p, Settings: &s})
}

func (t *table) abandon(c *call) error {
	if err := t.requirePlay(); err != nil {
		return err
	}
	return t.write(record.Line{Abandoned: true}, c.key.list())
}

func (t *table) start(c *call) error {
	if t.playing() {
		return errStarted
	}
	next := t.checkpoint
	next.Players, next.Finished = t.staying(t.Plan.Game), t.latestFinished()
	previous := cmp.Or(t.game, t.previous)
	if previous != nil && len(next.Players) > 1 {
		next.Players = append(next.Players[1:], next.Players[0])
	}
	var entropy []string
	for _, o := range t.Entropy {
		entropy = append(entropy, o.Text)
	}
	if c.Entropy != "" && !slices.Contains(entropy, c.Entropy) {
		if !record.ValidEntropy(c.Entropy) {
			return errBadEntropy
		}
		entropy = append(entropy, c.Entropy)
	}
	g, err := t.deal(next.Players, entropy, t.carried(previous, next.Players))
	if err != nil {
		// What was carried may not fit new rules.
		if g, err = t.deal(next.Players, entropy, nil); err != nil {
			return SetupError{err}
		}
	}
	// Fixed cards are for one game, and the next has a seed of its own.
	next.Plan.Given = maps.Clone(t.Plan.Given)
	for _, key := range g.Config.Secrets {
		delete(next.Plan.Given, key)
	}
	next.Seed, next.Entropy, next.Round, next.Settings.Paused = record.NewSeed().Hex(), nil, t.Round+1, false
	for _, p := range next.Players {
		p.Fresh, p.StandIn = false, p.StandIn && !t.online(p.Holder)
	}
	t.fault, t.clock.deadline = false, game.Deadline{}
	return t.grant(c, entry{Checkpoint: &next, Header: &g.Header})
}

// deal starts the planned game, with the options that the last one handed on.
func (t *table) deal(players []*player, entropy []string, carried match.Options) (*record.Game, error) {
	p := plan{t.Plan.Game, match.Options{}}
	maps.Copy(p.Given, carried)
	maps.Copy(p.Given, t.Plan.Given)
	config, err := p.configure(t.games)
	if err != nil {
		return nil, err
	}
	names := make([]string, len(players))
	for seat, p := range players {
		names[seat] = p.Name
	}
	return record.Start(config, names, t.nextSeed(), entropy, nil)
}

func (t *table) carried(previous *record.Game, players []*player) match.Options {
	if previous == nil || previous.Abandoned || previous.Header.Game != t.Plan.Game {
		return nil
	}
	from := make([]int, len(players))
	for seat, p := range players {
		if from[seat] = p.was; p.Fresh {
			from[seat] = game.Nobody
		}
	}
	options := match.Options{}
	for key, value := range previous.Match.Carry(from) {
		options[key] = marshal(value)
	}
	return options
}
