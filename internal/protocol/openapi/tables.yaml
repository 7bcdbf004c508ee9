# What the Go structs cannot say. docs/clients.md explains the x-go keys.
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

components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: From opening a table or taking a seat. }

  parameters:
    Code: { name: code, in: path, required: true, schema: { type: string }, description: "The table's code, in any letter case." }
    Seat: { name: seat, in: query, schema: { type: integer }, description: Which of the token's seats. By default its first. }

  schemas:
    ID: { x-go: internal/protocol.ID, type: [string, number] }
    Entropy: { x-go: internal/protocol.Entropy, maxLength: 128 }
    Opening: { x-go: internal/protocol.Opening }
    Opened: { x-go: internal/protocol.Opened }
    Joining: { x-go: internal/protocol.Joining, properties: { bot: { $ref: "#/components/schemas/Level" } } }
    Joined: { x-go: internal/protocol.Joined }
    Hello: { x-go: internal/protocol.Hello }
    Shout: { x-go: internal/engine/record.Shout, required: [seat, move] }
    Start: { x-go: internal/protocol.Request, x-go-only: [entropy], description: Starts a round. }

    Move:
      x-go: internal/protocol.Request
      x-go-only: [id, seat, move, after, during, race, ms]
      description: A move or a shout.
      required: [move]
      properties:
        race: { type: [integer, "null"] }

    ControlName: { x-go: internal/protocol.Control, x-go-inline: true }
    Control:
      x-go: internal/protocol.Request
      x-go-without: [after, during, ms]
      description: A request that runs the table.
      required: [control]
      properties:
        timer: { minimum: 0, maximum: 3600 }
        stand_in: { minimum: 0, maximum: 3600 }
        pace: { minimum: 0, maximum: 600 }
        speed: { minimum: 10, maximum: 10000 }

    ClientMessage:
      anyOf:
        - { $ref: "#/components/schemas/Move" }
        - { $ref: "#/components/schemas/Control" }

    # This and Event have no type, so that the schemas built on them can add keys.
    TableKeys:
      x-go: internal/protocol.Snapshot
      x-go-without: [ticket]
      description: The keys that snapshots and updates share.
      type: null
      required: null

    Event: { x-go: internal/protocol.Event, title: AnyEvent, type: null }
    HeldSeat: { x-go: internal/protocol.Held }

    # The generator lists the events, requires every key of a whole table, and adds each game's part to it.
    TableEvent:
      description: The events that any game may have.

    WholeTable:
      description: The view, private part and events of a game that was added to the program are not described.
      allOf: [{ $ref: "#/components/schemas/TableKeys" }]

    Snapshot:
      x-go: internal/protocol.Snapshot
      x-go-only: [ticket]
      allOf: [{ $ref: "#/components/schemas/WholeTable" }]
      required: null

    ServerMessage:
      oneOf:
        - $ref: "#/components/schemas/SnapshotMessage"
        - $ref: "#/components/schemas/UpdateMessage"
        - $ref: "#/components/schemas/AckMessage"
        - $ref: "#/components/schemas/ErrorMessage"
        - $ref: "#/components/schemas/ReactionsMessage"

    SnapshotMessage:
      description: Replaces all that the client had. It comes first, and may come again at any time.
      type: object
      allOf: [{ $ref: "#/components/schemas/WholeTable" }]
      required: [type]
      properties:
        type: { const: snapshot }

    UpdateMessage:
      description: Only the keys that changed. Each replaces its old value, except that events holds only the new ones and players only the changed ones. The schema of each game's table describes updates too.
      type: object
      allOf: [{ $ref: "#/components/schemas/TableKeys" }]
      required: [type]
      properties:
        type: { const: update }
        departed:
          description: Only for a client that asked for departures. The ids of players to take out of the list, before players is applied. Those after them move up a seat.
          type: array
          items: { type: integer }

    ReactionsMessage:
      x-go: internal/protocol.Reactions
      properties:
        type: { const: reactions }

    Reacted: { x-go: internal/protocol.Reacted }
    Reaction: { x-go: internal/protocol.Reaction }

    AckMessage:
      x-go: internal/protocol.Ack
      properties:
        type: { const: ack }
        id: { oneOf: [{ $ref: "#/components/schemas/ID" }, { type: "null" }] }

    ErrorMessage:
      x-go: internal/protocol.ErrorMessage
      properties:
        type: { const: error }
        id: { oneOf: [{ $ref: "#/components/schemas/ID" }, { type: "null" }] }
