openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /c/{p}:
    get:
      parameters:
        - {name: p, in: path, required: true, content: {application/json: {schema: {type: array, items: {type: string}}}}}
        - {name: q, in: query, content: {application/json: {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}}}
        - {name: s, in: query, content: {application/json: {schema: {type: string}}}}
        - {name: X-H, in: header, content: {application/json: {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}}}
      responses: {"204": {description: Done}}
