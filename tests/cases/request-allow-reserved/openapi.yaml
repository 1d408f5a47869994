openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /r:
    get:
      parameters:
        - {name: raw, in: query, allowReserved: true, schema: {type: string}}
        - {name: safe, in: query, schema: {type: string}}
      responses: {"204": {description: Done}}
