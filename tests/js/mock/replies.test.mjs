// What the mock answers.
import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { document, jsonBody, overStdio, parameter } from "../server/start.mjs";
import { example, generate, importSdk, launchChromium, mockApi, tempDir, twinspec } from "../support.mjs";
import { startMock } from "./start.mjs";

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const object = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const book = object({ id: integer, title: string, shelfId: string });
const media = (schema, more, type = "application/json") => ({ description: "", content: { [type]: { schema, ...more } } });
const id = (name, schema = integer) => parameter("path", name, schema, { required: true });
const examples = {
  broken: { value: { id: "one" } },
  dune: { value: { id: 1, title: "Dune", shelfId: "a" } },
  emma: { value: { id: 2, title: "Emma", shelfId: "b" } },
};
const event = object({ text: string });

const spec = document({
  "GET /shelves/{shelf_id}/books/{book_id}": {
    name: "books.get",
    parameters: [id("shelf_id", string), id("book_id")],
    responses: {
      200: { ...media(book, { examples }), headers: { "X-Left": { schema: { type: "integer", minimum: 5 } } } },
      404: media(object({ message: string }), { example: { message: "No such book" } }),
      "5XX": media(object({ incident: { type: "string", format: "uuid" } })),
    },
  },
  "GET /books": { name: "books.list", parameters: [parameter("query", "title")], reply: { type: "array", items: book } },
  "GET /books/{id}": { name: "books.find", parameters: [id("id")], responses: { 200: media(book, { example: { id: 1 } }) } },
  "POST /books": { name: "books.create", requestBody: jsonBody(object({ title: string })), responses: { 201: media(book) } },
  "DELETE /books/{id}": { name: "books.delete", responses: { 204: { description: "" } } },
  "GET /zones/{zone}": {
    name: "zones.get",
    reply: object({ errors: { type: "array", items: string }, result: object({ id: string, name: { ...string, example: "a.test" } }) }),
  },
  "GET /export": {
    name: "files.export",
    responses: { 200: { description: "", content: { ...media(book).content, ...media(book, {}, "application/xml").content } } },
  },
  "GET /download": { name: "files.download", responses: { 302: { description: "", headers: { Location: { schema: { ...string, example: "https://cdn.test/" } } } } } },
  "GET /events": { name: "streams.events", responses: { 200: media(event, {}, "text/event-stream") } },
  "GET /lines": { name: "streams.lines", responses: { 200: media(event, {}, "application/x-ndjson") } },
  "POST /chat": {
    name: "streams.chat",
    requestBody: jsonBody({ type: "object", properties: { stream: { type: "boolean" } } }),
    responses: { 200: { description: "", content: { ...media(book).content, ...media(event, {}, "text/event-stream").content } } },
  },
});
const mock = await startMock({ after }, spec);
const api = (await importSdk(await generate(spec, "--no-verify"))).createClient({ baseUrl: mock.url });
const get = async (url, prefer) => {
  const reply = await fetch(mock.url + url, { headers: prefer ? { prefer } : {} });
  return [reply.status, await reply.json()];
};

test("it answers with the first valid example, with the path's ids in it", async () => {
  assert.deepEqual(await get("/shelves/top/books/77"), [200, { id: 77, title: "Dune", shelfId: "top" }]);
  assert.equal((await fetch(`${mock.url}/shelves/top/books/77`)).headers.get("x-left"), "5");
});

test("without a valid example it makes up a record, which is the same in its list", async () => {
  const books = await api.books.list();
  assert.deepEqual(books.map((each) => each.title), ["Example book 1", "Example book 2", "Example book 3"]);
  assert.deepEqual(await api.books.find({ id: 2 }), books[1]);
  assert.deepEqual(await api.zones.get({ zone: "z9" }).then(({ errors, result }) => [errors, result.id]), [[], "z9"]);
  assert.equal((await api.zones.get({ zone: "z1" })).result.name, "a.test");
});

test("a made-up reply agrees with the request's body and filters", async () => {
  const created = await fetch(`${mock.url}/books`, { method: "POST", headers: { "content-type": "application/json" }, body: '{"title":"Ulysses"}' });
  assert.deepEqual([created.status, (await created.json()).title], [201, "Ulysses"]);
  assert((await api.books.list({ title: "Emma" })).every((each) => each.title === "Emma"));
  assert.equal(await api.books.delete({ id: "1" }), undefined);
});

test("the same request gets the same reply, from another process too", async (t) => {
  const other = await startMock(t, spec);
  for (const url of ["/books", "/zones/main", "/events"]) {
    const [one, two] = await Promise.all([mock, other].map(async (each) => (await fetch(each.url + url)).text()));
    assert.equal(one, two);
  }
});

test("Prefer chooses the status and the example", async () => {
  const url = "/shelves/top/books/77";
  assert.deepEqual(await get(url, "code=404"), [404, { message: "No such book" }]);
  assert.deepEqual(await get(`${url}?__code=404`), [404, { message: "No such book" }]);
  assert.deepEqual(await get(url, 'code=200, example="emma"'), [200, examples.emma.value]);
  assert.match((await get(url, "dynamic=true"))[1].title, /^Example book/);
  const [status, { incident }] = await get(url, "code=503");
  assert.deepEqual([status, incident.length], [503, 36]);
  assert.match((await get(url, "code=418"))[1].detail, /no response 418 here. It has: 200, 404, 5XX/);
  assert.match((await get(url, "example=odyssey"))[1].detail, /It has: broken, dune, emma/);
  assert.equal((await get(url, "code=many"))[0], 400);
});

test("Accept chooses the media type, and a redirect stays on the mock", async () => {
  const xml = await fetch(`${mock.url}/export`, { headers: { accept: "application/xml" } });
  assert.match(await xml.text(), /^<\?xml .*<id>1<\/id>/);
  assert.equal((await get("/export"))[1].id, 1);
  const redirect = await fetch(`${mock.url}/download`, { redirect: "manual" });
  assert.deepEqual([redirect.status, new URL(redirect.headers.get("location")).origin], [302, mock.url]);
  assert.equal((await fetch(`${mock.url}/download`)).status, 200);
});

test("streams stream", async () => {
  for (const call of [api.streams.events(), api.streams.lines(), api.streams.chat({ stream: true })]) {
    assert.deepEqual((await Array.fromAsync(call)).map((each) => typeof each.text), ["string", "string", "string"]);
  }
  assert.equal((await fetch(`${mock.url}/events`)).headers.get("transfer-encoding"), "chunked");
  assert.equal((await api.streams.chat({})).id, 1);
});

test("a page on another origin can call it, with cookies and headers of its own", async (t) => {
  const [browser, site] = [await launchChromium(), await mockApi(() => ({ headers: { "content-type": "text/html" }, body: "" }))];
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url);
  const seen = await page.evaluate(async (url) => {
    const init = { credentials: "include", headers: { authorization: "Bearer a", "x-app": "1" } };
    const [read, deleted] = [await fetch(`${url}/shelves/a/books/3`, init), await fetch(`${url}/books/3`, { ...init, method: "DELETE" })];
    return [(await read.json()).id, read.headers.get("x-left"), deleted.status, (await fetch(`${url}/shelves/a/books/x`, init)).status];
  }, mock.url);
  assert.deepEqual(seen, [3, "5", 204, 422]);
});

test("--mock needs no credentials, for a document or a generated folder", async (t) => {
  const code = `let count = 0; for await (const _ of api.loans.list()) count++; return [count, (await api.books.get({ book_id: 8 })).id];`;
  const script = path.join(tempDir({ "script.ts": code }), "script.ts");
  for (const source of [["--spec", example], ["--from", await generate(example, "--no-verify")]]) {
    assert.deepEqual(await twinspec(["run", script, ...source, "--mock"]), { code: 0, stdout: "[12,8]\n", stderr: "" });
  }
  const server = await overStdio(t, ["--spec", example, "--mock", "--mode", "classic"]);
  assert.equal(JSON.parse((await server.call("books_get", { book_id: 8 })).text).id, 8);
  assert.match(server.output(), /requests go to a mock of the API/);
});
