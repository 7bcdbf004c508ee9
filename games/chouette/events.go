package chouette

import (
	"fmt"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

// Event is something that happened: a [Thrown], [Raced], [Scored], [Duel],
// [DuelDie], [Wager], [Dare], [Bet], [Caught], [Doubled], [VerdierBet], [TotalNamed],
// [TotalMissed] or [Noted].
type Event interface {
	game.Event
	kind() string
}

// emit is generic so that an event is boxed only if somebody listens.
func emit[E Event](env *game.Env, event E) {
	if env.Listening() {
		env.Emit(event.kind(), event)
	}
}

// Thrown is a throw. It never names the combination: seeing that is the game.
type Thrown struct {
	Seat int  `json:"seat"`
	Dice Dice `json:"dice"`
	// Rolled marks the dice that were thrown; the others lay still.
	Rolled [3]bool `json:"rolled"`
}

func (Thrown) kind() string { return "throw" }

// Tell words the event in English.
func (e Thrown) Tell(names []string) string {
	if e.Dice[2] == 0 {
		return fmt.Sprintf("%s throws %d %d and holds back the cul: a verdier", library.Name(names, e.Seat), e.Dice[0], e.Dice[1])
	}
	if e.Rolled != allDice.flags() {
		return fmt.Sprintf("%s throws again and has %v", library.Name(names, e.Seat), e.Dice)
	}
	return fmt.Sprintf("%s throws %v", library.Name(names, e.Seat), e.Dice)
}

// Raced is a settled race on Seat's throw. The points follow as [Scored] events.
type Raced struct {
	Seat        int         `json:"seat"`
	Dice        Dice        `json:"dice"`
	Combination Combination `json:"combination"`
	// About is "attrape" in the race for a banked chouette, and empty in that of a throw.
	About string `json:"about,omitempty"`
	// Shouts are fastest first.
	Shouts []Heard `json:"shouts"`
}

// Heard is a shout, and whether it fitted the throw or was a bévue.
type Heard struct {
	Shout
	Fits bool `json:"fits"`
}

func (Raced) kind() string { return "race" }

// Tell words the event in English.
func (e Raced) Tell(names []string) string {
	name := "a " + strings.ReplaceAll(e.Combination.String(), "+", " and a ")
	switch e.Combination {
	case Neant:
		name = "néant"
	case Artichette:
		name = "an artichette"
	}
	lines := []string{"That is " + name}
	if e.About != "" {
		lines[0] = "The race for the " + e.About + " is over"
	}
	for _, s := range e.Shouts {
		line := fmt.Sprintf("%s shouts %v", library.Name(names, s.Seat), s.Cry)
		// A shout that a scorekeeper entered has no time.
		if s.MS > 0 {
			line += fmt.Sprintf(" after %d ms", s.MS)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// Reason is why a score changed.
type Reason string

// The reasons. Where one can go either way, the sign of the points tells which.
const (
	ForChouette   Reason = "chouette"
	ForVelute     Reason = "velute"
	ForCul        Reason = "cul"
	ForCaillou    Reason = "caillou"
	ForTie        Reason = "tie"
	ForSuite      Reason = "suite"
	ForDuel       Reason = "duel"
	ForBevue      Reason = "bevue"
	ForChallenge  Reason = "challenge"
	ForSirotage   Reason = "sirotage"
	ForFruits     Reason = "fruits"
	ForBet        Reason = "bet"
	ForCivet      Reason = "civet"
	ForSoufflette Reason = "soufflette"
	ForArtichette Reason = "artichette"
	ForAdjust     Reason = "adjust"
	ForVerdier    Reason = "verdier"
	ForBleuRouge  Reason = "bleu_rouge"
	ForTichette   Reason = "tichette"
)

func (r Reason) phrase() string {
	switch r {
	case ForCaillou:
		return "for the first caillou"
	case ForTie:
		return "for a tied caillou"
	case ForSuite:
		return "for being last on the suite"
	case ForBevue:
		return "for a bévue"
	case ForFruits:
		return "for the first fruits"
	case ForBleuRouge:
		return "for naming the sum"
	case ForAdjust:
		return "by the scorekeeper's correction"
	}
	return "on the " + string(r)
}

// Scored is a change of Points, which leaves a seat with Score.
type Scored struct {
	Seat   int    `json:"seat"`
	Points int    `json:"points"`
	Score  int    `json:"score"`
	Why    Reason `json:"why"`
}

func (Scored) kind() string { return "score" }

// Tell words the event in English.
func (e Scored) Tell(names []string) string {
	change, points := "scores", e.Points
	if points < 0 {
		change, points = "loses", -points
	}
	return fmt.Sprintf("%s %s %d %s and has %d", library.Name(names, e.Seat), change, points, e.Why.phrase(), e.Score)
}

// Duel opens a round in which the highest die of these seats loses Stake.
type Duel struct {
	Seats []int `json:"seats"`
	Stake int   `json:"stake"`
}

func (Duel) kind() string { return "duel" }

// Tell words the event in English.
func (e Duel) Tell(names []string) string {
	if len(e.Seats) == 0 {
		return "" // the Duel of a View when there is none
	}
	duellists := make([]string, len(e.Seats))
	for i, seat := range e.Seats {
		duellists[i] = library.Name(names, seat)
	}
	last := len(duellists) - 1
	return fmt.Sprintf("%s and %s duel: the highest die loses %d", strings.Join(duellists[:last], ", "), duellists[last], e.Stake)
}

// DuelDie is one duellist's die.
type DuelDie struct {
	Seat int `json:"seat"`
	Die  int `json:"die"`
}

func (DuelDie) kind() string { return "duel_die" }

// Tell words the event in English.
func (e DuelDie) Tell(names []string) string {
	return fmt.Sprintf("%s throws a %d in the duel", library.Name(names, e.Seat), e.Die)
}

// Note is a happening that needs no more than a seat.
type Note string

// The notes.
const (
	NoteGrelottine Note = "grelottine"
	NoteGrelotting Note = "grelotting"
	NoteCivet      Note = "civet_earned"
	NoteSirote     Note = "sirote"
	NoteDecline    Note = "decline"
	NoteOut        Note = "out"
	NoteBleuRouge  Note = "bleu_rouge"
)

// Noted is a [Note] about a seat.
type Noted struct {
	Seat int  `json:"seat"`
	What Note `json:"-"`
}

func (e Noted) kind() string { return string(e.What) }

// Tell words the event in English.
func (e Noted) Tell(names []string) string {
	switch name := library.Name(names, e.Seat); e.What {
	case NoteGrelottine:
		return name + " gets a grelottine"
	case NoteGrelotting:
		return name + " is grelotting: no points"
	case NoteCivet:
		return name + " earns a civet"
	case NoteSirote:
		return name + " tries a sirotage: place your bets"
	case NoteBleuRouge:
		return name + " has a bleu-rouge: everybody names a sum"
	case NoteDecline:
		return name + " declines the soufflette"
	default:
		return name + " is out"
	}
}
