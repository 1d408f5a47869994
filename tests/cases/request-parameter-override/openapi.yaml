openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /items:
    parameters:
      - {name: size, in: query, required: true, schema: {type: string}}
      - {name: X-Team, in: header, required: true, schema: {type: string}}
    get:
      parameters: [{name: size, in: query, schema: {type: integer}}]
      responses: {"204": {description: Done}}
    delete:
      parameters: []
      responses: {"204": {description: Done}}
