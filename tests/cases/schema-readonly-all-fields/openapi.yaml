openapi: 3.1.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /a:
    post:
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/A"}}
      responses: {"204": {description: Done}}
components:
  schemas:
    Id: {type: integer, readOnly: true}
    A: {type: object, required: [id], properties: {id: {anyOf: [{$ref: "#/components/schemas/Id"}, {type: "null"}]}, name: {type: string}}}
