path:
  post: {$ref: "#/create"}
create:
  operationId: createOwner
  requestBody:
    required: true
    content:
      application/json:
        schema: {$ref: "../openapi.yaml#/components/schemas/Owner"}
  responses: {"204": {description: Done}}
