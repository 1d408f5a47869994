openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  pets:
    get:
      responses: {"204": {description: Done}}
