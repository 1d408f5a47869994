openapi: 3.1.0
info: {title: Kennels, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /owners: {$ref: "parts/owners.yaml#/path"}
components:
  schemas:
    Owner:
      type: object
      properties:
        name: {type: string}
        dog: {$ref: parts/dog.json}
