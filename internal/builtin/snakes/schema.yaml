# What the Go structs cannot say. docs/clients.md explains the x-go keys.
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

  /api/v1/games/snakes/chances:
    post:
      operationId: getWinChances
      tags: [snakes]
      summary: Work out each player's chance of winning after each move of a record
      requestBody:
        content: { application/x-ndjson: {} }
      responses:
        "200":
          description: The chances.
          content: { application/json: { schema: { $ref: "#/components/schemas/SnakesChances" } } }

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

components:
  schemas:
    SnakesRoll: { x-go-events: [roll], properties: { stayed: { enum: [finish, enter] } } }
    SnakesOptions:
      properties:
        deck: { type: null, items: null, oneOf: [{ type: array, items: { $ref: "#/components/schemas/SnakesCard" } }, { type: "null" }] }
    SnakesAsk: { x-go: games/snakes.ask, x-go-events: [ask] }
    SnakesAnswer: { x-go: games/snakes.answer, x-go-events: [answer] }
    SnakesHostView: { x-go: games/snakes.hostView }
    SnakesJump: { x-go: games/snakes.Jump, x-go-inline: true, type: array, items: { type: integer }, minItems: 2, maxItems: 2 }
    # Clients of the first release find the board by this path.
    SnakesTable: { properties: { setup: { properties: { options: { properties: { board: { $ref: "#/components/schemas/SnakesBoard" } } } } } } }

    SnakesAnalyzeRequest:
      x-go: internal/builtin/snakes/tools.request
      x-go-request: true
      x-go-only: [options, seats, right]
      description: Asks for the odds of the options' board, for 2 seats by default.

    SnakesGenerateRequest:
      x-go: internal/builtin/snakes/tools.request
      x-go-request: true
      x-go-only: [options, snakes, ladders, mean, right, seed]
      description: >-
        Asks for a board with the measures of the options' board, and mean turns on average. By default it has a snake
        and a ladder for every 14 squares, at most 250 of each, and the seed is random.
      properties:
        mean: { type: [number, "null"] }

    SnakesPrintRequest:
      x-go: internal/builtin/snakes/tools.request
      x-go-request: true
      x-go-only: [options, title, paper, squares]
      description: Asks for the options' board as a PDF.
      properties:
        paper: { enum: [a4, letter] }
        squares: { enum: [both, names, pictures, clues] }

    SnakesAnalysis:
      x-go: internal/builtin/snakes/tools.analysis
      x-go-without: [distribution]
      properties:
        histogram: { oneOf: [{ type: array, items: { $ref: "#/components/schemas/SnakesBar" } }, { type: "null" }] }

    SnakesChances: { x-go: internal/builtin/snakes/tools.chances }
    SnakesPercentiles: { x-go: internal/builtin/snakes/tools.analysis.Percentiles }
    SnakesJumpEffect: { x-go: internal/builtin/snakes/odds.Effect }

    SnakesBoardFile:
      type: object
      required: [board, warnings]
      properties:
        board: { $ref: "#/components/schemas/SnakesBoard" }
        warnings: { type: array, items: { $ref: "#/components/schemas/FileWarning" } }

    SnakesGenerated:
      type: object
      required: [board]
      properties:
        board: { $ref: "#/components/schemas/SnakesBoard" }
