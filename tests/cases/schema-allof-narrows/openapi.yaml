openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    Base:
      type: object
      properties:
        state: {type: string, enum: [new, old, gone]}
        name: {type: string, nullable: true}
        rows: {type: array, items: {type: object, required: [id], properties: {id: {type: integer}}}}
    Narrow:
      allOf:
        - {$ref: "#/components/schemas/Base"}
        - properties:
            state: {enum: [new, old]}
            name: {type: string}
            rows: {items: {required: [tag], properties: {tag: {type: string}}}}
