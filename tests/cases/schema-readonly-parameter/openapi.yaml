openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /notes/{id}:
    put:
      parameters: [{name: id, in: path, required: true, schema: {$ref: "#/components/schemas/Id"}}]
      requestBody: {required: true, content: {application/json: {schema: {properties: {id: {$ref: "#/components/schemas/Id"}, text: {type: string}}}}}}
      responses: {"204": {description: Done}}
components:
  schemas:
    Id: {type: integer, readOnly: true}
