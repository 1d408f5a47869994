swagger: "2.0"
info: {title: Samples, version: "1"}
paths:
  /notes:
    get:
      parameters: [{$ref: "#/parameters/Size"}]
      responses: {"200": {$ref: "#/responses/Note"}}
  /scan:
    get:
      produces: [application/pdf]
      responses: {"200": {description: Scan, schema: {type: file}}}
definitions:
  Note: {type: object, properties: {text: {type: string, x-nullable: true}}}
host: api.example.test:8443
basePath: /v1/
schemes: [http, https]
produces: [application/xml, application/json]
parameters: {Size: {name: size, in: query, type: integer, enum: [1, 2]}}
responses: {Note: {description: Note, schema: {$ref: "#/definitions/Note"}}}
securityDefinitions: {login: {type: basic}}
security: [{login: []}]
