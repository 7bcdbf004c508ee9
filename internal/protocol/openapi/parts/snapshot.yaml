components:
  schemas:
    TableKeys:
      description: The keys that snapshots and updates share.
      properties:
        code: { type: string }
        game: { type: string }
        phase: { type: string, enum: [lobby, playing, over] }
        round: { type: integer, description: "How many games have been started at this table." }
        setup: { $ref: "#/components/schemas/Setup" }
        seq: { type: integer, description: "Grows with each stored public change." }
        players: { type: array, items: { $ref: "#/components/schemas/Player" } }
        settings: { $ref: "#/components/schemas/Settings" }
        host_online: { type: boolean }
        seat: { type: [integer, "null"] }
        moves: { type: array, items: { type: string }, description: "What this seat may do now, shouts and the host's moves included." }
        private: { description: "What this seat alone may see, or null. It depends on the game." }
        held: { type: array, items: { $ref: "#/components/schemas/HeldSeat" }, description: "Each seat of a token that holds several. Otherwise empty." }
        host: { type: boolean, description: "Whether this token is the host's." }
        waiting: { type: array, items: { type: integer }, description: "The seats that the game waits for. Empty in a race." }
        race: { type: [integer, "null"], description: "The open race's number." }
        deadline_ms: { type: [integer, "null"], description: "The time left of the race, the game's deadline or the turn timer." }
        hold: { oneOf: [{ $ref: "#/components/schemas/Hold" }, { type: "null" }] }
        scores: { type: array, items: { type: integer }, description: "By seat." }
        ranks: { type: array, items: { type: integer }, description: "By seat, 1 being best. Empty until the game is over, and if it was abandoned." }
        winners: { type: array, items: { type: integer }, description: "Seats." }
        lines: { type: integer, description: "How many lines undo can take back." }
        view: { description: "What everybody may see. It depends on the game, and is null in the lobby." }
        events: { type: array, items: { $ref: "#/components/schemas/Event" }, description: "The last 40, oldest first." }
        fault: { type: [string, "null"], description: "A message, if the rules crashed." }

    WholeTable:
      description: The view, private part and events of a game that was added to the program are not described.
      required: [code, game, phase, round, setup, seq, players, settings, host_online, seat, moves, private, held, host, waiting, race,
        deadline_ms, hold, scores, ranks, winners, lines, view, events, fault]
      allOf:
        - $ref: "#/components/schemas/TableKeys"
        - if: { required: [game], properties: { game: { const: snakes } } }
          then: { $ref: "#/components/schemas/SnakesTable" }
        - if: { required: [game], properties: { game: { const: loteria } } }
          then: { $ref: "#/components/schemas/LoteriaTable" }
        - if: { required: [game], properties: { game: { const: chouette } } }
          then: { $ref: "#/components/schemas/ChouetteTable" }
        - if: { required: [game], properties: { game: { const: climb } } }
          then: { $ref: "#/components/schemas/ClimbTable" }

    Snapshot:
      type: object
      allOf: [{ $ref: "#/components/schemas/WholeTable" }]
      properties:
        ticket: { type: string, description: "In answer to the control reseat." }

    Setup:
      type: object
      required: [options, given, min_seats, max_seats, joinable, commitment]
      properties:
        options: { $ref: "#/components/schemas/Options", description: "All spelled out, but for secrets." }
        given: { type: array, items: { type: string }, description: "The keys that the host set." }
        min_seats: { type: integer }
        max_seats: { type: integer }
        joinable: { type: boolean, description: "Whether late players get a seat." }
        commitment: { type: string, description: "The SHA-256 of the seed, in hex." }
        seed: { type: string, description: "Once the game is over." }
        next_commitment: { type: string, description: "Once the game is over, that of the next round." }

    Player:
      type: object
      required: [seat, name, id, wins]
      properties:
        seat: { type: integer }
        name: { type: string }
        id: { type: integer, description: "Stays while seats rotate." }
        wins: { type: integer, description: "The evening's tally." }
        bot: { $ref: "#/components/schemas/Level" }
        host: { type: boolean }
        online: { type: boolean }
        offline: { type: boolean, description: "A person with no device." }
        stand_in: { type: boolean, description: "A bot plays the seat." }
        removed: { type: boolean }
        fresh: { type: boolean, description: "Nothing is to be carried into the next round." }

    Settings:
      type: object
      required: [locked, paused, scorekeeper, timer, stand_in, pace, speed]
      properties:
        locked: { type: boolean }
        paused: { type: boolean }
        scorekeeper: { type: boolean }
        timer: { type: integer, description: "Seconds a turn, or 0." }
        stand_in: { type: integer, description: "Seconds before a bot plays for somebody absent, or 0 for never." }
        pace: { type: integer, description: "Seconds, or 0 for the game's own." }
        speed: { type: integer, description: "Of bots, in percent." }

    HeldSeat:
      type: object
      required: [seat, moves, private]
      properties:
        seat: { type: integer }
        moves: { type: array, items: { type: string } }
        private: { description: "As the snapshot's private." }

    Hold:
      description: A seat holds the next move up.
      type: object
      required: [seat, ms]
      properties:
        seat: { type: integer }
        ms: { type: integer }

    ServerMessage:
      oneOf:
        - $ref: "#/components/schemas/SnapshotMessage"
        - $ref: "#/components/schemas/UpdateMessage"
        - $ref: "#/components/schemas/AckMessage"
        - $ref: "#/components/schemas/ErrorMessage"

    SnapshotMessage:
      description: Replaces all that the client had. It comes first, and may come again at any time.
      type: object
      allOf: [{ $ref: "#/components/schemas/WholeTable" }]
      required: [type]
      properties:
        type: { const: snapshot }

    UpdateMessage:
      description: Only the keys that changed. Each replaces its old value, except that events holds only the new ones and players only the changed ones. SnakesTable and its like describe updates too.
      type: object
      allOf: [{ $ref: "#/components/schemas/TableKeys" }]
      required: [type]
      properties:
        type: { const: update }

    AckMessage:
      description: The request succeeded. The update that it caused came before.
      type: object
      required: [type, id]
      properties:
        type: { const: ack }
        id: { oneOf: [{ $ref: "#/components/schemas/ID" }, { type: "null" }] }
        ticket: { type: string, description: "In answer to the control reseat." }

    ErrorMessage:
      description: A refusal. With no id key it refuses the connection, which then closes.
      type: object
      required: [type, code, message]
      properties:
        type: { const: error }
        id: { oneOf: [{ $ref: "#/components/schemas/ID" }, { type: "null" }] }
        code: { type: string }
        message: { type: string }
        details: { description: "As in Refusal." }

    Event:
      description: Something that happened. Its other keys depend on its type.
      required: [type, seq]
      properties:
        type: { type: string }
        seq: { type: integer }
        text: { type: string, description: "In English. Updates have it only if the Hello asked." }

    TableEvent:
      description: The events that any game may have.
      oneOf:
        - $ref: "#/components/schemas/TableSay"
        - $ref: "#/components/schemas/TableMoved"
        - $ref: "#/components/schemas/TablePlayerNews"
        - $ref: "#/components/schemas/TableNews"
        - $ref: "#/components/schemas/TableUndo"

    TableSay:
      description: What a game of somebody's own tells in words alone.
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat, words]
      properties:
        type: { const: say }
        seat: { type: integer, description: "Negative for nobody." }
        words: { type: string }

    TableMoved:
      description: A move that announced nothing.
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat]
      properties:
        type: { const: moved }
        seat: { type: integer }

    TablePlayerNews:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, name]
      properties:
        type: { type: string, enum: [table.joined, table.removed, table.host, table.reseated, table.stand_in, table.back] }
        name: { type: string }

    TableNews:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type]
      properties:
        type: { type: string, enum: [table.started, table.over, table.abandoned, table.paused, table.resumed] }

    TableUndo:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, lines]
      properties:
        type: { const: table.undo }
        lines: { type: integer }
