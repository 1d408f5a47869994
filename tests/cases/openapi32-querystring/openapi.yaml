openapi: 3.2.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /form:
    get:
      parameters:
        - {name: all, in: querystring, content: {application/x-www-form-urlencoded: {schema: {type: object, properties: {a: {type: string}, l: {type: array, items: {type: string}}}}}}}
      responses: {"204": {description: Done}}
  /json:
    get:
      parameters:
        - {name: all, in: querystring, content: {application/json: {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}}}
      responses: {"204": {description: Done}}
