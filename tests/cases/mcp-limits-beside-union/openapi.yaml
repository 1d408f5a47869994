openapi: 3.1.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /a:
    post:
      requestBody:
        required: true
        content:
          application/json: {schema: {type: object, properties: {n: {type: [integer, "null"], minimum: 1}, s: {maxLength: 2, anyOf: [{type: string}, {type: "null"}]}, r: {$ref: "#/components/schemas/N", maximum: 3}}}}
      responses: {"204": {description: Done}}
components:
  schemas:
    N: {type: integer}
