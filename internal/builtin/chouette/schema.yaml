# What the Go structs cannot say. docs/clients.md explains the x-go keys.
components:
  schemas:
    ChouetteDice: { x-go: games/chouette.Dice, items: { minimum: 0, maximum: 6 } }
    ChouetteCry: { x-go: games/chouette.Cry, enum: [caillou, grelotte, fruits, raitournelle, artichette, attrape, tichette] }
    ChouetteCombination:
      x-go: games/chouette.Combination
      enum: [neant, chouette, velute, chouette-velute, cul, suite, velute+suite, soufflette, artichette]
    ChouettePhase:
      x-go: games/chouette.Phase
      x-go-inline: true
      enum: [turn, attempt, reroll, race, duel, sirotage, bets, sirop, soufflette, over, doubles, verdier, cul, totals, bleu_rouge]

    ChouetteShout: { x-go: games/chouette.Heard }
    ChouetteSoufflette: { x-go: games/chouette.Dare }
    ChouetteQuestions: { x-go: games/chouette.Keeper.Questions }
    ChouetteDuelOpened: { x-go-events: [duel] }
    ChouetteWagered: { x-go-events: [challenge, civet] }
    ChouetteDared: { x-go-events: [soufflette] }
