openapi: 3.1.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    Order:
      $id: https://schemas.example.test/order
      type: object
      properties: {line: {$ref: "#/$defs/Line"}, who: {$ref: person}}
      $defs: {Line: {type: integer}}
    Person: {$id: "https://schemas.example.test/person", type: string}
