// What a classic tool does with its arguments, and with the API's reply.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { test } from "node:test";
import { document, jsonBody, overStdio, parameter } from "../server/start.mjs";
import { example, mockApi } from "../support.mjs";

const serve = (t, spec, api, ...flags) => overStdio(t, ["--spec", spec, "--mode", "classic", "--base-url", api.url, ...flags]);
const book = { title: "Emma", authors: ["Austen"], edition: { kind: "print", pages: 474 } };

test("bad arguments are explained, and nothing is sent", async (t) => {
  const api = await mockApi();
  const server = await serve(t, example, api, "--allow-writes");
  const table = [
    ["books_get", {}, "`book_id` is required (integer)"],
    ["books_get", { book_id: "7" }, '`book_id` must be integer, not "7"'],
    ["books_list", { limit: 500 }, "`limit` must be at most 100, not 500"],
    ["books_list", { genre: "crime" }, '`genre` must be "fiction" | "poetry"'],
    ["books_list", { gnere: "poetry" }, "`gnere` is not a known key (did you mean `genre`?); the keys allowed are: q, genre"],
    ["books_create", { ...book, edition: { kind: "audio" } }, "`edition.minutes` is required (integer)"],
    ["books_upload_cover", { book_id: 1, image: "not base64!" }, "`image` must be bytes, written as base64"],
    ["events_stream", { since: 1 }, "`since` is not a known key"],
  ];
  for (const [tool, args, words] of table) {
    const { isError, text } = await server.call(tool, args);
    assert(isError && text.includes(words), `${tool}: ${text}`);
  }
  assert.equal(api.requests.length, 0);
});

test("writes are hidden unless allowed", async (t) => {
  const api = await mockApi();
  const server = await serve(t, example, api, "--allow-writes=loans.renew");
  await server.said(/7 of 14 operations; 7 writes are hidden/);
  const writes = (await server.tools()).filter((tool) => !tool.annotations.readOnlyHint);
  assert.deepEqual(writes.map((tool) => tool.name), ["loans_renew"]);
  const { error } = await server.call("books_delete", { book_id: 1 });
  assert.equal(error.code, -32602);
  assert.match(error.message, /--allow-writes=books\.delete/);
  assert.equal((await server.call("no_such_tool")).error.code, -32602);
  await server.call("loans_renew", { loan_id: 3 });
  assert.deepEqual(api.requests.map(({ method, url }) => `${method} ${url}`), ["POST /loans/3/renew"]);
});

test("quoted JSON is read only where no string could be meant, and no digit is lost", async (t) => {
  const object = { type: "object", properties: { id: { type: "integer" } } };
  const properties = { object, either: { anyOf: [object, { type: "string" }] }, ids: { type: "array", items: { type: "integer" } }, any: {} };
  const spec = document({ "POST /echo": { name: "echo.send", requestBody: jsonBody({ type: "object", properties }) } });
  const api = await mockApi(({ body }) => ({ body, headers: { "content-type": "application/json" } }));
  const server = await serve(t, spec, api, "--allow-writes");
  const long = "123456789012345678901234567890";
  const table = [
    [`{"object":"{\\"id\\":${long}}"}`, `{"object":{"id":${long}}}`],
    [`{"ids":"[1,\\"${long}\\"]"}`, `{"ids":[1,${long}]}`],
    [`{"ids":[9007199254740993,"-9007199254740993"],"any":${long}}`, `{"ids":[9007199254740993,-9007199254740993],"any":${long}}`],
    [`{"either":"{}","any":"${long}"}`, `{"either":"{}","any":"${long}"}`],
  ];
  for (const [args, sent] of table) assert.equal((await server.call("echo_send", args)).text, sent);
});

test("each kind of reply becomes content that a model can take", async (t) => {
  const replies = {
    1: { body: Buffer.from([0xff, 0xd8, 0xff]), headers: { "content-type": "image/jpeg" } },
    2: { body: Buffer.from([0, 1, 2]), headers: { "content-type": "application/pdf" } },
    3: { status: 204 },
    4: { status: 404, json: { title: "No such book" } },
    5: { body: Buffer.from('"café"'), headers: { "content-type": "application/json; charset=iso-8859-1" } },
    6: { body: '{"title":', headers: { "content-type": "application/json" } },
    7: { body: Buffer.alloc(2 << 20) },
    8: { status: 202, headers: { location: "/jobs/1" } },
  };
  const api = await mockApi(({ url }) => replies[url.split("/")[2]]);
  const server = await serve(t, example, api, "--max-reply-mb", "1");
  const [cover, get] = ["books_download_cover", "books_get"].map((tool) => (book_id) => server.call(tool, { book_id }));
  assert.deepEqual((await cover(1)).content, [{ type: "image", data: "/9j/", mimeType: "image/jpeg" }]);
  assert.deepEqual((await cover(2)).content.map(({ text }) => text), ["AAEC", "That is base64, of 3 bytes of application/pdf."]);
  assert.equal((await get(3)).text, '{"status":204}');
  assert.equal((await get(8)).text, '{"status":202,"headers":{"location":"/jobs/1"}}');
  assert.partialDeepStrictEqual(await get(4), { isError: true, text: 'books.get failed: 404 Not Found\n{"title":"No such book"}' });
  assert.equal((await get(5)).text, '"café"');
  assert.match((await get(6)).text, /not valid JSON/);
  assert.match((await cover(7)).text, /larger than 1 MB \(--max-reply-mb\)/);
});

test("a long reply is cut to valid JSON, and says how to ask for less", async (t) => {
  const data = Array.from({ length: 5000 }, (_, id) => ({ ...book, id }));
  const server = await serve(t, example, await mockApi(() => ({ json: { data, next_cursor: "more" } })));
  const { text, note } = await server.call("books_list");
  const shown = JSON.parse(text);
  assert(text.length + note.length < 50_000 && shown.data.length > 400);
  assert.deepEqual(shown, { data: data.slice(0, shown.data.length), next_cursor: "more" });
  assert(note.includes(`\`data\` shows the first ${shown.data.length} of 5000 items. Ask for less with \`limit\``), note);
  assert.match(note, /next page starts after what was cut/);
});

test("the limit on a result counts characters, and a lone surrogate does not empty a cut", async (t) => {
  const titles = ["語".repeat(1900), `\ud800${"語".repeat(9000)}`];
  const api = await mockApi(({ url }) => ({ json: { title: titles[url.at(-1)] } }));
  const server = await serve(t, example, api, "--max-result-chars", "4000");
  const [whole, cut] = [await server.call("books_get", { book_id: 0 }), await server.call("books_get", { book_id: 1 })];
  assert.deepEqual([JSON.parse(whole.text).title, whole.note], [titles[0], undefined]);
  assert.match(JSON.parse(cut.text).title, /^\ud800語{1900,2000}…$/);
  assert.match(cut.note, /of 9001 characters/);
});

test("doing as each result says walks a whole list", async (t) => {
  const reply = { type: "array", items: { type: "integer" } };
  const page = parameter("query", "page", { type: "integer" });
  const spec = document({
    "GET /numbered": { name: "list.numbered", reply, parameters: [page, parameter("query", "colour")] },
    "GET /opaque": { name: "list.opaque", reply, parameters: [parameter("query", "colour")] },
    "GET /cursor": {
      name: "list.cursor",
      reply: { type: "object", properties: { data: reply, next_cursor: { type: "string" } } },
      parameters: [parameter("query", "cursor"), parameter("query", "colour")],
    },
  });
  const api = await mockApi(({ url }) => {
    const { pathname, searchParams } = new URL(url, api.url);
    assert.equal(searchParams.get("colour"), "red");
    const name = { "/numbered": "page", "/opaque": "secret_place", "/cursor": "cursor" }[pathname];
    const at = Number(searchParams.get(name) ?? 1);
    if (name === "cursor") return { json: { data: [at], next_cursor: at < 3 ? `${at + 1}` : "" } };
    return { json: at > 3 ? [] : [at], headers: at < 3 && { link: `<${pathname}?colour=red&${name}=${at + 1}>; rel="next"` } };
  });
  const server = await serve(t, spec, api);
  for (const [tool, second] of [["list_numbered", { page: 2 }], ["list_opaque", { _page: 2 }], ["list_cursor", { cursor: "2" }]]) {
    const [items, steps] = [[], []];
    for (let step = {}; step; steps.push(step)) {
      const { text, note } = await server.call(tool, { colour: "red", ...step });
      items.push(...(JSON.parse(text).data ?? JSON.parse(text)));
      step = note && JSON.parse(note.slice(note.indexOf("{")));
    }
    assert.deepEqual([items, steps[0]], [[1, 2, 3], second]);
  }
});

test("a read is tried again, and a write is not", async (t) => {
  const api = await mockApi((_, response) => {
    if (api.requests.length === 1 || api.requests.length === 5) return void response.destroy();
    return api.requests.length === 3 ? { json: book } : { status: 429, headers: { "retry-after": "0" } };
  });
  const server = await serve(t, example, api, "--allow-writes");
  assert.deepEqual(JSON.parse((await server.call("books_get", { book_id: 1 })).text), book);
  assert.equal((await server.call("books_create", book)).text, "books.create failed: 429 Too Many Requests\nRetry-After: 0");
  assert.match((await server.call("books_create", book)).text, /connection failed.*\nThe API may have carried it out/);
  assert.equal(api.requests.length, 5);
});

test("a write that never left is not said to have happened", async (t) => {
  // The near end of a connection holds a port on which nothing can listen.
  const holder = net.connect(new URL((await mockApi()).url).port, "127.0.0.1");
  await once(holder, "connect");
  t.after(() => holder.destroy());
  const server = await serve(t, example, { url: `http://127.0.0.1:${holder.localPort}` }, "--allow-writes");
  assert.match((await server.call("books_create", book)).text, /^books.create: the connection failed: [^\n]*$/);
});

test("a stalled body times out, and an endless stream gives what came", async (t) => {
  const api = await mockApi(({ url }, response) => {
    response.writeHead(200, { "content-type": url === "/events" ? "text/event-stream" : "application/json" });
    response.write(url === "/events" ? "data: 1\n\n".repeat(1000) : "{");
  });
  t.after(api.close);
  const hasty = await serve(t, example, api, "--call-timeout", "0.2");
  assert.match((await hasty.call("books_get", { book_id: 1 })).text, /timed out.*0\.2 s \(--call-timeout\)/);
  const { text, note } = await (await serve(t, example, api, "--max-result-chars", "4000")).call("events_stream");
  assert(text.startsWith("data: 1\n\ndata: 1\n\n"));
  assert.match(note, /left before its end/);
});
