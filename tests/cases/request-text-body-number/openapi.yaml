openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /s:
    put:
      requestBody:
        required: true
        content:
          text/plain: {schema: {type: integer}}
      responses: {"204": {description: Done}}
