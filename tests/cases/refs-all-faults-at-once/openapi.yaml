openapi: 3.0.4
info: {title: Boats, version: "1"}
paths:
  /boats:
    post:
      parameters:
        - $ref: "#/components/parameters/harbor"
      requestBody:
        $ref: parts/boat.yaml
      responses:
        "200":
          $ref: https://elsewhere.example.test/reply.yaml
components:
  parameters:
    harbour: {name: harbour, in: query, schema: {type: string}}
