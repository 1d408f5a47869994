openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /a/{id}:
    get:
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer}}
      responses: {"204": {description: Done}}
  /b/{id}:
    get:
      parameters:
        - {$ref: "#/paths/~1a~1%7Bid%7D/get/parameters/0"}
      responses: {"204": {description: Done}}
components:
  schemas:
    a/b: {type: integer}
    a~1b: {type: boolean}
    Page«Big Cat»: {type: object, properties: {size: {enum: [s]}}}
    All:
      type: object
      properties:
        x: {$ref: "#/components/schemas/a~1b"}
        y: {$ref: "#/components/schemas/a~01b"}
        z: {$ref: "#/components/schemas/Page%C2%ABBig%20Cat%C2%BB/properties/size"}
