// calls.js: that its functions behave as the client's methods do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { document } from "../runtime/document.mjs";
import { runAll } from "../runtime/harness.mjs";
import { scriptedServer } from "../runtime/server.mjs";
import { example, readJson, typeErrors } from "../support.mjs";
import { documentOf, json, library, project } from "./project.mjs";

test("the functions pass every scenario of the client", async () => {
  const { dist, load } = await project(document);
  const [sdk, calls] = [await load("index.js"), await load("calls.js")];
  assert.equal(calls.ApiError, sdk.ApiError);
  const createClient = (options) => {
    const [api, client] = [calls.connect(options), {}];
    for (const { route } of readJson(dist, "api.json").operations) {
      const [group, method] = route.call.split(".");
      (client[group] ??= {})[method] = (...given) => calls[group + method[0].toUpperCase() + method.slice(1)](api, ...given);
    }
    return client;
  };
  const outcomes = await runAll({ ...sdk, createClient }, (await scriptedServer()).url, (await scriptedServer()).url);
  assert.deepEqual(Object.entries(outcomes).filter(([, failure]) => failure), []);
});

test("a function has each part of the runtime that its operation needs", async () => {
  const [text, object] = [{ type: "string" }, { type: "object" }];
  const parameter = (place, name, schema = text) => ({ in: place, name, schema, required: place === "path" || "const" in schema });
  const rows = {
    "/array": [{ parameters: [parameter("query", "tag", { type: "array", items: text })] }, { tag: ["a b", "c"] }, "/array?tag=a%20b&tag=c"],
    "/object": [{ parameters: [parameter("query", "at", object)] }, { at: { x: 1 } }, "/object?x=1"],
    "/anything": [{ parameters: [parameter("query", "at", {})] }, { at: { x: 1 } }, "/anything?x=1"],
    "/files/{filePath}": [{ parameters: [parameter("path", "filePath")] }, { filePath: "" }, "/files/"],
    "/constant": [{ parameters: [parameter("query", "v", { const: "2" })] }, {}, "/constant?v=2"],
    "/day": [{ parameters: [parameter("query", "on", { ...text, format: "date" })] }, { on: new Date(0) }, "/day?on=1970-01-01"],
    "/key": [{ security: [{ key: [] }] }, {}, "/key?key=k"],
    "/word": [{ responses: { 200: json(text) } }, {}, "/word"],
  };
  const operations = Object.entries(rows).map(([path, [more]], at) => [path, { get: { "x-twinspec-name": `row.n${at}`, responses: { 200: json(object) }, ...more } }]);
  const spec = { ...documentOf({}, Object.fromEntries(operations)), servers: [{ url: "https://{region}.example", variables: { region: { default: "eu" } } }] };
  spec.components.securitySchemes = { key: { type: "apiKey", in: "query", name: "key" } };
  const calls = await (await project(spec, "--no-verify")).load("calls.js");
  const fetch = async (url) => (url.endsWith("/word") ? new Response(url) : Response.json(url));
  for (const [at, [, args, expected]] of Object.values(rows).entries()) {
    assert.equal(await calls[`rowN${at}`](calls.connect({ fetch, auth: { key: "k" } }), args), `https://eu.example${expected}`);
  }
});

const books = await project(example, "--with=zod", "--no-verify");
const { booksGet, booksList, connect } = await books.load("calls.js");

test("the functions have the types of the client's methods", async () => {
  const probe = `import type { Book } from "library";
    import { ApiError, booksGet, booksList, connect } from "library/calls";
    import { booksGetResult, results } from "library/zod";
    const api = connect({ auth: { bearerAuth: "t" }, validate: results, credentials: "include", headers: async () => ({ a: "b" }) });
    connect({ validate: { "books.get": booksGetResult } });
    (await booksGet(api, { book_id: 1 }, { cache: "no-store", next: { tags: ["books"] } })) satisfies Book;
    for await (const book of booksList(api)) book satisfies Book;
    declare const error: unknown;
    if (error instanceof ApiError && error.is("books.get", 404)) error.body.title satisfies string;
    // @ts-expect-error
    booksGet(api, { id: 1 });
    // @ts-expect-error
    booksList({ limit: 1 });`;
  assert.deepEqual(await typeErrors(books.write("probe.ts", probe), "--lib", "esnext,dom"), []);
});

test("fetch gets its own options, and headers from a function for each request", async () => {
  const sent = [];
  const fetch = async (_url, init) => (sent.push(init), Response.json({}, sent.length > 1 ? {} : { status: 503, headers: { "retry-after": "0" } }));
  const headers = async ({ operation }) => ({ "x-try": `${operation} ${sent.length}`, "x-gone": "client" });
  const dispatcher = {};
  const api = connect({ fetch, headers, dispatcher, credentials: "include", cache: "reload", auth: { bearerAuth: "t" } });
  await booksGet(api, { book_id: 1 }, { cache: "no-store", credentials: undefined, method: "PUT", headers: () => ({ "x-gone": null }) });
  assert.deepEqual(sent.map((init) => [init.headers["x-try"], init.headers["x-gone"]]), [["books.get 0", undefined], ["books.get 1", undefined]]);
  const { headers: _headers, signal: _signal, ...rest } = sent[1];
  assert.deepEqual(rest, { dispatcher, credentials: "include", cache: "no-store", method: "GET", body: undefined, redirect: "manual" });
});

test("with `validate`, a reply that differs from the document is an error, on any page", async (t) => {
  const [{ results }, options] = [await books.load("zod.js"), await library(t)];
  assert.equal((await booksList(connect({ ...options, validate: results }), { limit: 3 }).all()).length, 4);
  const drifted = async (url, init) => new Response((await (await fetch(url, init)).text()).replace("1839", '"1839"'));
  const expected = { name: "ValidationError", message: /^books.list differs from its document: reply.data.0.year: .*expected number/ };
  await assert.rejects(booksList(connect({ ...options, fetch: drifted, validate: results }), { limit: 3 }).all(), expected);
  assert.equal((await booksList(connect({ ...options, fetch: drifted }), { limit: 3 }).all())[3].year, "1839");
});
