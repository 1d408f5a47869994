swagger: "2.0"
info: {title: Samples, version: "1"}
paths:
  /a:
    get:
      schemes: [https]
      responses: {"204": {description: Done}}
host: api.example.test
schemes: [http]
