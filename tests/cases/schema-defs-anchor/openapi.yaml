openapi: 3.1.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    Order:
      type: object
      properties:
        line: {$ref: "#/components/schemas/Order/$defs/Line"}
        code: {$ref: "#code"}
      $defs:
        Line: {type: integer}
        Code: {$anchor: code, enum: [a]}
