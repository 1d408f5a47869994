// The server as a desktop client runs it.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { document, holding, officialClient, overStdio } from "./start.mjs";
import { example, generate, mockApi, readJson, root, start, twinspec } from "../support.mjs";

const flags = (api, ...more) => ["--spec", example, "--base-url", api.url, ...more];

for (const mode of ["legacy", { pin: "2026-07-28" }]) {
  test(`the official client calls a tool (${mode.pin ?? mode})`, async (t) => {
    const api = await mockApi(({ url }) => ({ json: { url } }));
    const client = await officialClient(t, flags(api), { mode });
    assert.equal((await client.listTools()).tools.length, 6);
    const { content } = await client.callTool({ name: "books_get", arguments: { book_id: 7 } });
    assert.deepEqual(content, [{ type: "text", text: '{"url":"/books/7"}' }]);
  });
}

test("the official client searches, and runs the example against its mock", async (t) => {
  const folder = path.join(root, "examples/library");
  const [url] = await start(t, process.execPath, [path.join(folder, "mock-api.mjs"), "0"]).said(/http:\S+(?=\n)/);
  const env = { TWINSPEC_AUTH_BEARER_AUTH: "librarian-token" };
  const client = await officialClient(t, flags({ url }, "--mode", "code"), { env });
  const call = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text;

  assert.deepEqual((await client.listTools()).tools.map(({ name }) => name), ["search", "execute"]);
  assert.match(await call("search", { query: "list loans" }), /member_id/);
  const { result } = JSON.parse(await call("execute", { code: fs.readFileSync(path.join(folder, "overdue.ts"), "utf8") }));
  assert.deepEqual(result, [{ member: "Ada", book: "Middlemarch" }, { member: "Grace", book: "The Voyage of the Beagle" }]);
  assert.equal(JSON.parse(await call("execute", { script: "1" })).error.kind, "arguments");
});

test("auto takes Code Mode from 50 tools, and says what it chose", async (t) => {
  const { url } = await mockApi();
  for (const [count, tools, words] of [[49, 49, /as classic tools, chosen/], [50, 2, /in Code Mode, chosen/]]) {
    const operations = Array.from({ length: count }, (_, at) => [`GET /thing${at}`, { name: `things.get${at}` }]);
    const server = await overStdio(t, ["--spec", document(Object.fromEntries(operations)), "--base-url", url]);
    assert.equal((await server.tools()).length, tools);
    await server.said(words);
  }
});

test("a release is served from its folder or its URL, unless it was changed", async (t) => {
  const folder = await generate(example, "--no-verify");
  const host = await mockApi(({ url }) =>
    fs.existsSync(folder + url) ? { body: fs.readFileSync(folder + url) } : { status: 404 },
  );
  const api = await mockApi(() => ({ json: "found" }));
  for (const from of [folder, host.url]) {
    const server = await overStdio(t, ["--from", from, "--base-url", api.url, "--allow-writes"]);
    const fetched = host.requests.length;
    assert.deepEqual(await server.tools(), readJson(folder, "mcp.json").tools);
    assert.equal((await server.call("books_get", { book_id: 1 })).text, '"found"');
    assert.equal(host.requests.length, fetched);
  }
  const narrowed = await overStdio(t, ["--from", folder, "--base-url", api.url, "--exclude", "books"]);
  assert.deepEqual((await narrowed.tools()).map(({ name }) => name), ["events_stream", "loans_list", "members_get"]);

  fs.appendFileSync(path.join(folder, "api.json"), " ");
  const { code, stderr } = await twinspec(["serve", "--from", host.url, "--base-url", api.url]);
  assert(code === 2 && stderr.includes("api.json does not match its hash"), stderr);
});

test("cancelling a call closes its connection to the API", async (t) => {
  const { arrived, answer } = holding();
  const client = await officialClient(t, flags(await mockApi(answer), "--call-timeout", "3600"));
  const cancel = new AbortController();
  const call = client.callTool({ name: "books_get", arguments: { book_id: 1 } }, { signal: cancel.signal });
  const closed = once(await arrived, "close");
  cancel.abort();
  await Promise.all([assert.rejects(call), closed]);
});

test("what is unreadable, too large or too much is refused, and SIGTERM lets a call finish", async (t) => {
  const { arrived, answer } = holding();
  const server = await overStdio(t, flags(await mockApi(answer), "--max-concurrent", "1", "--max-request-mb", "1"));
  assert.equal((await server.send(null, "{oops")).error.code, -32700);
  const params = { name: "books_list", arguments: { id: 0, q: "x".repeat(3 << 20) } };
  for (const message of [{ id: 70, method: "tools/call", params }, { method: "tools/call", params, id: 71 }]) {
    assert.match((await server.send(message.id, JSON.stringify(message))).error.message, /larger than 1 MB/);
  }

  const running = server.call("books_get", { book_id: 1 });
  const response = await arrived;
  server.child.kill("SIGTERM");
  assert.match((await server.call("books_get", { book_id: 2 })).error.message, /busy/);
  response.end('"finished"');
  assert.equal((await running).text, '"finished"');
  assert.equal(await server.exited, 0);
});
