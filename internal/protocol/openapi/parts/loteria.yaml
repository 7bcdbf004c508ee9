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
        default: { $ref: "#/components/responses/Refused" }
    post:
      operationId: readDeck
      tags: [loteria]
      summary: Read a deck from text, CSV, JSON or a workbook
      requestBody:
        content: { application/octet-stream: {} }
      responses:
        "200":
          description: The deck.
          content: { application/json: { schema: { $ref: "#/components/schemas/LoteriaDeckFile" } } }
        default: { $ref: "#/components/responses/Refused" }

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
        default: { $ref: "#/components/responses/Refused" }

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
        default: { $ref: "#/components/responses/Refused" }

components:
  schemas:
    LoteriaView:
      description: Card n is setup.options.deck[n-1]. Cells are numbered from 0, row by row.
      type: object
      required: [called, left, clue, riddle, prizes, paper]
      properties:
        called: { type: array, items: { type: integer }, description: "Oldest first." }
        left: { type: integer }
        clue: { type: string, description: "That of the last card or, in a riddle, of one not yet revealed." }
        riddle: { type: boolean }
        prizes: { type: array, items: { $ref: "#/components/schemas/LoteriaPrize" } }
        paper: { oneOf: [{ $ref: "#/components/schemas/LoteriaPaper" }, { type: "null" }], description: "Null unless a printed set plays." }

    LoteriaPrivate:
      type: object
      required: [tablas, beans, ready, out, won]
      properties:
        tablas: { type: array, items: { type: array, items: { type: integer } }, description: "Card numbers, row by row." }
        beans: { type: array, items: { type: integer }, description: "Card numbers." }
        ready: { type: boolean, description: "The beans make a pattern for a prize." }
        out: { type: integer, description: "The calls left to sit out." }
        won: { type: array, items: { type: integer }, description: "Indexes of prizes." }

    LoteriaPattern:
      description: A name, or a list of cells.
      oneOf:
        - { type: string, enum: [line, square, corners, center, full] }
        - { type: array, items: { type: integer } }

    LoteriaPrize:
      type: object
      required: [patterns, open, winners, wins]
      properties:
        patterns: { type: array, items: { $ref: "#/components/schemas/LoteriaPattern" }, description: "Any of them wins it." }
        open: { type: boolean }
        winners: { type: integer, description: "How many seats have it." }
        wins: { type: array, items: { $ref: "#/components/schemas/LoteriaWin" }, description: "The last four." }

    LoteriaWin:
      type: object
      required: [seat, call, tabla, pattern, cells]
      properties:
        seat: { type: integer }
        call: { type: integer, description: "How many cards had been called." }
        tabla: { type: array, items: { type: integer } }
        pattern: { $ref: "#/components/schemas/LoteriaPattern" }
        cells: { type: array, items: { type: integer } }
        paper: { type: integer, description: "A printed tabla's number." }

    LoteriaPaper:
      type: object
      required: [count, stopped, closing, checked]
      properties:
        count: { type: integer, description: "Printed tablas." }
        stopped: { type: boolean, description: "Somebody shouted." }
        closing: { type: boolean, description: "No prize is open, and the game ends unless somebody shouted." }
        checked: { oneOf: [{ $ref: "#/components/schemas/LoteriaPaperTabla" }, { type: "null" }] }

    LoteriaPaperTabla:
      description: The printed tabla on show.
      type: object
      required: [number, tabla, prizes, cells, seat]
      properties:
        number: { type: integer }
        tabla: { type: array, items: { type: integer } }
        prizes: { type: array, items: { type: integer }, description: "Indexes of those that it wins." }
        cells: { type: array, items: { type: integer } }
        seat: { type: [integer, "null"], description: "The seat that was given them." }

    LoteriaTable:
      description: What a snapshot or an update holds at a table of this game.
      properties:
        view: { oneOf: [{ $ref: "#/components/schemas/LoteriaView" }, { type: "null" }] }
        private: { oneOf: [{ $ref: "#/components/schemas/LoteriaPrivate" }, { type: "null" }] }
        events: { type: array, items: { $ref: "#/components/schemas/LoteriaEvent" } }
        held: { items: { properties: { private: { oneOf: [{ $ref: "#/components/schemas/LoteriaPrivate" }, { type: "null" }] } } } }
        setup: { properties: { options: { properties: { deck: { items: { $ref: "#/components/schemas/LoteriaCard" } } } } } }

    LoteriaEvent:
      oneOf:
        - $ref: "#/components/schemas/TableEvent"
        - $ref: "#/components/schemas/LoteriaCalled"
        - $ref: "#/components/schemas/LoteriaClue"
        - $ref: "#/components/schemas/LoteriaWon"
        - $ref: "#/components/schemas/LoteriaFailedClaim"
        - $ref: "#/components/schemas/LoteriaCalling"
        - $ref: "#/components/schemas/LoteriaChecked"

    LoteriaCalled:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, card, name, call]
      properties:
        type: { const: called }
        card: { type: integer }
        name: { type: string }
        call: { type: integer, description: "From 1." }

    LoteriaClue:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, clue]
      properties:
        type: { const: clue }
        clue: { type: string }

    LoteriaWon:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seats, prize, patterns]
      properties:
        type: { const: won }
        seats: { type: array, items: { type: integer } }
        prize: { type: integer }
        patterns: { type: array, items: { $ref: "#/components/schemas/LoteriaPattern" } }
        paper: { type: integer, description: "A printed tabla's number." }

    LoteriaFailedClaim:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, seats]
      properties:
        type: { type: string, enum: [false_claim, late_claim] }
        seats: { type: array, items: { type: integer } }

    LoteriaCalling:
      description: The calling stops for a claim on paper, or goes on.
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type]
      properties:
        type: { type: string, enum: [stopped, continued] }

    LoteriaChecked:
      type: object
      allOf: [{ $ref: "#/components/schemas/Event" }]
      required: [type, paper, wins]
      properties:
        type: { const: checked }
        paper: { type: integer }
        wins: { type: boolean }

    LoteriaCard:
      type: object
      required: [name]
      properties:
        name: { type: string }
        clue: { type: string }
        picture: { type: string, description: "A built-in picture's name, or an upload's id." }

    LoteriaDeck:
      type: object
      required: [cards]
      properties:
        cards: { type: array, items: { $ref: "#/components/schemas/LoteriaCard" } }

    LoteriaDeckFile:
      type: object
      required: [cards, warnings]
      properties:
        cards: { type: array, items: { $ref: "#/components/schemas/LoteriaFileCard" } }
        warnings: { type: array, items: { $ref: "#/components/schemas/FileWarning" } }

    LoteriaFileCard:
      type: object
      required: [name, line]
      properties:
        name: { type: string }
        clue: { type: string }
        picture: { type: string, description: "As the file has it." }
        line: { type: integer }

    FileWarning:
      description: A guess about a deck's or a board's file, which may be wrong.
      type: object
      required: [code, line, text, message]
      properties:
        code: { type: string, description: "left_out, column_left_out, sheet_left_out, size_replaced, maybe_title, maybe_date, numbers_removed or split. More may come." }
        sheet: { type: string }
        line: { type: integer, description: "0 for a whole sheet." }
        text: { type: string, description: "The start of what the file says there." }
        message: { type: string, description: "In English." }

    LoteriaSet:
      type: object
      required: [set, cards, side, count]
      properties:
        set: { type: string, description: "Its code." }
        cards: { type: integer, description: "The size of its deck." }
        side: { type: integer, minimum: 3, maximum: 4 }
        count: { type: integer }

    LoteriaPrintRequest:
      type: object
      properties:
        deck: { type: array, items: { $ref: "#/components/schemas/LoteriaCard" }, description: "By default the built-in one." }
        count: { type: integer, description: "30 by default." }
        side: { type: integer, minimum: 3, maximum: 4 }
        set: { type: string, description: "A code to print again. It fixes the side, and a larger count adds tablas." }
        title: { type: string }
        per_page: { type: integer }
        paper: { type: string, enum: [a4, letter] }
        ink_saving: { type: boolean }
        caller: { type: boolean, description: "Adds the checklist and the cards to cut out. True by default." }
        language: { type: string, enum: [en, es, fr] }
        font: { type: string, description: "A TrueType file, in base64." }
