openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /e:
    get:
      parameters:
        - {name: n, in: query, schema: {type: integer, default: 5}}
        - {name: b, in: query, schema: {type: boolean}}
        - {name: s, in: query, schema: {type: string, nullable: true}}
        - {name: l, in: query, schema: {type: array, items: {type: string}}}
      responses: {"204": {description: Done}}
  /e/{n}:
    get:
      parameters:
        - {name: n, in: path, required: true, schema: {type: integer}}
      responses: {"204": {description: Done}}
