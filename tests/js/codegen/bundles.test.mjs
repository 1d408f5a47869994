// What bundlers keep of calls.js, and how large that is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { BUNDLERS } from "./bundlers.mjs";
import { documentOf, json, project } from "./project.mjs";

/** Words that only one part of the runtime, or the table of calls, has. */
const TRACES = {
  lists: "cannot be read to its end",
  envelopes: "the reply has items",
  cursors: "next.?(page)",
  counts: "the API gave the same items",
  streams: "ended inside an event",
  texts: "q=0.1",
  fills: "toISOString",
  styles: "deepObject",
  multipart: "Content-Disposition",
  uploads: "duplex",
  uuids: "getRandomValues",
  signing: "must give a string",
  basicAuth: "Basic ",
  apiKeys: "%3B",
  oauth: "client_credentials",
  agents: "findInBytes",
  "other calls": "/unused",
};

const [text, integer] = [{ type: "string" }, { type: "integer" }];
const object = (properties) => ({ type: "object", properties });
const note = object({ id: integer, title: text });
const notes = { type: "array", items: note };
const query = (name, schema = text) => ({ name, in: "query", schema });
const operation = (name, reply, more) => ({ "x-twinspec-name": name, responses: { 200: reply }, ...more });
const inBook = [{ name: "book", in: "path", required: true, schema: text }];
const filters = ["state", "author", "labels", "sort", "direction", "since"].map((name) => query(name));
const linked = { ...json(notes), headers: { Link: { schema: text } } };

const paths = {
  "/books/{book}": { parameters: inBook, get: operation("books.get", json(note)), delete: operation("books.archive", json(note)) },
  "/books/{book}/notes": {
    parameters: inBook,
    get: operation("notes.list", linked, { parameters: [...filters, query("per_page", integer), query("page", { ...integer, default: 1 })] }),
    post: operation("notes.create", json(note), { requestBody: json(object({ title: text, body: text, author: text, labels: text })) }),
  },
  "/books/{book}/feed": {
    parameters: inBook,
    get: operation("notes.feed", json(object({ data: notes, next_cursor: text })), { parameters: [...filters, query("cursor")] }),
  },
  ...Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`/unused${at}`, { get: operation(`unused.get${at}`, json(note)) }])),
};
const open = documentOf({}, paths);
const locked = { ...open, security: [{ token: [] }], components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } } };
const [plain, signed] = await Promise.all([open, locked].map((spec) => project(spec, "--no-verify")));

/** Each bundle has two plain calls and this third one. `size` is the most bytes that it may take, minified and gzipped. */
const BUNDLES = [
  { what: "no list", from: plain, call: "booksArchive", parts: [], size: 8200 },
  { what: "a token", from: signed, call: "booksArchive", parts: ["signing"], size: 8950 },
  { what: "a cursor", from: plain, call: "notesFeed", parts: ["lists", "envelopes", "cursors"], size: 10_800 },
  { what: "links and page numbers", from: plain, call: "notesList", parts: ["lists", "counts"], size: 11_750 },
];

/** Answers any call with two pages of one note each. */
async function twoPages(url) {
  const id = /cursor=|page=/.test(url) ? 2 : 1;
  if (url.includes("/feed")) return Response.json({ data: [{ id }], next_cursor: id === 1 ? "on" : null });
  return url.includes("/notes") ? Response.json([{ id }], { headers: id === 1 ? { link: "<?page=2>; rel=next" } : {} }) : Response.json({ id });
}

for (const [bundler, bundle] of Object.entries(BUNDLERS)) {
  for (const [at, { what, from, call, parts, size }] of BUNDLES.entries()) {
    test(`${bundler} keeps only what three calls with ${what} need`, async () => {
      const code = await bundle(from.write("entry.js", `export { connect, booksGet, notesCreate, ${call} as third } from "things/calls";`));
      assert.deepEqual(Object.keys(TRACES).filter((part) => code.includes(TRACES[part])), parts);
      const { length } = gzipSync(code, { level: 9 });
      assert(length <= size, `it takes ${length} bytes`);

      const { connect, third } = await import(pathToFileURL(from.write(`${bundler}-${at}.js`, code)));
      const reply = third(connect({ baseUrl: "http://127.0.0.1", fetch: twoPages }), { book: "b" });
      if (parts.includes("lists")) assert.deepEqual(await reply.all(), [{ id: 1 }, { id: 2 }]);
      else assert.deepEqual(await reply, { id: 1 });
    });
  }
}

test("each trace is in the whole client", async () => {
  const code = await BUNDLERS.esbuild(plain.write("entry.js", 'export { createClient } from "things";'));
  assert.deepEqual(Object.keys(TRACES).filter((part) => !code.includes(TRACES[part])), []);
});
