components:
  schemas:
    ClimbView:
      type: object
      required: [hand, goal, going_out, phase, turn, last, table, value, beaten, gone, seats, sheet, history]
      properties:
        hand: { type: integer, description: "Counts the deals, from 1." }
        goal: { type: integer }
        going_out: { type: string, enum: [any, lead] }
        phase: { type: string, enum: [turn, take, finished] }
        turn: { type: integer }
        last: { type: integer, description: "The seat that played last. Negative before a hand's first lead." }
        table: { type: array, items: { $ref: "#/components/schemas/ClimbCard" }, description: "The set to beat. Empty for a lead." }
        value: { type: integer }
        beaten: { type: array, items: { $ref: "#/components/schemas/ClimbCard" }, description: "The set from which a take is owed." }
        gone: { type: array, items: { $ref: "#/components/schemas/ClimbCard" }, description: "The cards that have left play in this hand." }
        seats: { type: array, items: { $ref: "#/components/schemas/ClimbSeat" } }
        sheet: { type: array, items: { type: array, items: { type: integer } }, description: "For each finished hand, each seat's points." }
        history: { type: array, items: { $ref: "#/components/schemas/ClimbStep" }, description: "This hand's moves, oldest first." }

    ClimbPrivate:
      type: object
      required: [hand]
      properties:
        hand: { type: array, items: { $ref: "#/components/schemas/ClimbCard" } }

    ClimbCard:
      description: A colour's first letter and a digit.
      type: string
      pattern: ^[roygbp][1-9]$

    ClimbSeat:
      type: object
      required: [cards, known, passed, score]
      properties:
        cards: { type: integer, description: "How many it holds." }
        known: { type: array, items: { $ref: "#/components/schemas/ClimbCard" }, description: "Those that it took and has not played since." }
        passed: { type: boolean, description: "On the set that is on the table." }
        score: { type: integer }

    ClimbStep:
      type: object
      required: [seat, move]
      properties:
        seat: { type: integer }
        move: { type: string }

    ClimbTable:
      description: What a snapshot or an update holds at a table of this game.
      properties:
        view: { oneOf: [{ $ref: "#/components/schemas/ClimbView" }, { type: "null" }] }
        private: { oneOf: [{ $ref: "#/components/schemas/ClimbPrivate" }, { type: "null" }] }
        events: { type: array, items: { $ref: "#/components/schemas/ClimbEvent" } }
        held: { items: { properties: { private: { oneOf: [{ $ref: "#/components/schemas/ClimbPrivate" }, { type: "null" }] } } } }

    ClimbEvent:
      oneOf:
        - $ref: "#/components/schemas/TableEvent"
        - $ref: "#/components/schemas/ClimbDeal"
        - $ref: "#/components/schemas/ClimbPlay"
        - $ref: "#/components/schemas/ClimbTake"
        - $ref: "#/components/schemas/ClimbPass"
        - $ref: "#/components/schemas/ClimbClear"
        - $ref: "#/components/schemas/ClimbOut"

    ClimbDeal:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, hand, seat]
      properties:
        type: { const: deal }
        hand: { type: integer }
        seat: { type: integer, description: "Who leads." }

    ClimbPlay:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat, cards, value, left]
      properties:
        type: { const: play }
        seat: { type: integer }
        cards: { type: array, items: { $ref: "#/components/schemas/ClimbCard" } }
        value: { type: integer }
        left: { type: integer, description: "Cards in hand before the take." }

    ClimbTake:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat, card]
      properties:
        type: { const: take }
        seat: { type: integer }
        card: { $ref: "#/components/schemas/ClimbCard" }

    ClimbPass:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat]
      properties:
        type: { const: pass }
        seat: { type: integer }

    ClimbClear:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat]
      properties:
        type: { const: clear }
        seat: { type: integer, description: "Who leads." }

    ClimbOut:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat, hand, cards, points, scores]
      properties:
        type: { const: out }
        seat: { type: integer }
        hand: { type: integer }
        cards: { type: array, items: { $ref: "#/components/schemas/ClimbCard" }, description: "The last play." }
        points: { type: array, items: { type: integer }, description: "By seat." }
        scores: { type: array, items: { type: integer }, description: "By seat." }
