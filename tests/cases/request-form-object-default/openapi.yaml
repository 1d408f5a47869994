openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /f:
    post:
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded: {schema: {type: object, properties: {at: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}}}
      responses: {"204": {description: Done}}
