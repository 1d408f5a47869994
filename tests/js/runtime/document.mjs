// An API with one operation for each thing that the SDK does.
const [string, integer, boolean] = ["string", "integer", "boolean"].map((type) => ({ type }));
const binary = { type: "string", format: "binary" };
const object = (properties, required) => ({ type: "object", properties, required });
const thing = { $ref: "#/components/schemas/Thing" };
const things = { type: "array", items: thing };
const query = (parameters) => Object.entries(parameters).map(([name, schema]) => ({ name, in: "query", schema }));
const content = (schema, type = "application/json") => ({ content: { [type]: { schema } } });
const ok = (schema, type, more) => ({ 200: { description: "OK", ...content(schema, type), ...more } });
const body = (schema, type) => ({ required: true, ...content(schema, type) });
const list = (parameters, schema, more) => ({
  parameters: query({ color: string, ...parameters }),
  responses: ok(schema, undefined, more),
});
const secured = (...security) => ({ security, responses: ok(things) });

const operations = {
  "GET things.get": {
    parameters: query({ id: { type: "integer", format: "int64" } }),
    responses: {
      ...ok(thing),
      404: { description: "Missing", ...content(object({ missing: string }, ["missing"])) },
      "5XX": { description: "Broken", ...content(object({ incident: integer }, ["incident"])) },
    },
  },
  "POST things.create": { requestBody: body(object({ name: string, size: integer })), responses: ok(thing) },
  "POST things.pay": { parameters: [{ name: "Idempotency-Key", in: "header", schema: string }], responses: ok(thing) },

  "GET lists.plain": list({}, things),
  "GET lists.link": list({ page: integer }, things, { headers: { Link: { schema: string } } }),
  "GET lists.url": list({}, object({ results: things, next: { type: "string", format: "uri" } })),
  "GET lists.cursor": list({ cursor: string }, object({ data: things, meta: object({ next_cursor: string }) })),
  "GET lists.header": list({ cursor: string }, things, { headers: { "X-Next-Cursor": { schema: string } } }),
  "GET lists.item": list({ starting_after: string, ending_before: string }, object({ data: things, has_more: boolean })),
  "GET lists.page": list({ page: { ...integer, default: 1 } }, object({ data: things, total_pages: integer })),
  "GET lists.fromZero": list({ page: { ...integer, default: 0 } }, things),
  "GET lists.unsaid": list({ page: integer }, things),
  "GET lists.offset": list({ offset: integer }, object({ data: things, total: integer })),
  "GET lists.either": list(
    { offset: integer, marker: string, usemarker: boolean },
    object({ entries: things, total_count: integer, next_marker: string }),
  ),
  "GET lists.unreadable": list({ before: string, limit: integer }, things),
  "POST lists.search": {
    requestBody: body(object({ color: string, NextToken: string })),
    responses: ok(object({ Things: things, NextToken: string })),
  },

  "GET streams.events": { responses: ok(thing, "text/event-stream") },
  "GET streams.lines": { responses: { 200: { description: "OK", content: { "application/jsonl": { itemSchema: thing } } } } },
  "GET streams.envelopes": {
    responses: {
      200: { description: "OK", content: { "text/event-stream": { itemSchema: object({ event: string, data: string }) } } },
    },
  },
  "GET files.download": { responses: ok(binary, "application/octet-stream") },
  "PUT files.upload": { requestBody: body(binary, "application/octet-stream"), responses: ok(thing) },
  "POST files.attach": { requestBody: body(object({ note: string, file: binary }), "multipart/form-data"), responses: ok(thing) },

  "GET locked.any": secured({ bearer: [] }, { basic: [] }, { headerKey: [] }, { queryKey: [] }),
  "GET locked.oauth": secured({ oauth: ["read"] }),
  "POST locked.write": secured({ bearer: [] }),
};

export const document = {
  openapi: "3.2.0",
  info: { title: "Depot", version: "1" },
  paths: Object.fromEntries(
    Object.entries(operations).map(([line, operation]) => {
      const [method, call] = line.split(" ");
      return [`/${call.split(".")[1]}`, { [method.toLowerCase()]: { "x-twinspec-name": call, ...operation } }];
    }),
  ),
  components: {
    schemas: { Thing: object({ id: string, size: { type: "integer", format: "int64" } }, ["id"]) },
    securitySchemes: {
      bearer: { type: "http", scheme: "bearer" },
      basic: { type: "http", scheme: "basic" },
      headerKey: { type: "apiKey", in: "header", name: "X-Key" },
      queryKey: { type: "apiKey", in: "query", name: "key" },
      oauth: { type: "oauth2", flows: { clientCredentials: { tokenUrl: "token", scopes: { read: "Read" } } } },
    },
  },
};
