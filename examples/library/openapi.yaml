openapi: 3.1.0
info:
  title: Library API
  version: 1.0.0
  description: Browse the catalogue of a lending library, borrow a book, and bring it back.
  license:
    name: MIT OR Apache-2.0
    identifier: MIT OR Apache-2.0

servers:
  - url: https://api.library.example/v1

security:
  - bearerAuth: []

tags:
  - name: books
    description: The catalogue.
  - name: members
    description: People with a library card.
  - name: loans
    description: Who has which book, and until when.
  - name: events
    description: What happens at the desk, as it happens.

paths:
  /books:
    get:
      operationId: listBooks
      tags: [books]
      summary: Search the catalogue.
      security: []
      parameters:
        - name: q
          in: query
          description: Words of the title, or an author's name.
          schema: { type: string }
        - name: genre
          in: query
          schema: { $ref: "#/components/schemas/Genre" }
        - name: available
          in: query
          description: Only books that can be borrowed now.
          schema: { type: boolean }
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of books, by title.
          content:
            application/json:
              schema:
                type: object
                required: [data, next_cursor]
                properties:
                  data:
                    type: array
                    items: { $ref: "#/components/schemas/Book" }
                  next_cursor: { $ref: "#/components/schemas/NextCursor" }
    post:
      operationId: createBook
      tags: [books]
      summary: Add a book to the catalogue.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Book" }
      responses:
        "201":
          description: The new book.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Book" }
        "422": { $ref: "#/components/responses/Invalid" }

  /books/{book_id}:
    parameters:
      - $ref: "#/components/parameters/BookId"
    get:
      operationId: getBook
      tags: [books]
      summary: Look up a book.
      security: []
      responses:
        "200":
          description: The book.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Book" }
        "404": { $ref: "#/components/responses/NotFound" }
    patch:
      operationId: updateBook
      tags: [books]
      summary: Correct a book's details.
      description: Fields that are left out keep their values.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                title: { type: string, minLength: 1 }
                genre: { $ref: "#/components/schemas/Genre" }
                year: { type: [integer, "null"] }
      responses:
        "200":
          description: The corrected book.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Book" }
        "404": { $ref: "#/components/responses/NotFound" }
        "422": { $ref: "#/components/responses/Invalid" }
    delete:
      operationId: deleteBook
      tags: [books]
      summary: Withdraw a book from the catalogue.
      responses:
        "204": { description: The book is withdrawn. }
        "404": { $ref: "#/components/responses/NotFound" }

  /books/{book_id}/cover:
    parameters:
      - $ref: "#/components/parameters/BookId"
    get:
      operationId: downloadCover
      tags: [books]
      summary: Download the picture of a book's cover.
      security: []
      responses:
        "200":
          description: The picture.
          content:
            image/jpeg:
              schema: { type: string, format: binary }
        "404": { $ref: "#/components/responses/NotFound" }
    put:
      operationId: uploadCover
      tags: [books]
      summary: Upload a picture of a book's cover.
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [image]
              properties:
                image: { type: string, format: binary }
                alt:
                  type: string
                  description: What the cover shows, for screen readers.
            encoding:
              image: { contentType: image/jpeg }
      responses:
        "204": { description: The picture is stored. }
        "404": { $ref: "#/components/responses/NotFound" }

  /members:
    post:
      operationId: createMember
      tags: [members]
      summary: Issue a library card.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Member" }
      responses:
        "201":
          description: The new member.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Member" }
        "422": { $ref: "#/components/responses/Invalid" }

  /members/{member_id}:
    get:
      operationId: getMember
      tags: [members]
      summary: Look up a member.
      parameters:
        - name: member_id
          in: path
          required: true
          schema: { type: integer }
      responses:
        "200":
          description: The member.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Member" }
        "404": { $ref: "#/components/responses/NotFound" }

  /loans:
    get:
      operationId: listLoans
      tags: [loans]
      summary: List loans, the soonest due first.
      parameters:
        - name: member_id
          in: query
          schema: { type: integer }
        - name: status
          in: query
          schema: { $ref: "#/components/schemas/LoanStatus" }
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of loans.
          content:
            application/json:
              schema:
                type: object
                required: [data, next_cursor]
                properties:
                  data:
                    type: array
                    items: { $ref: "#/components/schemas/Loan" }
                  next_cursor: { $ref: "#/components/schemas/NextCursor" }
    post:
      operationId: createLoan
      tags: [loans]
      summary: Lend a book to a member.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Loan" }
      responses:
        "201":
          description: The loan, due in three weeks.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Loan" }
        "409": { $ref: "#/components/responses/Refused" }

  /loans/{loan_id}/renew:
    post:
      operationId: renewLoan
      tags: [loans]
      summary: Keep a book for three more weeks.
      parameters:
        - $ref: "#/components/parameters/LoanId"
      responses:
        "200":
          description: The loan, with its new date.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Loan" }
        "409": { $ref: "#/components/responses/Refused" }

  /loans/{loan_id}/check-in:
    post:
      operationId: checkInLoan
      tags: [loans]
      summary: Return a borrowed book.
      parameters:
        - $ref: "#/components/parameters/LoanId"
      responses:
        "200":
          description: The closed loan.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Loan" }
        "404": { $ref: "#/components/responses/NotFound" }

  /events:
    get:
      operationId: streamEvents
      tags: [events]
      summary: Follow books as they are borrowed and returned.
      responses:
        "200":
          description: Server-sent events, until the caller hangs up.
          content:
            text/event-stream:
              schema: { $ref: "#/components/schemas/DeskEvent" }

components:
  securitySchemes:
    bearerAuth:
      type: http
      scheme: bearer
      description: A librarian's token. Reading the catalogue needs none.

  parameters:
    BookId:
      name: book_id
      in: path
      required: true
      schema: { type: integer }
    LoanId:
      name: loan_id
      in: path
      required: true
      schema: { type: integer }
    Cursor:
      name: cursor
      in: query
      description: The `next_cursor` of the page before.
      schema: { type: string }
    Limit:
      name: limit
      in: query
      description: How many to a page.
      schema: { type: integer, minimum: 1, maximum: 100, default: 20 }

  responses:
    NotFound:
      description: Nothing has that id.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Invalid:
      description: A field is missing or wrong.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Refused:
      description: The library's rules forbid it.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }

  schemas:
    Book:
      type: object
      description: A title in the catalogue.
      required: [id, title, authors, edition, available]
      properties:
        id: { type: integer, readOnly: true }
        title: { type: string, minLength: 1 }
        authors:
          type: array
          items: { type: string }
        genre: { $ref: "#/components/schemas/Genre" }
        year:
          type: [integer, "null"]
          description: When it first appeared, if anyone knows.
        edition: { $ref: "#/components/schemas/Edition" }
        available:
          type: boolean
          description: Whether it can be borrowed now.
          readOnly: true

    Genre:
      type: string
      enum: [fiction, poetry, history, science, travel, children]

    Edition:
      description: The form in which the library holds a book.
      oneOf:
        - $ref: "#/components/schemas/PrintEdition"
        - $ref: "#/components/schemas/AudioEdition"
      discriminator:
        propertyName: kind
        mapping:
          print: "#/components/schemas/PrintEdition"
          audio: "#/components/schemas/AudioEdition"

    PrintEdition:
      type: object
      required: [kind, pages]
      properties:
        kind: { const: print }
        pages: { type: integer, minimum: 1 }
        shelf:
          type: string
          description: Where to find it, such as `B12`.

    AudioEdition:
      type: object
      required: [kind, minutes]
      properties:
        kind: { const: audio }
        minutes: { type: integer, minimum: 1 }
        narrator: { type: string }

    Member:
      type: object
      required: [id, name, email, pin, joined_on]
      properties:
        id: { type: integer, readOnly: true }
        name: { type: string }
        email: { type: string, format: email }
        pin:
          type: string
          description: Opens the self-service desk.
          pattern: ^[0-9]{4}$
          writeOnly: true
        joined_on: { type: string, format: date, readOnly: true }

    Loan:
      type: object
      required: [id, book_id, member_id, status, due_on]
      properties:
        id: { type: integer, readOnly: true }
        book_id: { type: integer }
        member_id: { type: integer }
        status:
          $ref: "#/components/schemas/LoanStatus"
          readOnly: true
        due_on: { type: string, format: date, readOnly: true }

    LoanStatus:
      type: string
      enum: [open, overdue, returned]

    DeskEvent:
      type: object
      required: [type, at, loan]
      properties:
        type:
          type: string
          enum: [borrowed, renewed, returned]
        at: { type: string, format: date-time }
        loan: { $ref: "#/components/schemas/Loan" }

    NextCursor:
      type: [string, "null"]
      description: Asks for the next page. Null on the last.

    Problem:
      type: object
      description: Why a request failed.
      required: [title]
      properties:
        title: { type: string }
        detail: { type: string }
