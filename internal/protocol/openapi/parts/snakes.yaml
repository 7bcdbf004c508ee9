paths:
  /api/v1/games/snakes/read:
    post:
      operationId: readBoard
      tags: [snakes]
      summary: Read a board from JSON, text, CSV or a workbook
      parameters:
        - { name: size, in: query, schema: { type: integer }, description: "The last square, for a file that does not say." }
      requestBody:
        content: { application/octet-stream: {} }
      responses:
        "200":
          description: The board.
          content: { application/json: { schema: { $ref: "#/components/schemas/SnakesBoardFile" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/games/snakes/analyze:
    post:
      operationId: analyzeBoard
      tags: [snakes]
      summary: Work out a board's exact odds
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/SnakesAnalyzeRequest" } } }
      responses:
        "200":
          description: The odds, in turns of one pawn.
          content: { application/json: { schema: { $ref: "#/components/schemas/SnakesAnalysis" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/games/snakes/generate:
    post:
      operationId: generateBoard
      tags: [snakes]
      summary: Design a board
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/SnakesGenerateRequest" } } }
      responses:
        "200":
          description: The board.
          content: { application/json: { schema: { $ref: "#/components/schemas/SnakesGenerated" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/games/snakes/print:
    post:
      operationId: printBoard
      tags: [snakes]
      summary: Print a board
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/SnakesPrintRequest" } } }
      responses:
        "200":
          description: The board.
          content: { application/pdf: {} }
        default: { $ref: "#/components/responses/Refused" }

components:
  schemas:
    SnakesView:
      description: The board is in setup.options, and the pawns' squares are the scores.
      type: object
      required: [dice]
      properties:
        dice: { type: integer, description: "How many dice the next roll throws. 0 once the game is over." }
        sixes: { type: integer, description: "How many sixes have earned another roll in this turn." }
        finished: { type: array, items: { type: integer }, description: "The seats on the last square, in order of arrival." }

    SnakesTable:
      description: What a snapshot or an update holds at a table of this game.
      properties:
        view: { oneOf: [{ $ref: "#/components/schemas/SnakesView" }, { type: "null" }] }
        private: { const: null }
        events: { type: array, items: { $ref: "#/components/schemas/SnakesEvent" } }
        held: { items: { properties: { private: { const: null } } } }
        setup: { properties: { options: { properties: { board: { $ref: "#/components/schemas/SnakesBoard" } } } } }

    SnakesEvent:
      oneOf:
        - $ref: "#/components/schemas/TableEvent"
        - $ref: "#/components/schemas/SnakesRoll"
        - $ref: "#/components/schemas/SnakesWin"

    SnakesRoll:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat, dice, from, to]
      properties:
        type: { const: roll }
        seat: { type: integer }
        dice: { type: array, items: { type: integer } }
        from: { type: integer }
        to: { type: integer }
        via: { type: array, items: { type: integer }, description: "The squares on which the pawn took a jump." }
        bounced: { type: boolean, description: "It walked to the last square and back." }
        stayed: { type: string, enum: [finish, enter], description: "It did not move: the roll was too high, or no six." }
        cancelled: { type: boolean, description: "A third six sent it straight back." }
        captured: { type: array, items: { type: integer }, description: "The seats sent back to the start." }
        again: { type: boolean, description: "The roll earned another." }

    SnakesWin:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seat]
      properties:
        type: { const: win }
        seat: { type: integer }

    SnakesBoard:
      type: object
      required: [size, columns, first, jumps]
      properties:
        size: { type: integer, minimum: 2, maximum: 10000, description: "The last square." }
        columns: { type: integer }
        first: { type: integer, minimum: 0, maximum: 1, description: "The first drawn square." }
        jumps: { type: array, items: { type: array, items: { type: integer } }, description: "Each is [from, to]." }

    SnakesBoardFile:
      type: object
      required: [board, warnings]
      properties:
        board: { $ref: "#/components/schemas/SnakesBoard" }
        warnings: { type: array, items: { $ref: "#/components/schemas/FileWarning" } }

    SnakesAnalyzeRequest:
      type: object
      properties:
        options: { $ref: "#/components/schemas/Options" }
        seats: { type: integer, description: "2 by default." }

    SnakesGenerateRequest:
      type: object
      properties:
        options: { $ref: "#/components/schemas/Options", description: "Their board gives the measures." }
        snakes: { type: integer, description: "By default one for 14 squares, and at most 250." }
        ladders: { type: integer, description: "By default as for snakes." }
        mean: { type: [number, "null"], description: "The mean number of turns to aim for." }
        seed: { type: integer, description: "Random by default." }

    SnakesGenerated:
      type: object
      required: [board]
      properties:
        board: { $ref: "#/components/schemas/SnakesBoard" }

    SnakesPrintRequest:
      type: object
      properties:
        options: { $ref: "#/components/schemas/Options" }
        title: { type: string }
        paper: { type: string, enum: [a4, letter] }

    SnakesAnalysis:
      description: A figure is null if it could not be worked out in time.
      type: object
      required: [mean, stddev, median, mode, min, wins, percentiles, route, jumps, visits, histogram, unlisted, cut_off]
      properties:
        mean: { type: number }
        stddev: { type: number }
        median: { type: [number, "null"] }
        mode: { type: [integer, "null"] }
        min: { type: integer }
        wins: { type: array, items: { type: number }, description: "Each seat's chance to finish first." }
        percentiles: { $ref: "#/components/schemas/SnakesPercentiles" }
        route: { type: array, items: { $ref: "#/components/schemas/SnakesTurn" }, description: "A shortest game." }
        jumps: { type: array, items: { $ref: "#/components/schemas/SnakesJumpEffect" } }
        visits: { type: array, items: { type: number }, description: "By square, the mean visits in a game." }
        histogram: { oneOf: [{ type: array, items: { $ref: "#/components/schemas/SnakesBar" } }, { type: "null" }] }
        unlisted: { type: number, description: "The chance of a game longer than those worked out." }
        cut_off: { type: boolean }
        note: { type: string }

    SnakesPercentiles:
      description: By percent, the turn by which that share of games is over.
      type: object
      additionalProperties: { type: [number, "null"] }

    SnakesTurn:
      type: object
      required: [rolls, to]
      properties:
        rolls: { type: array, items: { type: integer } }
        to: { type: integer }

    SnakesJumpEffect:
      type: object
      required: [from, to, taken, each, adds]
      properties:
        from: { type: integer }
        to: { type: integer }
        taken: { type: number, description: "Times a game." }
        each: { type: [number, "null"], description: "Turns that it costs each time." }
        adds: { type: [number, "null"], description: "Turns that it adds to the mean." }

    SnakesBar:
      description: The chance of finishing within a range of turns.
      type: object
      required: [from, to, chance]
      properties:
        from: { type: number }
        to: { type: number }
        chance: { type: number }
