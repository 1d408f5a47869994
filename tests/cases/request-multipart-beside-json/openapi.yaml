openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /u:
    post:
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Up"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/Up"}}
      responses: {"204": {description: Done}}
components:
  schemas:
    Up: {allOf: [{type: object, required: [file], properties: {file: {type: string, format: binary}}}]}
