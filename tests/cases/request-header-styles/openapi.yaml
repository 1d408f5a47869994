openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /h:
    get:
      parameters:
        - {name: X-List, in: header, schema: {type: array, items: {type: string}}}
        - {name: X-Flat, in: header, schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
        - {name: X-Keyed, in: header, explode: true, schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
        - {name: X-On, in: header, schema: {type: boolean}}
        - {name: If-Match, in: header, schema: {type: string}}
      responses: {"204": {description: Done}}
