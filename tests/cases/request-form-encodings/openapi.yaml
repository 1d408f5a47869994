openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /f:
    post:
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema: {type: object, properties: {csv: {type: array, items: {type: string}}, deep: {type: object, properties: {r: {type: integer}, g: {type: integer}}}, json: {type: object, properties: {r: {type: integer}, g: {type: integer}}}, pipe: {type: array, items: {type: string}}}}
            encoding:
              csv: {style: form, explode: false}
              deep: {style: deepObject, explode: true}
              json: {contentType: application/json}
              pipe: {style: pipeDelimited, explode: false}
      responses: {"204": {description: Done}}
