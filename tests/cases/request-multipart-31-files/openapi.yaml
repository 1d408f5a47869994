openapi: 3.1.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /u:
    post:
      requestBody:
        required: true
        content:
          multipart/form-data: {schema: {allOf: [{$ref: "#/components/schemas/Upload"}]}}
      responses: {"204": {description: Done}}
components:
  schemas:
    File: {type: string, contentMediaType: application/octet-stream}
    Upload:
      type: object
      properties:
        one: {anyOf: [{$ref: "#/components/schemas/File"}, {type: "null"}]}
        many: {anyOf: [{type: array, items: {$ref: "#/components/schemas/File"}}, {type: "null"}]}
        image: {contentMediaType: image/png}
        coded: {type: string, contentMediaType: image/png, contentEncoding: base64}
