// The forms that a script may take, and what the check stops and lets through.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { codeMode } from "./library.mjs";
import { randomDocument, sample, seeded } from "./values.mjs";
import { overStdio } from "../server/start.mjs";
import { generate, mockApi, readJson, tempDir } from "../support.mjs";

const TITLE = "(await api.books.get({ book_id: input.id })).title";

const FORMS = {
  statements: `return ${TITLE};`,
  "a last expression": `const unused = 1;\n${TITLE}`,
  "a module": `import { library, type Book } from "@library/mcp";
    export async function run(input: { id: number }) {
      const book: Book = await library.books.get({ book_id: input.id });
      return book.title;
    }`,
  "a renamed import": `import {\n library as shelf,\n Book } from "./index.js"\nreturn (await shelf.books.get({ book_id: 2 })).title`,
  "a namespace import": `import * as sdk from "x"; return (await sdk.library.books.get({ book_id: 2 })).title`,
  "a client of its own": `import { createClient } from "x"; const api = createClient({ baseUrl: "ignored" }); return ${TITLE}`,
  "an exported constant": `export const run = async (input) => ${TITLE};`,
  "an export list": `async function go(input) { return ${TITLE} }\nexport { go as run };`,
  "a default function": `export default async function (input) { return ${TITLE} }`,
  "a default arrow": `export default async (input) => ${TITLE}`,
  "a default object": `export default { async run(input) { return ${TITLE} } }`,
  "a lone arrow": `async () => { return ${TITLE} }`,
  "a lone function": `async function title(input) { return ${TITLE} }`,
  "a lone function with no name": `async function () { return ${TITLE} }`,
  "the same after comments": `// The title\n/** of a book. */\nasync function () { return ${TITLE} }`,
  "a function that is called at once": `(async () => ${TITLE})();`,
  "a module that runs itself": `export async function run(input) { return ${TITLE} }\nawait run({ id: 2 });`,
  "a helper with a variable named run": `const ids = (runs) => runs.map((run) => run.id);\nexport const run = async (input) => ${TITLE}`,
  "a lone export of another name": `const unused = 1;\nexport async function title(input) { return ${TITLE} }`,
  "a helper that can call run again": `const retry = (input) => run(input);
    export async function run(input) { return input.id ? ${TITLE} : retry({ id: 2 }) }`,
  "a helper named run that is passed on": `const run = async (input) => ${TITLE};\n(await Promise.all([input].map(run)))[0]`,
  "a function that asks for the client": `async (api, input) => ${TITLE}`,
  "a BOM, CRLF and a comment at the end": `\uFEFFconst a = 1;\r\nreturn ${TITLE} // done`,
  "a #! line": `#!/usr/bin/env twinspec\nreturn ${TITLE}`,
  "syntax that is more than types": `enum Id { Second = 2 }
    class Shelf { constructor(private readonly id: Id) {} get = () => api.books.get({ book_id: this.id }) }
    return ((await new Shelf(Id.Second).get()) satisfies object).title!`,
};

/** Each is run after `const book = await api.books.get({ book_id: 1 })`, on line 2. */
const MISUSE = {
  "api.book.get({ book_id: 1 })": /has no group `book`.*groups are: books/,
  "api.books.gett({ book_id: 1 })": /has no method `gett`[^]*api\.books\.get\(args: { book_id: number }\): Reply<Book>/,
  "api.books_get({ book_id: 1 })": /api\.books\.get\(args/,
  "api.listBooks()": /api\.books\.list\(args/,
  "api.books()": /is a group, not a function/,
  "const { books } = api; books.remove({})": /has no method `remove`/,
  "api.books.get()": /lacks `book_id`[^]*api\.books\.get\(args: { book_id: number }\)/,
  "api.books.get(1)": /`args` must be/,
  "api.books.update(1, { title: 'x' })": /go in one object/,
  "api.books.update({ book_id: 1 }, { title: 'x' })": /`options` has no key `title`/,
  "api.books.get({ book_id: '1' })": /`args.book_id` must be `number`/,
  "api.books.get({ book_id: book.title })": /must be `number`, not `string`/,
  "api.books.get({ book_id: api.books.get({ book_id: 1 }) })": /Await it first/,
  "api.books.list({ limt: 1 })": /no key `limt`. Did you mean `limit`/,
  "api.books.list({ ...input, limt: 1 })": /no key `limt`/,
  "const args = { limt: 1 }; api.books.list(args)": /no key `limt`/,
  "api.books.list({ genre: 'poems' })": /`args.genre` must be `"fiction" \| /,
  "api.books.create({ title: 'x', authors: [], edition: 'print' })": /must be `{ kind: "print"; pages: number.* \| { kind: "audio"/,
  "api.books.create({ title: 'x', authors: [], edition: book.edition, minutes: 1 })": /no key `minutes`. It goes in `edition`/,
  "api.books.create({ title: 'x', authors: ['a', 1], edition: book.edition })": /`args.authors\[1\]` must be `string`/,
  "api.books.create({ title: 'x', authors: [], edition: { kind: 'audio', minutes: 1, pgs: 2 } })":
    /`args.edition` has no key `pgs`. It is `{ kind: "audio"; minutes: number/,
  "api.books.uploadCover({ book_id: 1, image: 'text' })": /`args.image` must be/,
  "api.events.stream({ since: 1 })": /no key `since`/,
  "book.titel": /`Book` has no field `titel`. Did you mean `title`[^]*Reply<Book>/,
  "(await api.books.get({ book_id: 2 }).catch(() => null))?.isbn": /no field `isbn`/,
  "book['isbn']": /no field `isbn`/,
  "book.edition?.hours": /no field `hours`/,
  "book.title.text": /`string` has no field `text`/,
  "const { isbn } = book": /no field `isbn`/,
  "const { isbn, ...rest } = book; isbn": /no field `isbn`/,
  "const same: Book = book; same.isbn": /no field `isbn`/,
  "api.books.get({ book_id: 1 }).title": /Await it first/,
  "(await api.books.list()).map((each) => each)": /no field `map`.*data, next_cursor/,
  "(await api.books.list().all()).data": /the array itself/,
  "(await api.books.list()).data.map((each) => each.isbn)": /no field `isbn`/,
  "for await (const each of api.books.list()) each.isbn": /no field `isbn`/,
  "for (const each of api.books.list()) {}": /Use `for await`/,
  "for (const each of await api.books.list()) {}": /cannot be looped over/,
  "(await api.books.list())[0]": /no field `0`.*data, next_cursor/,
  "const [first] = await api.books.list()": /cannot be looped over/,
  "[...api.books.list()]": /`.all\(\)`/,
  "const row = {}; row.isbn = book.isbn": /no field `isbn`/,
  "const all: Book[] = []; all.push(book); all.reduce((sum, each) => sum + each.pages, 0)": /no field `pages`/,
  "book.pages ?? 0": /no field `pages`/,
  "book.titel ?? book.id": /no field `titel`/,
  "const page = await api.books.list(); page.items ?? page": /no field `items`/,
  "const counts: any = {}; counts[book.title] = 1; book.isbn": /no field `isbn`/,
  "[book].reduce((all, each) => ((all[each.id] = 1), all), {}); book.isbn": /no field `isbn`/,
  "(await api.books.list()).data.concat(book)[0].isbn": /no field `isbn`/,
  "(await api.books.list()).data.concat(1); api.books.get()": /lacks `book_id`/,
  "const get = (id: string) => api.books.get({ book_id: id }); get(book.title)": /must be `number`/,
  "const args = {}; api.books.get(args)": /lacks `book_id`/,
  "[book].map((each: Book) => each.isbn)": /no field `isbn`/,
  "const tally = (counts, key) => (counts[key] = 1); tally({}, 'a'); book.isbn": /no field `isbn`/,
  "[book].map((each: any) => each.id); [book].map((each) => each.isbn)": /no field `isbn`/,
  "const report = { books: 0 }; report.books = [book]; api.books.get()": /lacks `book_id`/,
  "import { readFileSync } from 'node:fs'": /`readFileSync` cannot be imported/,
};

/** Valid JavaScript that a strict compiler refuses. */
const LOOSE = [
  "const counts = {}; counts[book.title] = 1; counts.total = 2; return counts.total",
  "const twice = (n) => n * 2; total = twice(book.year); const text: string = 1; return text",
  "try { throw new Error('x') } catch (error) { return error.message }",
  "try { await api.books.get({ book_id: 9 }) } catch (error) { if (error instanceof ApiError) return error.code ?? error.body.detail }",
  "return book.edition.pages ?? book.edition.minutes",
  "book.score = 1; return book.score",
  "Object.assign(book, { score: 1 }); return book.score",
  "return (book as any).undocumented",
  "return 'extra' in book ? book.extra : 0",
  "let genre = 'poetry'; await api.books.list({ genre })",
  "const args = { genre: 'poetry' }; await api.books.list(args)",
  "const args = {}; args.book_id = 1; await api.books.get(args)",
  "const args = { book_id: 1, note: '' }; delete args.note; await api.books.get(args)",
  "let id = null; [1].forEach((each) => (id = each)); await api.books.get({ book_id: id })",
  "const state = { id: null, seen: [] }; state.id = 1; state.seen.push(book); await api.books.get({ book_id: state.id + state.seen[0].id })",
  "await api.books.update({ book_id: 1, year: null, genre: book.genre, title: undefined }).catch(() => {})",
  "let id = ''; id = book.id; await api.books.get({ book_id: id })",
  "const id: string | number = input.id ?? 1; await api.books.get({ book_id: id })",
  "await api.books.get({ book_id: 1n }, { timeout: 1000 })",
  "let reply = book; reply = await api.books.list(); return reply.data.map((each) => each.id).length",
  "const all = [book]; all.push(await api.books.list()); for (const each of all) each.data; return 1",
  "let cursor = null; do ({ next_cursor: cursor } = await api.books.list({ cursor })); while (cursor)",
  "let cursor; do ({ next_cursor: cursor } = await api.books.list({ cursor })); while (cursor)",
  "await api.books.create({ title: new Date(0), authors: new Set(['a']), edition: book.edition })",
  "const page = await api.books.list(); return (Array.isArray(page) ? page : page.data).toSorted().length",
  "const copy: Book = { ...book }; copy.score = 1; return copy.score",
  "let best = {}; best = book; best.score = 1; return book.score",
  "const [[letter], ...rest] = book.authors; return [...book.title, ...rest, letter, book.authors[0][0]]",
  "return [Math.min(book.id, 9999999999999999999), book.id / 9223372036854775807, book.id < 9223372036854775807]",
  "const unit = 1_000_000_000_000_000_000_000; return book.id / unit",
  "const get = (args = {}) => api.books.get(args); await get({ book_id: 1 })",
  "const get = ({ id = '' }) => api.books.get({ book_id: id }); await get({ id: 1 })",
  "const args = ['book_id'].reduce((all, key) => ({ ...all, [key]: 1 }), {}); await api.books.get(args)",
  "return [book].reduce((best, each) => (!best || each.id > best.top ? { top: each.id } : best), null).top",
  "const rows: Book[] = [book].map((each) => ({ ...each, score: 1 })); return rows[0].score",
  "const id: string = book.id; await api.books.get({ book_id: id })",
  "[book].forEach((each) => Object.assign(each, { score: 1 })); return book.score",
  "const mine: { id: number } = book; return mine.title",
  "for (const key of ['score']) book[key] = 1; return book.score",
  "const key = 'score'; [book].forEach((each) => ((each as any)[key] = 1)); return book.score",
  "const set = (object, key) => (object[key] = 1); set(book, 'score'); return book.score",
  "[book].forEach((each) => Reflect.set(each, 'score', 1)); return book.score",
  "const extra = { score: 1 }; for (const each of [book]) Object.assign(each, extra); return book.score",
  "[book.score] = [1]; return book.score",
  "const { etag, ...rest } = book; return rest",
  "delete book.secret; return book",
  "return Object.hasOwn(book, 'extra') ? book.extra : 0",
  "return [book].concat([{ extra: 1 }]).map((each) => each.extra)",
  "return [book].with(0, { extra: 1 })[0].extra",
  "const all = [book]; all.push({ extra: 1 }, book); return all[1].extra",
  "const get = (args: {}) => api.books.get(args); await get({ book_id: 1 })",
  "const id: unknown = 1; if (id) await api.books.get({ book_id: id })",
  "const get = (id: string) => api.books.get({ book_id: id }); await get(book.id)",
  "await Promise.all([book.id].map((id: string) => api.books.get({ book_id: id })))",
  "await api.books.get({ book_id: (input.id ?? 1) as string })",
  "async function rows(): Promise<Book[]> { return [{ ...book, score: 1 }] }; return (await rows())[0].score",
  "var reply = book; var reply = await api.books.list(); return reply.data",
  "let id = ''; ({ id } = book); await api.books.get({ book_id: id })",
  "let id = ''; for (id of [1]) await api.books.get({ book_id: id })",
  "const rows = [{ id: '1' }]; for (const row of rows) row.id = Number(row.id); await api.books.get({ book_id: rows[0].id })",
  "for (const each of [book]) each.authors = each.authors.map((name) => ({ name })); return book.authors[0].name",
  "const page = await api.books.list(); return (page.items || page.data).length",
  "return [book.name ?? book.title, book.authors.map((author) => author?.name ?? author)]",
  "const mode: number = 0644; return [mode, '\\033']",
];

test("the check", async (t) => {
  const { execute } = await codeMode(t);
  const afterOneCall = (code) => execute(`const book = await api.books.get({ book_id: 1 });\n${code}`);

  for (const [name, code] of Object.entries(FORMS)) {
    await t.test(`runs ${name}, bare or fenced`, async () => {
      for (const script of [code, `\n\`\`\`typescript\n${code}\n\`\`\`\n`]) {
        const { result, requests, text } = await execute(script, { id: 2 });
        assert.deepEqual([result, requests.length], ["Book 2", 1], text);
      }
    });
  }

  for (const [code, message] of Object.entries(MISUSE)) {
    await t.test(`stops ${code}`, async () => {
      const { error, requests, isError, text } = await afterOneCall(code);
      assert.deepEqual([isError, error?.kind, error?.line, requests.length], [true, "type", 2, 0], text);
      assert.match(error.message, message);
    });
  }

  for (const code of LOOSE) {
    await t.test(`lets through ${code}`, async () => {
      const { isError, text } = await afterOneCall(code);
      assert(!isError, text);
    });
  }

  await t.test("names the line of a syntax error, whether the compiler or V8 finds it", async () => {
    for (const code of ["1;\n\nconst = 2", "interface A {\n}\nlet a: A, a", "\n\n}) + (function () {"]) {
      const { error } = await execute(code);
      assert.deepEqual([error.kind, error.line], ["syntax", 3], error.message);
    }
  });

  await t.test("learns nothing from one script about the next", async () => {
    await execute("declare global { interface Object { isbn: string } }\ninterface Book { isbn: string }\nreturn 1");
    // Enough text to wear out a checker, too.
    for (let count = 0; count < 3; count++) await execute(`// ${"x".repeat(60_000)}`);
    assert.equal((await afterOneCall("book.isbn")).error.kind, "type");
  });
});

test("the check passes whatever a tool's schema allows, and no unknown key", async (t) => {
  const random = seeded(1);
  const spec = path.join(tempDir({ "openapi.json": randomDocument(random, 60) }), "openapi.json");
  const { tools } = readJson(await generate(spec, "--no-verify"), "mcp.json");
  const { url } = await mockApi();
  const { call } = await overStdio(t, ["--spec", spec, "--mode", "code", "--base-url", url, "--allow-writes"]);
  for (const { inputSchema, _meta } of tools) {
    // A script iterates, so it has no use for a classic tool's way to ask for a page.
    delete inputSchema.properties._page;
    const [method, args] = [`api.${_meta["twinspec/route"].call}`, sample(inputSchema, inputSchema, random)];
    const code = `return; ${method}(${args}); const args = ${args}; ${method}(args);\n${method}({ ...args, unheard: 1 });`;
    const { error } = JSON.parse((await call("execute", { code })).text);
    assert.match(error.message, /^line 2: `args` has no key `unheard`/);
  }
});
