# What the Go structs cannot say. docs/clients.md explains the x-go keys.
paths:
  /api/v1/games/loteria/deck:
    get:
      operationId: getDeck
      tags: [loteria]
      summary: Get the built-in deck
      responses:
        "200":
          description: The deck.
          content: { application/json: { schema: { $ref: "#/components/schemas/LoteriaDeck" } } }
    post:
      operationId: readDeck
      tags: [loteria]
      summary: Read a deck from text, CSV, JSON or a workbook
      parameters:
        - name: choices
          in: query
          description: A JSON object that overrules guesses, as docs/reference/decks.md describes. With it a list may have 5,000 cards, and a refused file is answered with its reading and a refusal.
          schema: { type: string }
      requestBody:
        content: { application/octet-stream: {} }
      responses:
        "200":
          description: The deck.
          content: { application/json: { schema: { $ref: "#/components/schemas/LoteriaDeckFile" } } }

  /api/v1/games/loteria/deck.xlsx:
    post:
      operationId: writeDeck
      tags: [loteria]
      summary: Write a list of cards as a workbook
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/LoteriaWorkbookRequest" } } }
      responses:
        "200":
          description: A row for each card, with every cell as text.
          content: { application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} }

  /api/v1/games/loteria/length:
    post:
      operationId: estimateRounds
      tags: [loteria]
      summary: Estimate how many cards each round takes
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/LoteriaLengthRequest" } } }
      responses:
        "200":
          description: The estimates.
          content: { application/json: { schema: { $ref: "#/components/schemas/LoteriaLengths" } } }

  /api/v1/games/loteria/set:
    get:
      operationId: describeSet
      tags: [loteria]
      summary: Say what a printed set's code stands for
      parameters:
        - { name: code, in: query, required: true, schema: { type: string } }
      responses:
        "200":
          description: The set.
          content: { application/json: { schema: { $ref: "#/components/schemas/LoteriaSet" } } }
    post:
      operationId: matchSet
      tags: [loteria]
      summary: Say whether a set was printed from a deck
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/LoteriaMatchRequest" } } }
      responses:
        "200":
          description: What the code tells.
          content: { application/json: { schema: { $ref: "#/components/schemas/LoteriaDeckMatch" } } }

  /api/v1/games/loteria/print:
    post:
      operationId: printTablas
      tags: [loteria]
      summary: Print a set of tablas
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/LoteriaPrintRequest" } } }
      responses:
        "200":
          description: The tablas.
          content: { application/pdf: {} }
          headers:
            Loteria-Set: { description: The set's code., schema: { type: string } }

components:
  schemas:
    LoteriaPrivate: { x-go: games/loteria.player, description: What one seat alone may see. Cards are given by their numbers. }
    LoteriaPattern: { x-go: games/loteria.Pattern }
    LoteriaPaper: { x-go: games/loteria.PaperView }
    LoteriaPaperTabla: { x-go: games/loteria.Checked }
    LoteriaFailedClaim: { x-go-events: [false_claim, late_claim] }
    LoteriaCalling: { x-go-events: [stopped, continued, finished] }
    LoteriaAnswer: { x-go: games/loteria.answerView }
    LoteriaHostView: { x-go: games/loteria.hostView }
    LoteriaReport: { x-go: games/loteria.Report }
    # Clients of the first release find the cards by this path.
    LoteriaTable: { properties: { setup: { properties: { options: { properties: { deck: { items: { $ref: "#/components/schemas/LoteriaCard" } } } } } } } }

    LoteriaDeckFile: { x-go: internal/builtin/decks/deckfile.File }
    LoteriaReading: { x-go: internal/builtin/decks/deckfile.Reading }
    LoteriaFileCard: { x-go: internal/builtin/decks/deckfile.Card }

    LoteriaWorkbookRequest: { x-go: internal/builtin/loteria/tools.workbookRequest, x-go-request: true }
    LoteriaLengthRequest: { x-go: internal/builtin/loteria/tools.lengthRequest, x-go-request: true }
    LoteriaLengths: { x-go: internal/builtin/loteria/tools.lengths }

    LoteriaDeckMatch: { x-go: internal/builtin/loteria/tools.deckMatch }
    LoteriaMatchRequest: { x-go: internal/builtin/loteria/tools.matchRequest, x-go-request: true }

    LoteriaPrintRequest:
      x-go: internal/builtin/loteria/tools.printRequest
      x-go-request: true
      description: Asks for a set of tablas as a PDF. By default they are 30, from the built-in deck, with the caller's pages.
      properties:
        side: { minimum: 3, maximum: 5 }
        paper: { enum: [a4, letter] }
        language: { enum: [en, es, fr] }

    LoteriaDeck:
      type: object
      required: [cards]
      properties:
        cards: { type: array, items: { $ref: "#/components/schemas/LoteriaCard" } }

    LoteriaSet:
      type: object
      required: [set, cards, side, count]
      properties:
        set: { type: string, description: "Its code." }
        cards: { type: integer, description: "The size of its deck." }
        side: { type: integer, minimum: 3, maximum: 5 }
        free: { type: boolean, description: "Whether the middle cell is free." }
        count: { type: integer }
