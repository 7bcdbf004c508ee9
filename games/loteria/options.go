package loteria

import (
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/internal/library"
)

const (
	maxSeats    = 1000
	maxPatterns = 12
	maxTablas   = 4
)

// Prizes decides how many prizes there are.
type Prizes string

// There is one prize for any of the patterns, or a prize for each.
const (
	PrizesOne  Prizes = "one"
	PrizesEach Prizes = "each"
)

// Ties decides who wins when several claim on one card.
type Ties string

// The fastest wins, or they all do.
const (
	TiesFastest Ties = "fastest"
	TiesShare   Ties = "share"
)

// Claims decides when a pattern may be claimed.
type Claims string

// A pattern is good at any time, or only while it holds the card last called.
const (
	ClaimsAny    Claims = "any"
	ClaimsLatest Claims = "latest"
)

// Beans decides whether a pattern must be marked.
type Beans string

// Called cards count with a bean or without, or each needs its bean. Under
// Clues a bean may have to be earned too, by a right [Answer].
const (
	BeansOptional Beans = "optional"
	BeansRequired Beans = "required"
	BeansEarned   Beans = "earned"
)

// Options are the house rules. Start from [Classic] or [Fiesta].
type Options struct {
	Patterns []Pattern `json:"patterns"`
	Prizes   Prizes    `json:"prizes"`
	Ties     Ties      `json:"ties"`
	// PatternNames names drawn patterns, by their cells as in "[0,5,10,15]".
	PatternNames map[string]string `json:"pattern_names"`
	// PrizeNames names the prizes in order, with "" for one that has no name. Spare names are not used.
	PrizeNames []string `json:"prize_names"`
	// Evening sets out rounds beforehand. EveningRound, from 1, is the one that
	// is played in place of Patterns, Prizes and PrizeNames; or 0 for none.
	Evening      []Round `json:"evening"`
	EveningRound int     `json:"evening_round"`
	// Side is 3, 4 or 5.
	Side int `json:"side"`
	// Free leaves the middle cell of an odd side without a card. It counts as called and marked.
	Free       bool `json:"free"`
	TablasEach int  `json:"tablas_each"`
	// TablasBySeat gives the first seats other numbers of tablas. 0 stands for TablasEach.
	TablasBySeat []int `json:"tablas_by_seat"`
	// Places is how many players win each prize.
	Places int `json:"places"`
	// Pace is the seconds between calls, or 0 if the host calls.
	Pace   int    `json:"pace"`
	Claims Claims `json:"claims"`
	// Clues has a call give only the clue, until the card is revealed. At a table it needs Pace 0.
	Clues bool  `json:"clues"`
	Beans Beans `json:"beans"`
	// Penalty is the number of calls after which a false claimant may claim again.
	Penalty int `json:"penalty"`
	// TieMS is how much slower a claim may be and still tie with the fastest.
	TieMS int `json:"tie_ms"`
	// RaceMS is how long shared claims are gathered after the first.
	RaceMS int  `json:"race_ms"`
	Deck   Deck `json:"deck"`
	// Tablas, if given, holds each seat's tablas as card numbers, with nil for a
	// seat or a tabla that is dealt by chance.
	Tablas [][][]int `json:"tablas"`
	// Paper is the code of a printed [Set] that is in play too, or "".
	Paper string `json:"paper"`
	// Voice is the language in which a page speaks the cards, as a tag such as
	// "es-MX", or "" to leave it to the page. The rules do not read it.
	Voice string `json:"voice"`
}

// Classic is the default: the first to claim a line wins.
func Classic() Options {
	return Options{
		Patterns: []Pattern{Line}, Prizes: PrizesOne, Ties: TiesFastest,
		Side: 4, TablasEach: 1, Places: 1, Pace: 8, Claims: ClaimsAny, Beans: BeansOptional,
		Penalty: 3, TieMS: 25, RaceMS: 2500, Deck: ClassicDeck(),
		PatternNames: map[string]string{}, PrizeNames: []string{}, Evening: []Round{},
	}
}

// Fiesta has a prize each for a line, the corners, the center and a full
// tabla, and those who claim together share it.
func Fiesta() Options {
	o := Classic()
	o.Patterns = []Pattern{Line, Corners, Center, Full}
	o.Prizes = PrizesEach
	o.Ties = TiesShare
	return o
}

func optionGuide() []game.Option {
	return []game.Option{
		{Key: "patterns", Help: "What wins: a list of line, corners, center, square, x, frame, ell, full, or lists of cells such as [0,5,10,15]."},
		{Key: "prizes", Help: "How many prizes there are.", Choices: []game.Choice{
			{Value: "one", Help: "One prize, for any of the patterns."},
			{Value: "each", Help: "A prize for each pattern."},
		}},
		{Key: "ties", Help: "Who wins when several claim on one card.", Choices: []game.Choice{
			{Value: "fastest", Help: "The fastest."},
			{Value: "share", Help: "All who claim within race_ms of the first. A printed tabla shares until the next card."},
		}},
		{Key: "side", Help: "Rows on a tabla: 4, 3 for young children, or 5.", Min: smallestSide, Max: largestSide},
		{Key: "free", Help: "The middle cell of a 3×3 or 5×5 tabla holds no card, and counts for everybody."},
		{Key: "tablas_each", Help: "Tablas for each player.", Min: 1, Max: maxTablas},
		{Key: "pace", Help: "Seconds between cards. With 0 the host calls each one.", Max: 600},
		{Key: "clues", Help: "The caller gives only the clue, until the host reveals the card."},
		{Key: "places", Help: "How many players win each prize.", Min: 1, Max: maxSeats, Advanced: true},
		{Key: "claims", Help: "When a pattern may be claimed.", Advanced: true, Choices: []game.Choice{
			{Value: "any", Help: "At any time."},
			{Value: "latest", Help: "Only while it holds the card last called."},
		}},
		{Key: "beans", Help: "Whether a pattern needs its beans.", Advanced: true, Choices: []game.Choice{
			{Value: "optional", Help: "Called cards count, with a bean or without."},
			{Value: "required", Help: "Each card of the pattern needs its bean."},
			{Value: "earned", Help: "Each needs its bean, which only a right answer to its clue earns. Missed cards come round again."},
		}},
		{Key: "penalty", Help: "Calls until a false claimant may claim again. 1 is no penalty.", Min: 1, Max: mostCards, Advanced: true},
		{Key: "tie_ms", Help: "Claims this many milliseconds apart are a dead heat.", Max: 5000, Advanced: true},
		{Key: "race_ms", Help: "Milliseconds after the first claim in which others still share.", Max: 30000, Advanced: true},
		{Key: "deck", Help: "The cards: a list of 12 to 200, each with a name, and a clue and a picture if you like.", Advanced: true},
		{Key: "paper", Help: "The code on a set of printed tablas that play too.", Advanced: true},
		{Key: "voice", Help: "The language of the spoken caller, as a tag such as es-MX.", Advanced: true},
		{Key: "prize_names", Help: "A name for each prize, in order.", Advanced: true},
		{Key: "pattern_names", Help: `Names for lists of cells, such as {"[0,5,10,15]":"Slide"}.`, Advanced: true},
		{Key: "evening", Help: "Up to 30 rounds set out beforehand, each with its patterns, prizes and prize_names.", Advanced: true},
		{Key: "evening_round", Help: "Which round of the evening this is, from 1. With 0 it is none of them.", Max: maxRounds, Advanced: true},
		{Key: "tablas_by_seat", Help: "How many tablas each seat has, where that is not tablas_each.", Advanced: true, Secret: true},
		{Key: "tablas", Help: "Each seat's tablas, as card numbers row by row, in place of a deal.", Advanced: true, Secret: true},
	}
}

func (o *Options) validate() error {
	numbers := map[string]int{
		"side": o.Side, "tablas_each": o.TablasEach, "pace": o.Pace, "places": o.Places,
		"penalty": o.Penalty, "tie_ms": o.TieMS, "race_ms": o.RaceMS, "evening_round": o.EveningRound,
	}
	words := map[string]string{"prizes": string(o.Prizes), "ties": string(o.Ties), "claims": string(o.Claims), "beans": string(o.Beans)}
	if err := library.CheckOptions(optionGuide(), numbers, words); err != nil {
		return err
	}
	if o.Voice != "" && !isLanguageTag(o.Voice) {
		return game.RefuseOption("voice", "voice is a language tag such as es-MX or fr, not %.40q", o.Voice)
	}
	for _, check := range []func() error{o.Deck.Validate, o.validateTablas, o.validatePatternNames, o.validateEvening} {
		if err := check(); err != nil {
			return err
		}
	}
	return o.validateClues()
}

func (o *Options) grid() grid { return grid{side: o.Side, free: o.Free} }

func (o *Options) validateTablas() error {
	if err := o.grid().validate(); err != nil {
		return err
	}
	if len(o.TablasBySeat) > maxSeats || slices.ContainsFunc(o.TablasBySeat, func(n int) bool { return n < 0 || n > maxTablas }) {
		return game.RefuseOption("tablas_by_seat", "tablas_by_seat is a list of up to %d numbers, each from 0 to %d", maxSeats, maxTablas)
	}
	return o.grid().checkDeck(len(o.Deck), 1)
}

func (o *Options) validateClues() error {
	if !o.Clues && o.Beans == BeansEarned {
		return game.RefuseOption("beans", "beans are earned by answering clues: switch clues on, or set beans to required")
	}
	if !o.Clues {
		return nil
	}
	if o.Pace != 0 {
		return game.RefuseOption("clues", "clues needs pace 0, because the host reveals each card")
	}
	if i := slices.IndexFunc(o.Deck, func(c Card) bool { return strings.TrimSpace(c.Clue) == "" }); i >= 0 {
		return game.RefuseOption("clues", "clues needs a clue on every card, and card %d (%s) has none: give it one, or switch clues off", i+1, o.Deck[i].Name)
	}
	return nil
}

func adjust(o *Options, given func(key string) bool) {
	if o.Side != 4 && !given("patterns") {
		o.Patterns = slices.DeleteFunc(slices.Clone(o.Patterns), func(p Pattern) bool { return p == Center })
	}
	if len(o.Evening) > 0 && !given("evening_round") {
		o.EveningRound = 1
	}
	o.spellRound()
	if o.Beans == BeansEarned && !given("clues") {
		o.Clues = true
	}
	if o.Clues && !given("pace") {
		o.Pace = 0
	}
}

// redact takes the clues off the cards when finding the card is the game.
func redact(o *Options) {
	if !o.Clues {
		return
	}
	o.Deck = slices.Clone(o.Deck)
	for i := range o.Deck {
		o.Deck[i].Clue = ""
	}
}

func seatRange(o Options) (least, most int) {
	if o.Paper != "" {
		return 0, maxSeats
	}
	return 1, maxSeats
}
