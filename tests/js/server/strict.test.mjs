// What clients with limits of their own are served. Gemini's keywords are those of its API's `Schema` object.
import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { mockApi } from "../support.mjs";
import { document, jsonBody, overStdio } from "./start.mjs";

const GEMINI_KEYWORDS = new Set(
  `anyOf default description enum format items maxItems maxLength maxProperties maximum minItems minLength minProperties
   minimum nullable pattern properties required type`.split(/\s+/),
);

const part = { $ref: "#/components/schemas/Part" };
const fields = {
  id: { type: "string", format: "uuid" },
  due: { type: "string", format: "date-time" },
  note: { type: ["string", "null"], maxLength: 5 },
  size: { type: "integer", enum: [1, 2] },
  price: { type: "number", exclusiveMinimum: 0 },
  code: { type: ["string", "integer", "null"], description: "Ours or theirs" },
  place: { type: "array", prefixItems: [{ type: "number" }, { type: "string" }], items: false },
  labels: { type: "object", additionalProperties: { type: "string" } },
  part,
};
const Part = { type: "object", required: ["name"], properties: { name: { type: "string" }, parts: { type: "array", items: part } } };
const spec = document(
  { "POST /orders": { name: "orders.create", requestBody: jsonBody({ type: "object", required: ["note"], properties: fields }) } },
  { components: { schemas: { Part } } },
);
const order = { note: null, size: 2, price: 3, code: 7, place: [1, "a"], labels: { a: "b" }, part: { name: "a", parts: [{ name: "b" }] } };

function* subschemas(schema) {
  yield schema;
  const inside = [schema.properties, schema.$defs, schema.anyOf, schema.items && [schema.items]];
  for (const each of inside.flatMap((schemas) => Object.values(schemas ?? {}))) yield* subschemas(each);
}

for (const flags of [[], ["--strict-schemas"]]) {
  test(`with ${flags[0] ?? "no flag"}, a schema suits Gemini, and calls are still checked`, async (t) => {
    const api = await mockApi();
    const server = await overStdio(t, ["--spec", spec, "--base-url", api.url, "--allow-writes", ...flags]);
    const [{ inputSchema }] = await server.tools();
    for (const schema of subschemas(inputSchema)) {
      assert(!Array.isArray(schema.type) && [undefined, "date-time"].includes(schema.format), JSON.stringify(schema));
      if (flags.length === 0) continue;
      assert.deepEqual(Object.keys(schema).filter((keyword) => !GEMINI_KEYWORDS.has(keyword)), []);
      assert(schema.type !== "null" && (schema.type !== "array" || schema.items), JSON.stringify(schema));
      assert(!schema.anyOf || Object.keys(schema).length === 1, JSON.stringify(schema));
      assert(schema.enum?.every((value) => typeof value === "string") ?? true, JSON.stringify(schema));
    }
    assert.equal(inputSchema.properties.id.description, "Format: uuid");
    assert.equal(inputSchema.properties.due.format, "date-time");
    if (flags.length > 0) assert.equal(inputSchema.properties.size.description, "One of [1,2]");
    const admits = new Ajv({ strict: false, validateFormats: false }).compile(inputSchema);
    assert(admits(order) && !admits({ ...order, part: {} }) && !admits({ ...order, note: "too long" }));

    assert.ifError((await server.call("orders_create", order)).isError || undefined);
    for (const wrong of [{ size: 3 }, { price: 0 }, { labels: { a: 1 } }, { part: { name: "a", parts: [{}] } }, { colour: "red" }]) {
      assert((await server.call("orders_create", { ...order, ...wrong })).isError, JSON.stringify(wrong));
    }
    assert.deepEqual(api.requests.map(({ body }) => JSON.parse(body)), [order]);
  });
}
