swagger: "2.0"
info: {title: Samples, version: "1"}
host: api.example.test
paths:
  /a:
    parameters: [{name: shared, in: body, schema: {type: object, properties: {x: {type: integer}}}}]
    post:
      parameters: [{name: own, in: body, schema: {type: object, properties: {y: {type: integer}}}}]
      responses: {"204": {description: Done}}
