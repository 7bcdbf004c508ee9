package chouette

import "slices"

// View is the table as everybody sees it. During a race, nothing in it but the
// dice depends on what was thrown.
type View struct {
	Phase Phase `json:"phase"`
	Goal  int   `json:"goal"`
	// Turn is the seat whose turn it is, even while another throws.
	Turn int `json:"turn"`
	// Thrower threw the dice, or is about to in [PhaseAttempt].
	Thrower int `json:"thrower"`
	// Dice are zero before the first throw. Rolled marks those that moved last.
	Dice   Dice    `json:"dice,omitzero"`
	Rolled [3]bool `json:"rolled"`
	// Throws counts the throws so far, other than duel dice.
	Throws  int      `json:"throws"`
	Players []Player `json:"players"`
	// Wanted is how many dice the roll that is due has, or 0.
	Wanted int `json:"wanted"`

	// Each of these is zero unless it is under way.
	Challenge  Wager    `json:"challenge,omitzero"`
	Civet      Wager    `json:"civet,omitzero"`
	Soufflette Dare     `json:"soufflette,omitzero"`
	Duel       Duel     `json:"duel,omitzero"`
	Sirotage   Sirotage `json:"sirotage,omitzero"`

	// Catching says that the race is for the chouette that the thrower has banked.
	Catching bool `json:"catching,omitempty"`
	// Missed is what the dice make in [PhaseReroll], in place of what they had to.
	Missed *Combination `json:"missed,omitempty"`
	// Verdict is on the latest challenge or civet to be settled.
	Verdict Verdict `json:"verdict,omitzero"`

	// Keeper is only on tables with typed dice.
	Keeper *Keeper `json:"keeper,omitempty"`

	// What bots know from the rules and from watching the game.
	rules  *rulebook
	race   *raceKind
	target Combination
	riding Wager
}

// Player is one seat in a [View].
type Player struct {
	Score      int  `json:"score"`
	Out        bool `json:"out,omitempty"`
	Grelottine bool `json:"grelottine,omitempty"`
	Civet      bool `json:"civet,omitempty"`
	// CanChallenge says that the seat could challenge before the next turn's throw, as things stand.
	CanChallenge bool `json:"can_challenge,omitempty"`
	// Bet is "1" to "6" or "none", once made on the sirotage under way.
	Bet string `json:"bet,omitempty"`
	// Die is the seat's die in this round of a duel, once thrown.
	Die int `json:"die,omitempty"`
	// Verdier says that the seat has bet on the verdier under way.
	Verdier bool `json:"verdier,omitempty"`
	// Total is the sum that the seat has named in the bleu-rouge under way.
	Total int `json:"total,omitempty"`
}

// Keeper is what a scorekeeper's screen needs.
type Keeper struct {
	// Lines is how many lines of the record hold the latest throw, wager or correction.
	Lines int `json:"lines"`
	// Ties says whether shouts can tie.
	Ties bool `json:"ties"`
	// Questions gives, in a race, the throws on which each cry fits a seat other
	// than the thrower. It is the same whatever was thrown, so it hints at nothing.
	Questions map[Cry][]Dice `json:"questions,omitempty"`
	// Verdiers lists, before a turn's throw, the two dice that may be typed alone to open a verdier.
	Verdiers [][2]int `json:"verdiers,omitempty"`
}

// View returns the game as everybody sees it. Later moves do not change it.
func (g *Game) View() View { return *g.view() }

func (g *Game) view() *View {
	v := &View{
		Phase: g.phase, Goal: g.rules.Goal, Turn: g.turn, Thrower: g.thrower,
		Dice: g.dice, Rolled: g.rolled.flags(), Throws: g.tally.throws, Wanted: g.step().dice,
		Challenge: g.challenge, Verdict: g.verdict, Players: make([]Player, g.seats),
		rules: g.rules, race: g.race.kind, target: g.attempt.target, riding: g.riding(),
	}
	fit := g.challengers()
	for seat := range v.Players {
		v.Players[seat] = Player{
			Score: g.scores[seat], Out: !g.in.has(seat), Grelottine: g.grelottines.has(seat),
			CanChallenge: fit.has(seat) && fit.count() > 1,
		}
	}
	if g.phase == PhaseReroll {
		v.Missed = new(g.made)
	}
	if g.phase == PhaseDuel {
		v.Duel = Duel{Seats: slices.Collect(g.duel.seats.all), Stake: g.duel.stake}
		for _, seat := range v.Duel.Seats {
			v.Players[seat].Die = int(g.duel.dice[seat])
		}
	}
	if g.typed {
		v.Keeper = &Keeper{Lines: g.lines, Ties: !g.rules.kata(), Questions: g.questions()}
	}
	for _, r := range g.rules.optional {
		if r.show != nil {
			r.show(g, v)
		}
	}
	return v
}

func (g *Game) questions() map[Cry][]Dice {
	if g.phase != PhaseRace {
		return nil
	}
	questions := map[Cry][]Dice{}
	g.race.unseen.outcomes(g.dice, func(dice Dice) {
		if c := g.race.kind.contest(g.rules, dice); c.exists() {
			questions[c.ofOthers] = append(questions[c.ofOthers], dice)
		}
	})
	return questions
}
