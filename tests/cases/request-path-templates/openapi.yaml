openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths:
  /f/{file-name}.{ext}:copy:
    get:
      parameters:
        - {name: file-name, in: path, required: true, schema: {type: string}}
        - {name: ext, in: path, required: true, schema: {type: string}}
      responses: {"204": {description: Done}}
  /t/{id}/of/{id}/:
    get:
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      responses: {"204": {description: Done}}
  /s?kind=all:
    get:
      parameters:
        - {name: q, in: query, schema: {type: string}}
      responses: {"204": {description: Done}}
