openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /trees:
    post:
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Tree"}}
      responses: {"204": {description: Done}}
components:
  schemas:
    Id: {type: integer, readOnly: true}
    Leaf: {type: object, required: [id, name], properties: {id: {$ref: "#/components/schemas/Id"}, name: {type: string}}}
    Tree:
      type: object
      required: [id]
      properties:
        id: {allOf: [{$ref: "#/components/schemas/Id"}]}
        kids: {type: array, items: {$ref: "#/components/schemas/Tree"}}
        named: {type: object, additionalProperties: {$ref: "#/components/schemas/Leaf"}}
        either: {oneOf: [{$ref: "#/components/schemas/Leaf"}, {type: string}]}
