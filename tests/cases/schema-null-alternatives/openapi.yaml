openapi: 3.1.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    Box: {type: object, required: [id], properties: {id: {type: integer}}}
    A: {anyOf: [{$ref: "#/components/schemas/Box"}, {type: "null"}]}
    B: {oneOf: [{$ref: "#/components/schemas/Box"}, {enum: [null]}]}
    C: {oneOf: [{$ref: "#/components/schemas/Box"}, {const: null}]}
    D: {oneOf: [{$ref: "#/components/schemas/Box"}, {type: object, nullable: true, enum: [null]}]}
    E: {type: [object, "null"], oneOf: [{$ref: "#/components/schemas/Box"}, {type: "null"}]}
