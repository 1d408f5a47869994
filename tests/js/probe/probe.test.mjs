// The probe against small APIs whose documents lie in known ways.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileOf, startMock } from "../mock/start.mjs";
import { document, parameter } from "../server/start.mjs";
import { example, freePort, mockApi, tempDir, twinspec } from "../support.mjs";

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const object = (properties, required) => ({ type: "object", properties, required });
const array = (items) => ({ type: "array", items });
const PRIVATE = ["ada@private.test", "s3cr3t-9981", "91734"];

async function probe(spec, url, flags = [], env = {}) {
  const { code, stdout, stderr } = await twinspec(["probe", "--spec", spec, "--base-url", url, "--pause", "0", "--json", ...flags], { env });
  const report = JSON.parse(stdout || assert.fail(stderr));
  const why = Object.fromEntries(report.skipped.map((each) => [each.call, each.why]));
  return { code, ...report, why, places: report.findings.map(({ call, at }) => `${call} ${at}`).toSorted(), stderr, printed: stdout + stderr };
}

/** One API, described in a version of OpenAPI. */
function pets(version) {
  const isSwagger = version === "2.0";
  const ref = (name) => ({ $ref: `#/${isSwagger ? "definitions" : "components/schemas"}/${name}` });
  const body = (schema) => ({ description: "OK", ...(isSwagger ? { schema } : { content: { "application/json": { schema } } }) });
  const get = (name, schema, parameters) => ({ get: { "x-twinspec-name": name, parameters, responses: { 200: body(schema) } } });
  const id = { name: "pet_id", in: "path", required: true, ...(isSwagger ? integer : { schema: integer }) };
  const schemas = {
    Named: object({ name: string, nick: string }, ["name", "nick"]),
    Owner: object({ email: string }),
    Status: { type: "string", enum: ["here", "gone"] },
    Pet: {
      allOf: [
        ref("Named"),
        object(
          {
            id: integer,
            tag: string,
            owner: ref("Owner"),
            vet: ref("Owner"),
            status: ref("Status"),
            chip: { type: "string", enum: ["none"] },
            age: integer,
            weight: integer,
            code: { type: "string", maxLength: 3 },
            toys: array(string),
            visits: { type: "object", additionalProperties: object({ count: integer }) },
          },
          ["id"],
        ),
      ],
    },
  };
  const paths = {
    "/pets": { ...get("pets.list", array(ref("Pet"))), post: { "x-twinspec-name": "pets.create", responses: { 201: body(ref("Pet")) } } },
    "/pets/{pet_id}": get("pets.get", ref("Pet"), [id]),
    "/health": get("system.health", object({ ok: string })),
    "/mislabelled": get("system.mislabelled", object({ ok: string })),
    "/accepted": get("system.accepted", object({ ok: string })),
    "/nothing": get("system.nothing", object({ ok: string })),
  };
  const head = isSwagger ? { swagger: version, produces: ["application/json"], definitions: schemas } : { openapi: version, components: { schemas } };
  return { ...head, info: { title: "Pets", version: "1" }, paths };
}
const pet = {
  id: 91734,
  name: "Rex",
  tag: null,
  owner: null,
  vet: { email: PRIVATE[0] },
  status: "adopted",
  chip: PRIVATE[1],
  age: PRIVATE[0],
  weight: 1.5,
  code: PRIVATE[1],
  toys: { ball: 1 },
  visits: { [PRIVATE[0]]: { count: null } },
  colour: PRIVATE[0],
  [PRIVATE[1]]: 1,
};
const petApi = () =>
  mockApi(({ url }) => {
    if (url === "/health") return { headers: { "content-type": "text/html" }, body: `<p>${PRIVATE[0]}` };
    if (url === "/mislabelled") return { headers: { "content-type": "text/plain" }, body: '{"ok":"yes"}' };
    if (url === "/accepted") return { status: 202, json: { ok: null } };
    if (url === "/nothing") return { status: 204 };
    return { json: url === "/pets" ? [pet, pet] : pet };
  });

for (const [version, name] of [["2.0", "overlay.json"], ["3.0.3", "overlay.yaml"], ["3.1.0", "overlay.json"]]) {
  test(`each difference is reported once, and the overlay mends it, in ${version}`, async () => {
    const [spec, api, overlay] = [fileOf(pets(version)), await petApi(), path.join(tempDir(), name)];
    const first = await probe(spec, api.url, ["--overlay-out", overlay]);
    const inPet = ["age", "chip", "code", "nick", "owner", "status", "tag", "toys", "visits.*.count", "weight"];
    assert.deepEqual(first.places, [
      ...inPet.map((field) => `pets.list [].${field}`),
      "system.accepted ok",
      "system.accepted status",
      "system.health content-type",
      "system.mislabelled content-type",
      "system.nothing status",
    ]);
    const message = (at) => first.findings.find((each) => each.at === at).message;
    assert.equal(message("[].tag"), "it is null, but the document says string (in Pet)");
    assert.match(message("[].status"), /"adopted"/);
    assert.deepEqual([first.code, first.called, first.why], [1, 6, { "pets.create": "it is a write" }]);
    assert.deepEqual(first.notes.map((note) => note.at), ["[].colour", "[].*"]);
    assert(api.requests.every((request) => request.method === "GET") && api.requests.some((request) => request.url === "/pets/91734"));

    const text = await twinspec(["probe", "--spec", spec, "--base-url", api.url, "--pause", "0"]);
    assert.match(text.stdout, /Compared 6 of 7 operations in 6 requests: 15 differences\n$/);
    for (const value of PRIVATE) assert(!`${first.printed}${text.stdout}${fs.readFileSync(overlay)}`.includes(value), value);

    const second = await probe(spec, api.url, ["--overlay", overlay]);
    assert.deepEqual([second.code, second.findings, second.stderr], [0, [], ""]);

    // What did not differ is as strict as before.
    const other = await mockApi(() => ({ json: [{ ...pet, name: undefined, vet: null, status: "lost", age: true }] }));
    const strict = await probe(spec, other.url, ["--overlay", overlay, "--include", "pets.list"]);
    assert.deepEqual(strict.findings.map((each) => each.at).toSorted(), ["[].age", "[].name", "[].status", "[].vet"]);
  });
}

test("an unknown tag gets a member of its own, and only the member that was meant is loosened", async () => {
  const cat = object({ kind: { const: "cat" }, name: string, lives: integer }, ["kind", "lives"]);
  const dog = object({ kind: { const: "dog" }, name: string, bark: string }, ["kind", "bark"]);
  const spec = document({ "GET /pets": { name: "pets.list", reply: array({ oneOf: [cat, dog] }) } });
  const overlay = path.join(tempDir(), "overlay.json");
  const api = await mockApi(() => ({ json: [{ kind: "dog", bark: "woof", name: null }, { kind: "eel", volts: 9 }] }));
  assert.deepEqual((await probe(spec, api.url, ["--overlay-out", overlay])).places, ["pets.list [].kind", "pets.list [].name"]);
  assert.deepEqual((await probe(spec, api.url, ["--overlay", overlay])).findings, []);
  const cats = await mockApi(() => ({ json: [{ kind: "cat", lives: 9, name: null }] }));
  assert.deepEqual((await probe(spec, cats.url, ["--overlay", overlay])).places, ["pets.list [].name"]);
});

test("a wrong guess at paging is found, and a right one is not", async () => {
  const items = Array.from({ length: 6 }, (_, at) => ({ id: at + 1 }));
  const list = (name, key, reply = array(object({ id: integer }))) => [
    `GET /${name}`,
    { name: `lists.${name}`, parameters: [parameter("query", key, key === "cursor" ? string : integer), parameter("query", "limit", integer)], reply },
  ];
  const withCursor = object({ data: array(object({ id: integer })), next_cursor: string });
  const spec = document(
    Object.fromEntries([list("right", "offset"), list("ignored", "offset"), list("numbered", "offset"), list("refused", "cursor", withCursor), list("renamed", "cursor", withCursor)]),
  );
  const api = await mockApi(({ url }) => {
    const { pathname, searchParams } = new URL(url, "http://api.test");
    const [offset, limit] = [Number(searchParams.get("offset")), Number(searchParams.get("limit") ?? 50)];
    if (pathname === "/refused") return searchParams.has("cursor") ? { status: 400, json: {} } : { json: { data: items, next_cursor: "a" } };
    if (pathname === "/renamed") return { json: { data: items.slice(0, limit), continuation: "a" } };
    const start = { "/right": offset, "/ignored": 0, "/numbered": offset * limit }[pathname];
    return { json: items.slice(start, start + limit) };
  });
  const overlay = path.join(tempDir(), "overlay.yaml");
  const wrong = ["ignored", "numbered", "refused", "renamed"].map((name) => `lists.${name} paging`);
  assert.deepEqual((await probe(spec, api.url, ["--overlay-out", overlay])).places, wrong);
  assert.deepEqual((await probe(spec, api.url, ["--overlay", overlay])).findings, []);
});

test("ids come from lists, or from --bind, and are never made up", async () => {
  const get = (name, ...ids) => ({ name, parameters: ids.map((id) => parameter("path", id, string, { required: true })), reply: object({}) });
  const spec = document({
    "GET /teams": { name: "teams.list", reply: array(object({ id: integer, slug: string })) },
    "GET /teams/{team}/members": { ...get("members.list", "team"), reply: array(object({ id: string })) },
    "GET /teams/{team_name}/members/{id}": get("members.get", "team_name", "id"),
    "GET /reports/{report_id}": get("reports.get", "report_id"),
    "GET /regions/{region_id}": get("regions.get", "region_id"),
    "GET /private": get("things.private"),
    "GET /token": { ...get("things.token"), "x-twinspec-secret": true },
  });
  const replies = {
    "/teams": [{ id: 1, slug: "empty" }, { id: 2, slug: "core" }],
    "/teams/empty/members": [],
    "/teams/core/members": [{ id: "m7" }],
    "/teams/core/members/m7": {},
    "/regions/eu": {},
  };
  const api = await mockApi(({ url }) => (replies[url] ? { json: replies[url] } : { status: 403, json: { message: PRIVATE[0] } }));
  const { code, why, printed } = await probe(spec, api.url, ["--bind", "region_id=eu", "--header", "X-Key=env:KEY"], { KEY: "key-123456" });
  assert.deepEqual(why, {
    "reports.get": "no list gives its `report_id` (--bind)",
    "things.private": "the API answered 403",
    "things.token": "it hands out a secret",
  });
  assert.deepEqual(api.requests.map((request) => request.url).toSorted(), [...Object.keys(replies), "/private"].toSorted());
  assert(code === 0 && !printed.includes(PRIVATE[0]) && api.requests.every((request) => request.headers["x-key"] === "key-123456"));
});

test("it keeps to its bound, and stops when the API is unwilling", async () => {
  const spec = document(Object.fromEntries(Array.from({ length: 15 }, (_, at) => [`GET /things${at}`, { name: `things.get${at}` }])));
  const table = [
    [{ json: {} }, ["--max-calls", "4"], 4, 0, /limit of 4 calls/],
    [{ status: 429, headers: { "retry-after": "0" } }, [], 2, 2, /asked it to slow down/],
    [{ status: 401 }, [], 10, 2, /10 calls in a row failed: the API answered 401/],
  ];
  for (const [reply, flags, requests, code, why] of table) {
    const api = await mockApi(() => reply);
    const report = await probe(spec, api.url, flags);
    assert.deepEqual([api.requests.length, report.requests, report.code], [requests, requests, code]);
    assert.match(report.skipped.at(-1).why, why);
  }
  assert.match((await probe(spec, `http://127.0.0.1:${await freePort()}`)).stderr, /nothing was compared/);
  assert.equal((await twinspec(["probe", "--spec", spec, "--base-url", "http://127.0.0.1:1", "--allow-writes"])).code, 2);
});

test("the mock of a document agrees with it", async (t) => {
  const { code, findings, called } = await probe(example, (await startMock(t, example)).url);
  assert.deepEqual([code, findings], [0, []]);
  assert(called >= 6, `${called}`);
});
