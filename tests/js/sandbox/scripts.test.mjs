// What a script finds in its isolate, how it calls the API, and what comes back.
import assert from "node:assert/strict";
import { once } from "node:events";
import test from "node:test";
import { TOKEN, codeMode } from "./library.mjs";
import { document, jsonBody, overStdio } from "../server/start.mjs";
import { mockApi } from "../support.mjs";

/** Each gives in the sandbox what it gives in Node. */
const AS_IN_NODE = [
  `const url = new URL("../b c?x=1&y=é#top", "https://ann:pw@Bücher.example:443/a/z/");
   url.searchParams.append("z", "a&b"); url.port = "81"; url.pathname += "/ü";
   return [url, url.origin, url.search, url.hash, url.username, URL.canParse("no"), String(url)]`,
  `const url = new URL("http://a/?x=1"), query = url.searchParams; url.search = "y=2"; const seen = [...query];
   query.delete("y"); return [seen, url.href]`,
  `const query = new URLSearchParams("?b=2&a=1+1&b=%FF&c"); query.set("b", 3); query.append("a", "\\ud800"); query.sort();
   return [String(query), query.size, query.getAll("a"), query.get("d"), query.has("a", "1 1"), [...query.keys()],
     String(new URLSearchParams({ k: [1, 2] })), String(new URLSearchParams([["k", "*~"]]))]`,
  `const bytes = new TextEncoder().encode("\\ufeffaé😀"), decoder = new TextDecoder(), room = new Uint8Array(4);
   return [[...bytes], [...bytes].map((byte) => decoder.decode(Uint8Array.of(byte), { stream: true })),
     new TextDecoder("utf-16le").decode(Uint16Array.of(233).buffer), new TextEncoder().encodeInto("aé😀", room)]`,
  `return [btoa("é\\0a"), atob(" 6QBh "), atob("YQ")]`,
  `const failure = (work) => { try { work() } catch (error) { return error.name } };
   return [() => btoa("€"), () => atob("!"), () => new URL("no"), () => new TextDecoder("no"),
     () => new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.of(255))].map(failure)`,
  `const value = { at: new Date(0), map: new Map([[1, 2n]]) }; value.self = value; const copy = structuredClone(value);
   return [copy !== value, copy.self === copy, copy.at, copy.map.get(1) === 2n]`,
  `const order = []; clearTimeout(setTimeout(() => order.push("never")));
   setTimeout((what) => { order.push(what); queueMicrotask(() => order.push("job")) }, 0, "timer");
   await new Promise((done) => { const id = setInterval(() => order.push("tick") > 3 && done(clearInterval(id)), 5) });
   return order`,
  `const file = new File([new Blob(["é", Uint8Array.of(97)]), "b"], "a.txt", { type: "Text/Plain", lastModified: 7 });
   return [file.name, file.type, file.size, file.lastModified, await file.slice(2).text(), [...(await file.bytes())], file instanceof Blob]`,
  `const room = new Uint32Array(10), part = room.subarray(1, 9), failure = (array) => { try { crypto.getRandomValues(array) } catch (error) { return error.name } };
   return [crypto.getRandomValues(part) === part, room[0], room[9], new Set(part).size > 4,
     [new Float32Array(1), [1], new Uint8Array(65_537), new BigInt64Array(8192), new Uint8Array(0)].map(failure),
     /^[\\da-f]{8}-[\\da-f]{4}-4[\\da-f]{3}-[89ab][\\da-f]{3}-[\\da-f]{12}$/.test(crypto.randomUUID())]`,
  `return [JSON.parse("[9007199254740991, 1e21, 12345678901234567.5, -0]"), JSON.parse(null), JSON.parse('{"a":1}', (key, value) => key ? value + 1 : value)]`,
  `return [0644, 09, "\\033[0m\\8"]`,
  `return [(1234.5).toLocaleString("de-DE"), new Date(0).toLocaleString("en-GB", { timeZone: "Asia/Tokyo" })]`,
];

const AsyncFunction = (async () => {}).constructor;

test("a script", async (t) => {
  let intercept;
  const { execute } = await codeMode(t, undefined, (...exchange) => intercept?.(...exchange));
  t.afterEach(() => (intercept = undefined));
  const resultOf = async (code, input) => {
    const { result, isError, text } = await execute(code, input);
    assert(!isError, text);
    return result;
  };

  await t.test("has the web's globals", async () => {
    for (const code of AS_IN_NODE)
      assert.deepEqual(await resultOf(code), JSON.parse(JSON.stringify(await AsyncFunction(code)())));
  });

  await t.test("has no other way out", async () => {
    const names = ["Deno", "process", "require", "fetch", "WebAssembly", "SharedArrayBuffer", "Atomics", "host"];
    assert.deepEqual(await resultOf("return input.filter((name) => name in globalThis)", names), []);
    assert.match((await execute('await import("node:fs")')).error.message, /cannot be imported/);
    assert.match((await execute("await fetch('/')")).error.message, /no network/);
    const { error, requests } = await execute("await api.books.list({}, { headers: { authorization: 'mine' } })");
    assert.deepEqual([error.kind, requests.length], ["arguments", 0]);
  });

  await t.test("starts afresh", async () => {
    const first = await resultOf("globalThis.left = Object.prototype.behind = 1; return Math.random()");
    const [left, behind, second] = await resultOf("return [globalThis.left, {}.behind, Math.random()]");
    assert.deepEqual([left, behind], [null, null]);
    assert.notEqual(first, second);
    assert.notEqual(await resultOf("crypto.randomUUID()"), await resultOf("crypto.randomUUID()"));
  });

  await t.test("is signed in, and never sees how", async () => {
    intercept = ({ headers }, response) =>
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(headers));
    const { text, requests } = await execute("return [...JSON.stringify(await api.loans.list())].join(' ')");
    assert.equal(requests[0].headers.authorization, `Bearer ${TOKEN}`);
    assert(!text.replaceAll(" ", "").includes(TOKEN), text);
  });

  await t.test("makes calls in parallel", async () => {
    const held = [];
    intercept = (_, response) => held.push(response) === 5 && held.map((each) => each.writeHead(204).end());
    assert.equal(
      await resultOf("(await Promise.all([1, 2, 3, 4, 5].map((book_id) => api.books.delete({ book_id })))).length"),
      5,
    );
  });

  await t.test("reads lists by item, by page and in part", async () => {
    const { result, requests } = await execute(`const ids = [], sizes = [];
      for await (const book of api.books.list()) ids.push(book.id);
      for await (const page of api.books.list().pages()) sizes.push(page.data.length);
      return [ids, sizes, (await api.books.list().all({ limit: 3 })).length, (await api.books.list()).next_cursor]`);
    assert.deepEqual(result, [[1, 2, 3, 4, 5], [2, 2, 1], 3, "2"]);
    assert.equal(requests.length, 3 + 3 + 2 + 1);
  });

  await t.test("reads a stream as it arrives, and hangs up by leaving the loop", async () => {
    let closed;
    intercept = ({ url }, response) => {
      if (url !== "/events") return closed.then(() => response.writeHead(204).end());
      closed = once(response, "close");
      return undefined;
    };
    const code =
      "const events = await api.events.stream().all({ limit: 2 }); await api.books.delete({ book_id: 1 }); events";
    assert.deepEqual(await resultOf(code), [{ type: "borrowed" }, { type: "returned" }]);
  });

  await t.test("sends and gets bytes, headers and long integers whole", async () => {
    const { text, requests } = await execute(`const cover = await api.books.downloadCover({ book_id: 1 });
      await api.books.uploadCover({ book_id: 1, image: cover.subarray(1) });
      const { id } = await api.members.get({ member_id: 1 });
      await api.members.get({ member_id: id }).catch(() => {});
      const { status, headers } = await api.books.get({ book_id: 1 }).withResponse();
      return [cover, id, JSON.stringify({ id }), status, headers.get("ETag"), new Set([new Map([["a", "😀"[0]]])])]`);
    const id = "9007199254740993";
    assert.equal(text, `{"result":["/wD+",${id},"{\\"id\\":${id}}",200,"v1",[{"a":"\uFFFD"}]],"logs":[]}`);
    assert(requests[1].body.includes(Buffer.from([13, 10, 0, 254, 13, 10])));
    assert.equal(requests[3].url, `/members/${id}`);
  });

  await t.test("keeps the digits of a long id that it writes out", async () => {
    const code = `const wanted = 9007199254740993, { id } = await api.members.get({ member_id: 1 });
      await api.members.get({ member_id: wanted }).catch(() => {});
      return id === wanted`;
    const { result, requests } = await execute(code);
    assert.deepEqual([result, requests[1].url], [true, "/members/9007199254740993"]);
  });

  await t.test("keeps the digits of a long integer that it parses", async () => {
    const { text } = await execute(`const text = '{"id":-9007199254740993,"code":"9007199254740993"}';
      return [JSON.parse(text), JSON.parse(text, (key, value) => (key ? typeof value : value))]`);
    assert.equal(text, '{"result":[{"id":-9007199254740993,"code":"9007199254740993"},{"id":"bigint","code":"string"}],"logs":[]}');
  });

  await t.test("gets an input that its client sent as a string of JSON", async () => {
    assert.deepEqual(await resultOf("input", ' {"id": 2}'), { id: 2 });
    for (const text of ["2", "{ not JSON"]) assert.equal(await resultOf("input", text), text);
  });

  await t.test("can catch an ApiError", async () => {
    const code = `try { await api.books.get({ book_id: 9 }) }
      catch (error) { return [error instanceof ApiError, error.is("books.get", 404), error.status, error.body] }`;
    assert.deepEqual(await resultOf(code), [true, true, 404, { detail: "No such thing" }]);
  });

  await t.test("that fails tells where, what it logged and which calls it made", async () => {
    const { error, logs, calls } = await execute(`\`\`\`ts
      interface Unused {
        line: number;
      }
      async function withdraw(book_id: number) {
        await api.books.delete({ book_id });
      }
      console.log("%s of", 2, { books: [1n] });
      await withdraw(1);
      await withdraw(9);
      \`\`\``);
    assert.deepEqual(error, {
      kind: "api",
      message: "books.delete failed with 404: No such thing",
      line: 6,
      stack: ["at withdraw (line 6): await api.books.delete({ book_id });", "at line 10: await withdraw(9);"],
      status: 404,
      body: { detail: "No such thing" },
    });
    assert.deepEqual(logs, ['2 of {"books":[1]}']);
    assert.deepEqual(calls, [
      { call: "books.delete", args: '{"book_id":1}', status: 204, line: 6 },
      { call: "books.delete", args: '{"book_id":9}', status: 404, line: 6 },
    ]);
  });

  await t.test("fails with the right kind", async () => {
    const failures = {
      "await api.books.list({ limit: 1000 })": ["arguments", /limit/],
      "await api.books.list({ limit: Number('ten') })": ["arguments", /`limit` is NaN/],
      "await api.books.list({ q: new Date('soon') })": ["arguments", /`q` is Invalid Date/],
      "Buffer.from('a')": ["runtime", /Uint8Array/],
      "null.x": ["runtime", /TypeError/],
      "throw { code: 7 }": ["runtime", /{"code":7}/],
      "throw Object.create(null, { toJSON: { get() { throw 1 } } })": ["runtime", /cannot be shown/],
      "const deeper = () => deeper(); deeper()": ["runtime", /call stack/],
      "await new Promise(() => setTimeout(() => { throw new Error('late') }))": ["runtime", /late/],
      "const loop = {}; loop.loop = loop; return loop": ["runtime", /not JSON/],
      "return [api.books.list()]": ["runtime", /not awaited/],
      "await new Promise(() => {})": ["limit", /never end/],
    };
    for (const [code, [kind, message]] of Object.entries(failures)) {
      const { error, text } = await execute(code);
      assert.equal(error?.kind, kind, text);
      assert.match(error.message, message);
    }
  });

  await t.test("is told of the calls and rejections that it left behind", async () => {
    intercept = ({ method }) => (method === "GET" ? "held" : undefined);
    const { result, pending, logs } = await execute(`api.books.get({ book_id: 1 });
      api.books.delete({ book_id: 2 });
      Promise.reject(new Error("lost"));
      return 1`);
    assert.deepEqual([result, logs], [1, ["Unhandled rejection: Error: lost"]]);
    assert.deepEqual(pending, [
      { call: "books.get", status: "no reply", line: 1, pending: true },
      { call: "books.delete", args: '{"book_id":2}', status: 204, line: 2, pending: true },
    ]);
  });
});

test("bytes are sent as bytes where text would do too, but in JSON as base64", async (t) => {
  const either = { anyOf: [{ type: "string" }, { type: "string", format: "binary" }] };
  const schema = { type: "object", properties: { either, list: { type: "array", items: {} } } };
  const spec = document({
    "POST /form": { name: "send.form", requestBody: { content: { "multipart/form-data": { schema } } } },
    "POST /json": { name: "send.json", requestBody: jsonBody(schema) },
  });
  const api = await mockApi();
  const { call } = await overStdio(t, ["--spec", spec, "--mode", "code", "--base-url", api.url, "--allow-writes"]);
  const code = `const bytes = new TextEncoder().encode("raw");
    await api.send.form({ either: bytes, list: ["text", bytes] });
    await api.send.json({ list: [bytes] });`;
  const { isError, text } = await call("execute", { code });
  assert(!isError, text);
  const [form, json] = api.requests.map(({ body }) => String(body));
  assert.deepEqual(form.match(/(?<=\r\n\r\n).*/g), ["raw", "text", "raw"]);
  assert.equal(json, '{"list":["cmF3"]}');
});

test("a write that is off is denied, unlisted and logged", async (t) => {
  const { execute, said } = await codeMode(t, ["--log", "json"]);
  const code = `await api.books.delete({ book_id: 1 }) // ${TOKEN}`;
  const { error, requests } = await execute(code);
  assert.deepEqual([error.kind, requests.length], ["denied", 0]);
  assert.match(error.message, /writes are off/);
  assert.deepEqual((await execute("Object.keys(api.books)")).result, ["downloadCover", "get", "list"]);
  assert.deepEqual((await execute("console.log(api.books)")).logs, ['{"downloadCover":"[function]","get":"[function]","list":"[function]"}']);

  const entry = JSON.parse((await said(/^{"script".*\n/m))[0]);
  assert.deepEqual([entry.outcome, entry.error, entry.calls[0].status], ["failed", "denied", "not sent"]);
  assert(entry.script.startsWith("await api.books.delete") && !entry.script.includes(TOKEN), entry.script);
});
