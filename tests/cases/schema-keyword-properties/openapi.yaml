openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /forms:
    post:
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Form"}}
      responses: {"204": {description: Done}}
components:
  schemas:
    Form:
      type: object
      required: [type]
      properties:
        type: {type: string}
        properties: {type: object, properties: {required: {type: boolean}}}
        nullable: {type: boolean}
        x-rate: {type: integer}
        $ref: {type: string}
        extra: {type: object, default: {$ref: nowhere}, example: {$ref: nowhere}}
