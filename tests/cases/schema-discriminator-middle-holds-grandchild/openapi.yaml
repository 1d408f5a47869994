openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    Cat: {allOf: [{$ref: "#/components/schemas/Pet"}, {required: [lives], properties: {lives: {type: integer}}}]}
    Dog: {allOf: [{$ref: "#/components/schemas/Pet"}, {required: [bark], properties: {bark: {type: boolean}}}]}
    Pup: {allOf: [{$ref: "#/components/schemas/Dog"}, {properties: {weeks: {type: integer}}}]}
    Kennel: {type: object, properties: {dog: {$ref: "#/components/schemas/Dog"}}}
    Pet:
      type: object
      required: [kind]
      properties: {kind: {type: string}}
      discriminator: {propertyName: kind, mapping: {cat: Cat, dog: Dog, pup: Pup}}
