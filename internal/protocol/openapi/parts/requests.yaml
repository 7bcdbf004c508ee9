paths:
  /api/v1/tables:
    post:
      operationId: openTable
      tags: [tables]
      summary: Open a table and become its host
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Opening" } } }
      responses:
        "201":
          description: It is open.
          content: { application/json: { schema: { $ref: "#/components/schemas/Opened" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/tables/{code}:
    get:
      operationId: getSnapshot
      tags: [tables]
      summary: See the table as a seat, or with no token as a spectator
      security: [{}, { token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - $ref: "#/components/parameters/Seat"
      responses:
        "200":
          description: The table.
          content: { application/json: { schema: { $ref: "#/components/schemas/Snapshot" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/tables/{code}/seats:
    post:
      operationId: join
      tags: [tables]
      summary: Take a seat, or as the host add a bot
      description: "With a token, the seat is added to that token's."
      security: [{}, { token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Joining" } } }
      responses:
        "201":
          description: The seat.
          content: { application/json: { schema: { $ref: "#/components/schemas/Joined" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/tables/{code}/start:
    post:
      operationId: start
      tags: [tables]
      summary: Start the game or the next round, as the host
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - $ref: "#/components/parameters/Seat"
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Start" } } }
      responses:
        "200":
          description: The table.
          content: { application/json: { schema: { $ref: "#/components/schemas/Snapshot" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/tables/{code}/moves:
    post:
      operationId: move
      tags: [tables]
      summary: Make a move or shout
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - $ref: "#/components/parameters/Seat"
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Move" } } }
      responses:
        "200":
          description: The table, once the move or the shout's race is stored.
          content: { application/json: { schema: { $ref: "#/components/schemas/Snapshot" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/tables/{code}/controls:
    post:
      operationId: control
      tags: [tables]
      summary: Run the table
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - $ref: "#/components/parameters/Seat"
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Control" } } }
      responses:
        "200":
          description: The table.
          content: { application/json: { schema: { $ref: "#/components/schemas/Snapshot" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/tables/{code}/record:
    get:
      operationId: getRecord
      tags: [tables]
      summary: Download the latest finished game
      parameters:
        - $ref: "#/components/parameters/Code"
      responses:
        "200":
          description: A header, and then a line for each thing that happened.
          content: { application/x-ndjson: {} }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/tables/{code}/live:
    get:
      operationId: connect
      tags: [tables]
      summary: Open a WebSocket
      description: "Each message is JSON text. Send a Hello and then any ClientMessage, of at most 4 KiB. The server sends ServerMessage."
      parameters:
        - $ref: "#/components/parameters/Code"
      responses:
        "101":
          description: The WebSocket is open.
          x-websocket:
            first: { $ref: "#/components/schemas/Hello" }
            client: { $ref: "#/components/schemas/ClientMessage" }
            server: { $ref: "#/components/schemas/ServerMessage" }
        default: { $ref: "#/components/responses/Refused" }

components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: From opening a table or taking a seat. }

  parameters:
    Code: { name: code, in: path, required: true, schema: { type: string }, description: "The table's code, in any letter case." }
    Seat: { name: seat, in: query, schema: { type: integer }, description: Which of the token's seats. By default its first. }

  schemas:
    ID:
      description: At most 64 bytes. A request that is sent again with its id succeeds without being applied again.
      type: [string, number]

    Entropy:
      description: Randomness to add to the game's chance, in printable ASCII.
      type: string
      maxLength: 128

    Opening:
      type: object
      required: [game]
      properties:
        game: { type: string }
        name: { type: string, description: "Takes seat 0. With none, the host has no seat." }
        options: { $ref: "#/components/schemas/Options" }
        scorekeeper: { type: boolean, description: "Typed chance and no clock. The host enters races and timeouts." }

    Opened:
      type: object
      required: [code, token, seat]
      properties:
        code: { type: string }
        token: { type: string }
        seat: { type: [integer, "null"] }

    Joining:
      description: One of name, bot and ticket is needed.
      type: object
      properties:
        id: { $ref: "#/components/schemas/ID", description: "Sent again with the same name, it gives the same token: make it random and keep it secret." }
        name: { type: string, description: "1 to 24 characters." }
        entropy: { $ref: "#/components/schemas/Entropy" }
        bot: { $ref: "#/components/schemas/Level", description: "From the host." }
        offline: { type: boolean, description: "From the host, with a name: a person with no device." }
        ticket: { type: string, description: "From the control reseat." }

    Joined:
      type: object
      required: [seat]
      properties:
        seat: { type: integer }
        token: { type: string, description: "A bot and an offline seat have none." }

    Start:
      type: object
      properties:
        entropy: { $ref: "#/components/schemas/Entropy" }

    Move:
      type: object
      required: [move]
      properties:
        move: { type: string, description: "Such as one of the snapshot's moves." }
        id: { $ref: "#/components/schemas/ID" }
        seat: { type: integer }
        after: { type: integer, description: "The seq that the sender saw. The move is stale if its seat has made a public move since." }
        race: { type: [integer, "null"], description: "For a shout, the race that it is meant for." }
        ms: { type: number, description: "For a shout, the time from showing the race to the tap. The server bounds it." }

    Control:
      type: object
      required: [control]
      properties:
        control: { type: string, enum: [start, setup, abandon, settings, pause, resume, remove, handover, takeover, reseat, leave, stand_in, back, fresh, hold, release, check, entropy, undo, race, timeout, ping] }
        id: { $ref: "#/components/schemas/ID" }
        seat: { type: integer, description: "For remove, handover, reseat and stand_in, the seat meant. Otherwise the sender's." }
        game: { type: string, description: "For setup." }
        options: { $ref: "#/components/schemas/Options", description: "For setup. They are merged over those given before, and null drops a key." }
        locked: { type: boolean, description: "For settings." }
        timer: { type: integer, minimum: 0, maximum: 3600, description: "For settings." }
        stand_in: { type: integer, minimum: 0, maximum: 3600, description: "For settings." }
        pace: { type: integer, minimum: 0, maximum: 600, description: "For settings." }
        speed: { type: integer, minimum: 10, maximum: 10000, description: "For settings." }
        "on": { type: boolean, description: "For fresh." }
        move: { type: string, description: "For check." }
        entropy: { $ref: "#/components/schemas/Entropy", description: "For entropy and start." }
        commitment: { type: string, description: "For entropy: the one that the sender saw." }
        lines: { type: integer, description: "For undo. 1 by default." }
        shouts: { type: array, items: { $ref: "#/components/schemas/Shout" }, description: "For race." }

    Shout:
      type: object
      required: [seat, move]
      properties:
        seat: { type: integer }
        move: { type: string }
        ms: { type: integer }

    Hello:
      description: A WebSocket's first message. With no token it watches.
      type: object
      properties:
        token: { type: string }
        seat: { type: integer }
        text: { type: boolean, description: "Asks for each event's text in updates too." }

    ClientMessage:
      anyOf:
        - { $ref: "#/components/schemas/Move" }
        - { $ref: "#/components/schemas/Control" }
