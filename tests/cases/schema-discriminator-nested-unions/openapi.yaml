openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    Cat: {type: object, required: [kind, lives], properties: {kind: {type: string}, lives: {type: integer}}}
    Dog: {type: object, required: [kind, bark], properties: {kind: {type: string}, bark: {type: boolean}}}
    Fish: {type: object, required: [kind, fins], properties: {kind: {type: string}, fins: {type: integer}}}
    Mammal: {oneOf: [{$ref: "#/components/schemas/Cat"}, {$ref: "#/components/schemas/Dog"}], discriminator: {propertyName: kind, mapping: {cat: Cat, dog: Dog}}}
    Animal: {oneOf: [{$ref: "#/components/schemas/Mammal"}, {$ref: "#/components/schemas/Fish"}], discriminator: {propertyName: kind, mapping: {cat: Mammal, dog: Mammal, fish: Fish}}}
    Beast: {oneOf: [{$ref: "#/components/schemas/Mammal"}, {$ref: "#/components/schemas/Fish"}], discriminator: {propertyName: kind, mapping: {cat: Cat, dog: Dog, fish: Fish}}}
    Plain: {oneOf: [{$ref: "#/components/schemas/Cat"}, {$ref: "#/components/schemas/Dog"}]}
    Wild: {oneOf: [{$ref: "#/components/schemas/Plain"}, {$ref: "#/components/schemas/Fish"}], discriminator: {propertyName: kind}}
