openapi: 3.1.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    One: {allOf: [{type: [string, "null"]}, {type: string}]}
    Both: {allOf: [{type: [string, "null"]}, {type: [string, integer, "null"]}]}
