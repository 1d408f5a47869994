// calls.js: what bundlers keep of it, and that it behaves as the client does.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import * as esbuild from "esbuild";
import { rollup } from "rollup";
import { minify } from "terser";
import webpack from "webpack";
import { document } from "../runtime/document.mjs";
import { runAll } from "../runtime/harness.mjs";
import { scriptedServer } from "../runtime/server.mjs";
import { example, mockApi, readJson, typeErrors } from "../support.mjs";
import { documentOf, json, library, project } from "./project.mjs";

const BUNDLERS = {
  async esbuild(entry) {
    return (await esbuild.build({ entryPoints: [entry], bundle: true, minify: true, format: "esm", write: false })).outputFiles[0].text;
  },
  async Rollup(input) {
    const { output } = await (await rollup({ input, plugins: [nodeResolve()] })).generate({ format: "es" });
    return (await minify(output[0].code, { module: true })).code;
  },
  async webpack(entry) {
    const output = { path: path.dirname(entry), filename: "webpack.js", module: true, library: { type: "module" } };
    const stats = await promisify(webpack)({ mode: "production", entry, output, experiments: { outputModule: true } });
    assert.deepEqual(stats.compilation.errors, []);
    return fs.readFileSync(path.join(output.path, output.filename), "utf8");
  },
};

/** Words that only one part of the runtime, or the table of calls, has. */
const TRACES = {
  paging: "cannot be read to its end",
  streams: "ended inside an event",
  multipart: "Content-Disposition",
  uploads: "duplex",
  styles: "deepObject",
  signing: "must give a string",
  oauth: "client_credentials",
  "other calls": "/unused",
};

const get = (name, schema) => ({ get: { "x-twinspec-name": name, responses: { 200: json(schema) } } });
const paths = { "/one": get("things.get", { type: "object" }), "/all": get("things.list", { type: "array" }), "/unused": get("unused.get", {}) };
const things = await project(documentOf({}, paths), "--no-verify");

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`${name} keeps only what the imported calls need`, async (t) => {
    const api = await mockApi(() => ({ json: [7] }));
    t.after(api.close);
    for (const [call, parts, budget] of [["thingsGet", [], 9500], ["thingsList", ["paging"], 13_500]]) {
      const code = await bundle(things.write("entry.js", `export { connect, ${call} as call } from "things/calls";`));
      assert.deepEqual(Object.keys(TRACES).filter((part) => code.includes(TRACES[part])), parts);
      assert(gzipSync(code).length < budget, `${call} takes ${gzipSync(code).length} bytes`);
      const bundled = await import(pathToFileURL(things.write(`${name}-${call}.js`, code)));
      const reply = bundled.call(bundled.connect({ baseUrl: api.url }));
      assert.deepEqual(await (parts.length > 0 ? reply.all() : reply), [7]);
    }
  });
}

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
