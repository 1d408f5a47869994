openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /a:
    post:
      requestBody:
        required: true
        content:
          application/xml: {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
          application/x-www-form-urlencoded: {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
          application/vnd.a+json; version=2: {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
      responses: {"204": {description: Done}}
  /b:
    post:
      requestBody:
        required: true
        content:
          application/*+json: {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
          text/json: {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
          application/json: {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
      responses: {"204": {description: Done}}
  /c:
    post:
      requestBody:
        required: true
        content:
          "*/*": {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}
      responses: {"204": {description: Done}}
  /d:
    patch:
      requestBody:
        required: true
        content:
          application/json-patch+json: {schema: {type: array, items: {type: object}}}
      responses: {"204": {description: Done}}
