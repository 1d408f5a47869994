openapi: 3.1.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    Zero: {const: 0}
    Never: {type: boolean, const: false}
    Blank: {const: ""}
    Signed: {enum: [-1, 1.5]}
    Pair: {const: [1, a]}
    Point: {const: {x: 1}}
    NotNull: {type: [string, "null"], enum: [a]}
