# A table's book. docs/reference/book.md describes it.
paths:
  /t/{code}/book:
    get:
      operationId: getBookPage
      tags: [page]
      summary: The page, at a table's book
      parameters:
        - $ref: "#/components/parameters/Code"
      responses:
        "200": { description: The page., content: { text/html: {} } }

  /api/v1/tables/{code}:
    delete:
      operationId: deleteTable
      tags: [tables]
      summary: Delete a table and its book, as its owner
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
      responses:
        "204": { description: It is deleted. }

  /api/v1/tables/{code}/summary:
    get:
      operationId: getSummary
      tags: [tables]
      summary: Read a table's name, its people and its last date
      security: [{}, { token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
      responses:
        "200":
          description: What a list of tables shows.
          content: { application/json: { schema: { $ref: "#/components/schemas/Summary" } } }

  /api/v1/tables/{code}/rounds:
    get:
      operationId: getBook
      tags: [tables]
      summary: Read the finished rounds and the standings
      description: A book of up to 100 rounds comes whole, and a longer one with its latest 10.
      security: [{}, { token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - { name: before, in: query, schema: { type: integer, minimum: 1 }, description: Only rounds before this one. }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 }, description: At most this many rounds. }
      responses:
        "200":
          description: A page of the book.
          content: { application/json: { schema: { $ref: "#/components/schemas/Book" } } }

  /api/v1/tables/{code}/rounds.csv:
    get:
      operationId: getBookCSV
      tags: [tables]
      summary: Download the book as CSV
      security: [{}, { token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
      responses:
        "200":
          description: A row for each player of each round.
          content: { text/csv: {} }

  /api/v1/tables/{code}/rounds.xlsx:
    get:
      operationId: getBookWorkbook
      tags: [tables]
      summary: Download the book as a workbook
      security: [{}, { token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
      responses:
        "200":
          description: The sheets Rounds, Prizes and Standings.
          content: { application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} }

  /api/v1/tables/{code}/rounds/{n}:
    delete:
      operationId: deleteRound
      tags: [tables]
      summary: Take a finished round out of the book, as the table's owner
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - $ref: "#/components/parameters/Round"
      responses:
        "204": { description: It is deleted. }

  /api/v1/tables/{code}/rounds/{n}/record:
    get:
      operationId: getRoundRecord
      tags: [tables]
      summary: Download a finished round
      security: [{}, { token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - $ref: "#/components/parameters/Round"
      responses:
        "200":
          description: A header, and then a line for each thing that happened.
          content: { application/x-ndjson: {} }

  /api/v1/tables/{code}/people/{person}:
    delete:
      operationId: deleteName
      tags: [tables]
      summary: Take a person's name out of the table and its book, as the table's owner
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - $ref: "#/components/parameters/Person"
      responses:
        "204": { description: It is deleted. }

  /api/v1/tables/{code}/people/{person}/merge:
    post:
      operationId: mergePeople
      tags: [tables]
      summary: Count two people in the book as one, as the table's owner
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/Code"
        - $ref: "#/components/parameters/Person"
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Merging" } } }
      responses:
        "204": { description: It is done. }

components:
  parameters:
    Round: { name: "n", in: path, required: true, schema: { type: integer, minimum: 1 }, description: "A round's number, from 1." }
    Person: { name: person, in: path, required: true, schema: { type: integer, minimum: 0 }, description: "The id of any of a person's players." }
  schemas:
    Book: { x-go: internal/protocol.Book }
    Merging: { x-go: internal/protocol.Merging }
    Summary: { x-go: internal/protocol.Summary }
