openapi: 3.1.0
info: {title: Parcels, version: "1"}
paths: {}
components:
  schemas:
    Address:
      $id: https://schemas.example.test/address
      type: object
      properties:
        postcode: {$ref: "#/$defs/code"}
      $defs:
        code: {$anchor: code, type: string}
    Parcel:
      $id: https://schemas.example.test/parcel
      type: object
      properties:
        to: {$ref: address}
        depot: {$ref: "address#code"}
        tracking: {$ref: "#/$defs/code"}
      $defs:
        code: {type: integer}
