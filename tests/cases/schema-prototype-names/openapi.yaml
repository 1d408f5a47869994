openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /cars:
    get:
      parameters:
        - {name: constructor, in: query, schema: {type: string}}
        - {name: year, in: query, schema: {type: integer}}
      responses: {"204": {description: Done}}
components:
  schemas:
    Car: {type: object, properties: {id: {type: integer}, valueOf: {type: number}, toString: {type: string}}}
