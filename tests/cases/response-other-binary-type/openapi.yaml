openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /a:
    get:
      responses:
        "200":
          description: Reply
          content: {application/json: {schema: {type: object, properties: {r: {type: integer}, g: {type: integer}}}}, application/octet-stream: {schema: {type: string, format: binary}}}
