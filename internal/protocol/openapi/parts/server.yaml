openapi: 3.1.0
info:
  title: Sobremesa
  version: "1"
  license: { name: MIT, identifier: MIT }
  description: >-
    Tables for turn-based and shouting games. Open a table, take seats, start, and send moves as text, over HTTP or a
    WebSocket. Seats are numbered from 0. Later versions may add keys and kinds of event, so ignore those that you do not know.
servers: [{ url: / }]
security: []
tags:
  - { name: tables, description: Playing at a table. }
  - { name: server, description: What this server offers. }
  - { name: snakes, description: Boards for Snakes and Ladders. }
  - { name: loteria, description: Decks and printed tablas for Lotería. }
  - { name: page, description: What a browser loads. }

paths:
  /api/v1/openapi.json:
    get:
      operationId: getOpenAPI
      tags: [server]
      summary: This document
      responses:
        "200":
          description: OpenAPI 3.1.
          content: { application/json: {} }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/games:
    get:
      operationId: listGames
      tags: [server]
      summary: List the games, with their presets and options
      responses:
        "200":
          description: The games.
          content: { application/json: { schema: { $ref: "#/components/schemas/Games" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/server:
    get:
      operationId: describeServer
      tags: [server]
      summary: Get the version and addresses
      responses:
        "200":
          description: The server.
          content: { application/json: { schema: { $ref: "#/components/schemas/Server" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/qr:
    get:
      operationId: drawQR
      tags: [server]
      summary: Draw a QR code
      parameters:
        - { name: text, in: query, required: true, schema: { type: string }, description: "1 to 500 bytes." }
      responses:
        "200":
          description: The code.
          content: { image/svg+xml: {} }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/pictures:
    post:
      operationId: uploadPicture
      tags: [server]
      summary: Upload a picture for a card
      requestBody:
        content: { image/png: {}, image/jpeg: {}, image/gif: {}, image/webp: {} }
      responses:
        "201":
          description: It is stored.
          content: { application/json: { schema: { $ref: "#/components/schemas/Uploaded" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/v1/pictures/{id}:
    get:
      operationId: getPicture
      tags: [server]
      summary: Get an uploaded picture
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: The picture, re-encoded.
          content: { image/png: {}, image/jpeg: {} }
        default: { $ref: "#/components/responses/Refused" }

  /healthz:
    get:
      operationId: checkHealth
      tags: [server]
      summary: Check that the store answers
      responses:
        "200":
          description: It does.
          content: { application/json: { schema: { $ref: "#/components/schemas/Health" } } }
        default: { $ref: "#/components/responses/Refused" }

  /metrics:
    get:
      operationId: getMetrics
      tags: [server]
      summary: Get Prometheus metrics, under --metrics
      responses:
        "200":
          description: The metrics.
          content: { text/plain: {} }
        default: { $ref: "#/components/responses/Refused" }

  /:
    get:
      operationId: getHome
      tags: [page]
      summary: The home page
      responses:
        "200":
          description: The page.
          content: { text/html: {} }
        default: { $ref: "#/components/responses/Refused" }

  /t/{code}:
    get:
      operationId: getTablePage
      tags: [page]
      summary: A table's link
      parameters:
        - $ref: "#/components/parameters/Code"
      responses:
        "200":
          description: The page.
          content: { text/html: {} }
        default: { $ref: "#/components/responses/Refused" }

  /tools/{game}/{tool}:
    get:
      operationId: getToolPage
      tags: [page]
      summary: A game's own tool
      parameters:
        - { name: game, in: path, required: true, schema: { type: string } }
        - { name: tool, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: The page.
          content: { text/html: {} }
        default: { $ref: "#/components/responses/Refused" }

  /assets/{file}:
    get:
      operationId: getAsset
      tags: [page]
      summary: A file of the page
      parameters:
        - { name: file, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: The file.
          content: { text/javascript: {}, text/css: {}, font/woff2: {}, image/svg+xml: {}, image/png: {}, image/webp: {} }
        default: { $ref: "#/components/responses/Refused" }

  /games/{game}/drawing.js:
    get:
      operationId: getDrawing
      tags: [page]
      summary: The drawing of a game that was added to the program
      parameters:
        - { name: game, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: A JavaScript module.
          content: { text/javascript: {} }
        default: { $ref: "#/components/responses/Refused" }

components:
  responses:
    Refused:
      description: >-
        400 for a request or a set-up that is wrong, 401 unauthorized, 403 not_host or bad_origin, 404 not_found,
        409 for what the table or the rules do not allow now, 413 too_large, 429 too_fast, 500 game_failed or
        table_damaged, 503 unavailable (nothing was stored, so send it again).
      headers:
        Retry-After: { description: "Seconds, with 429 and 503.", schema: { type: integer } }
      content: { application/json: { schema: { $ref: "#/components/schemas/Refused" } } }

  schemas:
    Refused:
      type: object
      required: [error]
      properties:
        error: { $ref: "#/components/schemas/Refusal" }

    Refusal:
      type: object
      required: [code, message]
      properties:
        code: { type: string, description: "Stable, such as not_your_turn. Each game adds its own." }
        message: { type: string, description: "English that a player can act on." }
        details: { description: "Facts for wording it in another language. They depend on the code." }

    Health:
      type: object
      required: [status]
      properties:
        status: { const: ok }

    Uploaded:
      type: object
      required: [picture]
      properties:
        picture: { type: string, description: "Its id." }

    Server:
      type: object
      required: [version, urls, public_url, dev]
      properties:
        version: { type: string }
        urls: { type: array, items: { type: string }, description: "Home-network addresses, best first. Only clients on that network are told them." }
        public_url: { type: string, description: "Empty if there is none." }
        dev: { type: boolean }

    Games:
      type: object
      required: [games]
      properties:
        games: { type: array, items: { $ref: "#/components/schemas/Game" } }

    Game:
      type: object
      required: [name, title, summary, revision, min_seats, max_seats, bots, drawing, presets, options]
      properties:
        name: { type: string }
        title: { type: string }
        summary: { type: string }
        revision: { type: integer }
        min_seats: { type: integer }
        max_seats: { type: integer }
        bots: { type: array, items: { $ref: "#/components/schemas/Level" } }
        drawing: { type: boolean, description: "Whether /games/{game}/drawing.js serves one." }
        presets: { type: array, items: { $ref: "#/components/schemas/Preset" }, description: "The first is the default." }
        options: { type: array, items: { $ref: "#/components/schemas/Option" } }

    Level:
      type: string
      enum: [easy, medium, hard, random]

    Preset:
      type: object
      required: [name, help, options]
      properties:
        name: { type: string }
        help: { type: string }
        options: { $ref: "#/components/schemas/Options" }

    Option:
      type: object
      required: [key, help, kind]
      properties:
        key: { type: string }
        help: { type: string }
        kind: { type: string, enum: [choice, number, switch, text, other] }
        choices: { type: array, items: { $ref: "#/components/schemas/Choice" } }
        min: { type: integer }
        max: { type: integer }
        advanced: { type: boolean }
        secret: { type: boolean, description: "It fixes hidden cards, needs typed chance, and is shown to nobody." }

    Choice:
      type: object
      required: [value, help]
      properties:
        value: { type: string }
        help: { type: string }

    Options:
      description: A game's options, by the keys that /games lists for it.
      type: object
      properties:
        rules: { type: [string, "null"], description: "The preset that the other keys override." }
        chance: { type: [string, "null"], description: "seeded (the default), or typed for real dice and cards." }
      additionalProperties: true
