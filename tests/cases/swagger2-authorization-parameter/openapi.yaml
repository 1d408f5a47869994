swagger: "2.0"
info: {title: Samples, version: "1"}
host: api.example.test
paths:
  /a:
    get:
      parameters:
        - {name: Authorization, in: header, required: true, type: string}
      responses: {"204": {description: Done}}
