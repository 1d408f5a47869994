openapi: 3.2.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    Cat: {type: object, required: [kind, lives], properties: {kind: {type: string}, lives: {type: integer}}}
    Dog: {type: object, required: [kind, bark], properties: {kind: {type: string}, bark: {type: boolean}}}
    Other: {type: object, required: [note], properties: {kind: {type: string}, note: {type: string}}}
    Pet:
      oneOf: [{$ref: "#/components/schemas/Cat"}, {$ref: "#/components/schemas/Dog"}, {$ref: "#/components/schemas/Other"}]
      discriminator: {propertyName: kind, defaultMapping: Other}
