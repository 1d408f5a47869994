openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /jobs:
    post:
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Job"}}
      responses: {"204": {description: Done}}
components:
  schemas:
    State: {type: string, enum: [new, old]}
    Job: {type: object, properties: {was: {nullable: true, allOf: [{$ref: "#/components/schemas/State"}]}, is: {$ref: "#/components/schemas/State"}, all: {type: array, items: {nullable: true, oneOf: [{$ref: "#/components/schemas/State"}]}}}}
