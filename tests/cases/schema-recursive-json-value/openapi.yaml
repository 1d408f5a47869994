openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /values:
    post:
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Value"}}
      responses: {"204": {description: Done}}
components:
  schemas:
    Value:
      oneOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/Value"}}, {type: object, additionalProperties: {$ref: "#/components/schemas/Value"}}]
    Tree: {type: object, additionalProperties: {$ref: "#/components/schemas/Tree"}}
    Nest: {type: array, items: {$ref: "#/components/schemas/Nest"}}
