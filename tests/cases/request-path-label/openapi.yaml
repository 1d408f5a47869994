openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /a/{v}:
    get:
      parameters:
        - {name: v, in: path, required: true, style: label, explode: false, schema: {type: array, items: {type: string}}}
      responses: {"204": {description: Done}}
  /b/{v}:
    get:
      parameters:
        - {name: v, in: path, required: true, style: label, explode: true, schema: {type: array, items: {type: string}}}
      responses: {"204": {description: Done}}
  /c/{v}:
    get:
      parameters:
        - {name: v, in: path, required: true, style: label, explode: false, schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
      responses: {"204": {description: Done}}
  /d/{v}:
    get:
      parameters:
        - {name: v, in: path, required: true, style: label, explode: true, schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
      responses: {"204": {description: Done}}
  /e/{v}:
    get:
      parameters:
        - {name: v, in: path, required: true, style: label, explode: false, schema: {type: string}}
      responses: {"204": {description: Done}}
