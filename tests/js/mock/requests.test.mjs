// The mock reads whatever the SDK sends, and refuses what the document does not allow.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { document, jsonBody, parameter } from "../server/start.mjs";
import { generate, importSdk } from "../support.mjs";
import { startMock } from "./start.mjs";

const small = { type: "integer", maximum: 9 };
const shapes = {
  scalar: [small, 5, 50],
  list: [{ type: "array", items: small, minItems: 2 }, [1, 2], [1, 50]],
  object: [{ type: "object", required: ["r", "g"], properties: { r: small, g: small } }, { r: 1, g: 2 }, { r: 1, g: 50 }],
};
const styles = {
  path: ["simple", "label", "matrix"],
  query: ["form", "spaceDelimited", "pipeDelimited", "deepObject", "json"],
  header: ["simple", "json"],
  cookie: ["form"],
};
const cases = Object.entries(styles).flatMap(([place, names]) =>
  names.flatMap((style) => [true, false].flatMap((explode) => Object.keys(shapes).map((shape) => ({ place, style, explode, shape })))),
);
const styled = cases.map(({ place, style, explode, shape }, at) => {
  const schema = shapes[shape][0];
  const written = style === "json" ? { content: { "application/json": { schema } } } : { schema, style, explode };
  const parameters = [{ in: place, name: "color", required: true, ...written }];
  return [`GET /styles/${at}${place === "path" ? "/{color}" : ""}`, { name: `styles.case${at}`, parameters }];
});

const line = { type: "object", required: ["price"], properties: { price: small } };
const order = {
  type: "object",
  required: ["name"],
  additionalProperties: false,
  properties: { name: { type: "string" }, paid: { type: "boolean" }, lines: { type: "array", items: line } },
};
const content = (type, schema, more) => ({ required: true, content: { [type]: { schema, ...more } } });
const file = { type: "string", format: "binary" };
const named = (name, more) => ({ name, reply: { const: name }, ...more });
const spec = document(
  {
    ...Object.fromEntries(styled),
    "POST /json": { name: "bodies.json", requestBody: jsonBody(order) },
    "POST /form": {
      name: "bodies.form",
      requestBody: content("application/x-www-form-urlencoded", order, { encoding: { lines: { style: "deepObject" } } }),
    },
    "POST /multipart": {
      name: "bodies.multipart",
      requestBody: content("multipart/form-data", { ...order, required: ["name", "scan"], properties: { ...order.properties, scan: file } }),
    },
    "POST /either": {
      name: "bodies.either",
      requestBody: { content: { "application/json": { schema: order }, "application/x-www-form-urlencoded": { schema: line } } },
    },
    "POST /text": { name: "bodies.text", requestBody: content("text/plain", { type: "string", maxLength: 3 }) },
    "POST /lines": { name: "bodies.lines", requestBody: content("application/x-ndjson", line) },
    "PUT /bytes": { name: "bodies.bytes", requestBody: content("application/octet-stream", file) },
    "GET /strict": {
      name: "things.strict",
      security: [{ key: [] }],
      parameters: [parameter("query", "since", { type: "string", format: "date" }), parameter("query", "key", { type: "string" }, { required: true })],
      responses: { 200: { description: "OK" }, 400: { description: "Bad" } },
    },
    "GET /users/{id}": named("routes.user"),
    "GET /users/me": named("routes.me"),
    "GET /users/{id}:activity": named("routes.activity"),
    "GET /files/{name}.{format}": named("routes.file", { parameters: [parameter("path", "format", { enum: ["csv"] })] }),
    "GET /tree/{+path}/raw": named("routes.tree", { parameters: [parameter("path", "path")] }),
    "GET /bucket?acl": named("routes.acl"),
    "GET /bucket": named("routes.bucket"),
    "GET /#Start": named("routes.start", { parameters: [parameter("query", "Action", { enum: ["Start"] }, { required: true })] }),
    "GET /#Stop": named("routes.stop", { parameters: [parameter("query", "Action", { enum: ["Stop"] }, { required: true })] }),
  },
  { components: { securitySchemes: { key: { type: "apiKey", in: "query", name: "key" } } } },
);
const mock = await startMock({ after }, spec);
const api = (await importSdk(await generate(spec, "--no-verify"))).createClient({ baseUrl: mock.url });

const refusal = (call) => call.then(() => assert.fail("it was not refused"), ({ status, body }) => ({ status, ...body }));
const post = (path, type, body) => fetch(mock.url + path, { method: "POST", headers: { "content-type": type }, body });

test("a parameter is read in every style, and refused by name", async () => {
  for (const [at, each] of cases.entries()) {
    const [, good, bad] = shapes[each.shape];
    await assert.doesNotReject(api.styles[`case${at}`]({ color: good }), JSON.stringify(each));
    const { status, errors } = await refusal(api.styles[`case${at}`]({ color: bad }));
    const name = { scalar: "color", list: "color[1]", object: "color.g" }[each.shape];
    assert.deepEqual([status, errors[0].in, errors[0].name], [422, each.place, name], JSON.stringify(each));
    assert.match(errors[0].message, /must be at most 9, not 50/);
  }
});

test("a list whose commas a client has escaped is read too", async () => {
  const at = cases.findIndex((it) => it.place === "query" && it.style === "form" && !it.explode && it.shape === "list");
  assert.equal((await fetch(`${mock.url}/styles/${at}?${new URLSearchParams({ color: "1,2" })}`)).status, 200);
  assert.match((await (await fetch(`${mock.url}/styles/${at}`)).json()).detail, /query parameter `color` is required/);
});

for (const kind of ["json", "form", "multipart"]) {
  test(`a body is checked as ${kind}`, async () => {
    const args = { name: "12", paid: true, lines: [{ price: 1 }, { price: 2 }], scan: kind === "multipart" ? new Blob(["\xff"]) : undefined };
    await api.bodies[kind](args);
    const names = async (changes) => (await refusal(api.bodies[kind]({ ...args, ...changes }))).errors.map((it) => it.name);
    assert.deepEqual(await names({ lines: [{ price: 1 }, { price: 50 }] }), ["lines[1].price"]);
    assert.deepEqual(await names({ name: undefined, paid: "maybe" }), ["name", "paid"]);
  });
}

test("a field that a closed body lacks is refused", async () => {
  const form = new FormData();
  form.append("piad", "true");
  for (const [path, init] of [
    ["/json", { body: '{"piad":true}', headers: { "content-type": "application/json" } }],
    ["/form", { body: new URLSearchParams(form) }],
    ["/multipart", { body: form }],
  ]) {
    const { errors } = await (await fetch(mock.url + path, { method: "POST", ...init })).json();
    assert(errors.some(({ name }) => name === "piad"), path);
  }
});

test("each media type has its own schema, and any other is refused", async () => {
  const form = "application/x-www-form-urlencoded";
  assert.equal((await post("/either", form, "price=3")).status, 200);
  assert.equal((await post("/either", form, "name=a")).status, 422);
  assert.equal((await post("/either", "application/json; charset=utf-8", '{"name":"a"}')).status, 200);
  assert.equal((await post("/either", "application/json", "")).status, 200);
  assert.equal((await post("/either", "text/csv", "a")).status, 415);
  assert.equal((await post("/json", "application/json", "{")).status, 400);
  assert.equal((await post("/multipart", "multipart/form-data; boundary=b", "--b\r\ncut")).status, 400);
  assert.match((await (await post("/json", "application/json", "")).json()).detail, /the body is required/);
  assert.equal((await post("/lines", "application/x-ndjson", '{"price":1}\n{"price":2}\n')).status, 200);
  assert.match((await (await post("/lines", "application/x-ndjson", '{"price":1}\n{}\n')).json()).detail, /`1.price` is required/);
  await api.bodies.text({ body: "123" });
  assert.equal((await refusal(api.bodies.text({ body: "1234" }))).status, 422);
  await api.bodies.bytes({ body: new Uint8Array([255, 0]) });
  assert.equal((await fetch(`${mock.url}/bytes`, { method: "PUT" })).status, 422);
});

test("it asks for no credentials, and refuses with the status that the operation declares", async () => {
  assert.equal((await fetch(`${mock.url}/strict?since=2024-01-02&other=1`)).status, 200);
  const { status, detail } = await refusal(api.things.strict({ since: "yesterday" }));
  assert.deepEqual([status, detail], [400, 'the query parameter `since` must have the format `date`, not "yesterday"']);
});

test("a path finds the most specific operation", async () => {
  const table = {
    "/users/7": "user",
    "/users/a%2Fb/": "user",
    "/users/me": "me",
    "/users/7:activity": "activity",
    "/files/report.csv": "file",
    "/tree/a/b/raw": "tree",
    "/bucket?acl": "acl",
    "/bucket?other": "bucket",
    "/?Action=Start": "start",
    "/?Action=Stop": "stop",
  };
  for (const [path, name] of Object.entries(table)) assert.equal(await (await fetch(mock.url + path)).json(), `routes.${name}`, path);
  assert.equal((await fetch(`${mock.url}/users/7`, { method: "HEAD" })).status, 200);
  assert.equal((await fetch(`${mock.url}/users/7/more`)).status, 404);
  const other = await fetch(`${mock.url}/users/7`, { method: "DELETE" });
  assert.deepEqual([other.status, other.headers.get("allow")], [405, "GET"]);
});
