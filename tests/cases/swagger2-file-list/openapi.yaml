swagger: "2.0"
info: {title: Samples, version: "1"}
host: api.example.test
paths:
  /a:
    post:
      parameters:
        - {name: f, in: formData, type: array, items: {type: file}}
      responses: {"204": {description: Done}}
