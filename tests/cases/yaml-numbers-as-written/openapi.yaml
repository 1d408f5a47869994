openapi: 3.0.4
info: {title: Agents, version: 1.10}
servers: [{url: "https://api.example.test"}]
paths:
  /agents:
    get:
      operationId: listAgents
      parameters:
        - {name: code, in: query, schema: {type: string, enum: [007, 1.10, 1e3]}}
      responses: {"204": {description: Done}}
