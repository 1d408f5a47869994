openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /a:
    get:
      parameters:
        - {name: n, in: query, schema: {type: array, items: {type: integer, format: int64}}}
      responses: {"204": {description: Done}}
  /b:
    get:
      parameters:
        - {name: n, in: query, schema: {type: integer, format: int64, nullable: true}}
      responses: {"204": {description: Done}}
