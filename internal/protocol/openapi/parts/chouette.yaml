components:
  schemas:
    ChouetteView:
      description: During a race, nothing in it but the dice depends on what was thrown.
      type: object
      required: [phase, goal, turn, thrower, rolled, throws, players, wanted]
      properties:
        phase: { type: string, enum: [turn, attempt, reroll, race, duel, sirotage, bets, sirop, soufflette, over] }
        goal: { type: integer }
        turn: { type: integer, description: "Whose turn it is, even while another throws." }
        thrower: { type: integer }
        dice: { $ref: "#/components/schemas/ChouetteDice", description: "Absent before the first throw." }
        rolled: { type: array, items: { type: boolean }, description: "Which dice moved last." }
        throws: { type: integer }
        players: { type: array, items: { $ref: "#/components/schemas/ChouettePlayer" } }
        wanted: { type: integer, description: "How many dice a typed roll needs now." }
        challenge: { $ref: "#/components/schemas/ChouetteWager" }
        civet: { $ref: "#/components/schemas/ChouetteWager" }
        soufflette: { $ref: "#/components/schemas/ChouetteSoufflette" }
        duel: { $ref: "#/components/schemas/ChouetteDuel" }
        sirotage: { $ref: "#/components/schemas/ChouetteSirotage" }
        keeper: { $ref: "#/components/schemas/ChouetteKeeper", description: "Only under typed chance." }

    ChouetteDice:
      type: array
      items: { type: integer, minimum: 1, maximum: 6 }
      minItems: 3
      maxItems: 3

    ChouetteCombination:
      type: string
      enum: [neant, chouette, velute, chouette-velute, cul, suite, velute+suite, soufflette, artichette]

    ChouetteCry:
      type: string
      enum: [caillou, grelotte, fruits, raitournelle, artichette]

    ChouettePlayer:
      type: object
      required: [score]
      properties:
        score: { type: integer }
        out: { type: boolean }
        grelottine: { type: boolean }
        civet: { type: boolean }
        can_challenge: { type: boolean }
        bet: { type: string, description: "1 to 6 or none, once made on a sirotage." }
        die: { type: integer, minimum: 1, maximum: 6, description: "In a duel." }

    ChouetteWager:
      type: object
      required: [from, to, combination, stake]
      properties:
        from: { type: integer }
        to: { type: integer, description: "The seat that throws." }
        combination: { $ref: "#/components/schemas/ChouetteCombination" }
        stake: { type: integer }

    ChouetteSoufflette:
      type: object
      required: [from, to, left]
      properties:
        from: { type: integer }
        to: { type: integer }
        left: { type: integer, description: "Throws." }

    ChouetteDuel:
      type: object
      required: [seats, stake]
      properties:
        seats: { type: array, items: { type: integer } }
        stake: { type: integer }

    ChouetteSirotage:
      type: object
      required: [value, points, cul]
      properties:
        value: { type: integer, minimum: 1, maximum: 6 }
        points: { type: integer, description: "Banked, or lost on a failure." }
        cul: { type: integer, description: "Won on a success." }

    ChouetteKeeper:
      type: object
      required: [lines, ties]
      properties:
        lines: { type: integer, description: "How many lines undo the latest throw whole." }
        ties: { type: boolean, description: "Whether shouts can tie." }
        questions: { $ref: "#/components/schemas/ChouetteQuestions" }

    ChouetteQuestions:
      description: In a race, for each shout, all the throws that it fits.
      type: object
      propertyNames: { $ref: "#/components/schemas/ChouetteCry" }
      additionalProperties: { type: array, items: { $ref: "#/components/schemas/ChouetteDice" } }

    ChouetteShout:
      type: object
      required: [seat, shout, ms, fits]
      properties:
        seat: { type: integer }
        shout: { $ref: "#/components/schemas/ChouetteCry" }
        ms: { type: integer }
        fits: { type: boolean }

    ChouetteTable:
      description: What a snapshot or an update holds at a table of this game.
      properties:
        view: { oneOf: [{ $ref: "#/components/schemas/ChouetteView" }, { type: "null" }] }
        private: { const: null }
        events: { type: array, items: { $ref: "#/components/schemas/ChouetteEvent" } }
        held: { items: { properties: { private: { const: null } } } }

    ChouetteEvent:
      oneOf:
        - $ref: "#/components/schemas/TableEvent"
        - $ref: "#/components/schemas/ChouetteThrown"
        - $ref: "#/components/schemas/ChouetteRaced"
        - $ref: "#/components/schemas/ChouetteScored"
        - $ref: "#/components/schemas/ChouetteDuelOpened"
        - $ref: "#/components/schemas/ChouetteDuelDie"
        - $ref: "#/components/schemas/ChouetteWagered"
        - $ref: "#/components/schemas/ChouetteDared"
        - $ref: "#/components/schemas/ChouetteBet"
        - $ref: "#/components/schemas/ChouetteNoted"

    ChouetteThrown:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat, dice, rolled]
      properties:
        type: { const: throw }
        seat: { type: integer }
        dice: { $ref: "#/components/schemas/ChouetteDice" }
        rolled: { type: array, items: { type: boolean } }

    ChouetteRaced:
      description: A settled race. Its points follow as score events.
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat, dice, combination, shouts]
      properties:
        type: { const: race }
        seat: { type: integer, description: "The thrower." }
        dice: { $ref: "#/components/schemas/ChouetteDice" }
        combination: { $ref: "#/components/schemas/ChouetteCombination" }
        shouts: { type: array, items: { $ref: "#/components/schemas/ChouetteShout" }, description: "Fastest first." }

    ChouetteScored:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat, points, score, why]
      properties:
        type: { const: score }
        seat: { type: integer }
        points: { type: integer }
        score: { type: integer, description: "The new total." }
        why: { type: string, enum: [chouette, velute, cul, caillou, tie, suite, duel, bevue, challenge, sirotage, fruits, bet, civet, soufflette, artichette, adjust] }

    ChouetteDuelOpened:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seats, stake]
      properties:
        type: { const: duel }
        seats: { type: array, items: { type: integer } }
        stake: { type: integer }

    ChouetteDuelDie:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat, die]
      properties:
        type: { const: duel_die }
        seat: { type: integer }
        die: { type: integer, minimum: 1, maximum: 6 }

    ChouetteWagered:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, from, to, combination, stake]
      properties:
        type: { type: string, enum: [challenge, civet] }
        from: { type: integer }
        to: { type: integer }
        combination: { $ref: "#/components/schemas/ChouetteCombination" }
        stake: { type: integer }

    ChouetteDared:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, from, to, left]
      properties:
        type: { const: soufflette }
        from: { type: integer }
        to: { type: integer }
        left: { type: integer }

    ChouetteBet:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat, number]
      properties:
        type: { const: bet }
        seat: { type: integer }
        number: { type: integer, minimum: 0, maximum: 6, description: "0 for no bet." }

    ChouetteNoted:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat]
      properties:
        type: { type: string, enum: [grelottine, grelotting, civet_earned, sirote, decline, out] }
        seat: { type: integer }
