# A live connection for a network that passes no WebSocket.
paths:
  /api/v1/tables/{code}/stream:
    get:
      operationId: stream
      tags: [tables]
      summary: Follow the table by server-sent events
      security: [{}, { token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - $ref: "#/components/parameters/Seat"
        - $ref: "#/components/parameters/Text"
        - $ref: "#/components/parameters/Reactions"
        - $ref: "#/components/parameters/Departures"
        - name: pings
          in: query
          allowEmptyValue: true
          schema: { type: string }
          description: 'If present, the comment "connection ID" comes first, and each comment "ping" must be answered at /send.'
      responses:
        "200":
          description: Each data line is a ServerMessage, a snapshot first.
          content: { text/event-stream: {} }

  /api/v1/tables/{code}/poll:
    post:
      operationId: poll
      tags: [tables]
      summary: Follow the table by long polling
      security: [{}, { token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - $ref: "#/components/parameters/Seat"
        - $ref: "#/components/parameters/Text"
        - $ref: "#/components/parameters/Reactions"
        - $ref: "#/components/parameters/Departures"
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Poll" } } }
      responses:
        "200":
          description: The next messages, as soon as there are any, or a ping.
          content: { application/json: { schema: { $ref: "#/components/schemas/Polled" } } }

  /api/v1/tables/{code}/send:
    post:
      operationId: send
      tags: [tables]
      summary: Send a message or a pong beside a stream or polls
      security: [{}, { token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Envelope" } } }
      responses:
        "200":
          description: It has arrived. A message's ack or error comes with the connection's other messages.
          content: { application/json: {} }

components:
  parameters:
    Text:
      name: text
      in: query
      allowEmptyValue: true
      schema: { type: string }
      description: If present, the events of updates have their English wording too.
    Reactions:
      name: reactions
      in: query
      allowEmptyValue: true
      schema: { type: string }
      description: If present, the messages of that type are sent too.
    Departures:
      name: departures
      in: query
      allowEmptyValue: true
      schema: { type: string }
      description: If present, an update with the key departed is sent, and no snapshot, when a player's seat is taken away.

  schemas:
    Poll: { x-go: internal/protocol.Poll }
    Polled:
      x-go: internal/protocol.Polled
      properties: { messages: { items: { $ref: "#/components/schemas/ServerMessage" } } }
    Envelope:
      x-go: internal/protocol.Envelope
      properties: { message: { $ref: "#/components/schemas/ClientMessage" } }
