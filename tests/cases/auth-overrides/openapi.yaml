openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /open:
    get:
      security: []
      responses: {"204": {description: Done}}
  /maybe:
    get:
      security: [{}, {key: []}]
      responses: {"204": {description: Done}}
  /either:
    get:
      security: [{key: []}, {token: []}]
      responses: {"204": {description: Done}}
  /usual:
    get:
      parameters:
        - {name: lang, in: cookie, schema: {type: string}}
      responses: {"204": {description: Done}}
security: [{jar: []}]
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
    key: {type: apiKey, in: header, name: X-Key}
    jar: {type: apiKey, in: cookie, name: sid}
