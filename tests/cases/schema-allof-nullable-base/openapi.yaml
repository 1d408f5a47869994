openapi: 3.1.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    Base: {type: [object, "null"], properties: {id: {type: integer}}}
    Told: {allOf: [{$ref: "#/components/schemas/Base"}, {description: Words}]}
    Needs: {allOf: [{$ref: "#/components/schemas/Base"}, {required: [id]}]}
    More: {allOf: [{$ref: "#/components/schemas/Base"}, {properties: {tag: {type: string}}}]}
