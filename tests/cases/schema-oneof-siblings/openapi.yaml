openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /pay:
    post:
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Pay"}}
      responses: {"204": {description: Done}}
components:
  schemas:
    Pay:
      type: object
      required: [sum]
      properties: {sum: {type: integer}}
      oneOf:
        - {required: [card], properties: {card: {type: string}}}
        - {required: [iban], properties: {iban: {type: string}}}
