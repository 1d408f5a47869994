// The server as it is deployed: both protocols over HTTP, alone and behind a proxy.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { holding, officialClient, overHttp, post, textOf } from "./start.mjs";
import { example, freePort, generate, mockApi, readJson, start, succeed, tempDir, until, which } from "../support.mjs";

const flags = (api, ...more) => ["--spec", example, "--base-url", api.url, ...more];
const echo = ({ url }) => ({ json: { title: url } });
const isUp = (url) => fetch(`${url}/health`).then(({ ok }) => ok, () => false);

/** `fetch` does not let a caller set Host. */
async function statusOf(url, headers) {
  const [response] = await once(http.get(url, { headers, agent: false }), "response");
  return response.resume().statusCode;
}

test("the official client uses both routes, in both eras of the protocol", async (t) => {
  const { url } = await overHttp(t, flags(await mockApi(echo)), { TWINSPEC_SERVER_TOKEN: "let-me-in" });
  for (const mode of ["legacy", { pin: "2026-07-28" }]) {
    const options = { mode, headers: { authorization: "Bearer let-me-in" } };
    const [classic, code] = [await officialClient(t, `${url}/mcp`, options), await officialClient(t, `${url}/code-mode`, options)];
    assert.deepEqual([(await classic.listTools()).tools.length, (await code.listTools()).tools.length], [6, 2]);
    const called = await classic.callTool({ name: "books_get", arguments: { book_id: 7 } });
    assert.equal(called.content[0].text, '{"title":"/books/7"}');
    const script = { code: "return (await api.books.get({ book_id: input.id })).title", input: { id: 8 } };
    const ran = await code.callTool({ name: "execute", arguments: script });
    assert.equal(JSON.parse(ran.content[0].text).result, "/books/8");
  }
});

test("the conformance scenarios that fit any server pass on both routes", async (t) => {
  const { url } = await overHttp(t, flags(await mockApi(echo)));
  const scenarios = "server-initialize ping tools-list dns-rebinding-protection server-sse-multiple-streams http-header-validation";
  for (const route of ["/mcp", "/code-mode"]) {
    for (const scenario of scenarios.split(" ")) {
      const report = await succeed("conformance", ["server", "--url", url + route, "--scenario", scenario], { cwd: tempDir() });
      assert.match(report, /, 0 failed/);
    }
  }
});

test("the handle leads to the release's own files, which can be cached", async (t) => {
  const folder = await generate(example, "--no-verify");
  const api = await mockApi();
  const { url } = await overHttp(t, ["--from", folder, "--base-url", api.url, "--max-calls", "9"]);
  const handle = await (await fetch(`${url}/code-mode`)).json();
  assert.partialDeepStrictEqual(handle, { version: readJson(folder, "release.json").version, readOnly: true, limits: { calls: 9 } });
  assert.equal((await fetch(new URL(handle.execute.url, url), { headers: { accept: "text/event-stream" } })).status, 405);

  const fromSpec = await overHttp(t, flags(api, "--mode", "classic"));
  assert.equal((await fetch(`${fromSpec.url}/code-mode`)).status, 404);
  for (const [name, type] of [[handle.types, /typescript/], [handle.sdk, /javascript/], [handle.manifest, /json/]]) {
    const response = await fetch(url + name);
    assert.equal(await response.text(), fs.readFileSync(path.join(folder, name), "utf8"));
    assert.match(response.headers.get("content-type"), type);
    assert.equal(await statusOf(fromSpec.url + name, { "if-none-match": response.headers.get("etag") }), 304);
    assert.equal(await statusOf(fromSpec.url + name, { "if-none-match": '"old"' }), 200);
  }
});

test("Host, Origin and the token are checked on every route but health", async (t) => {
  const api = await mockApi(echo);
  const allowed = ["--mode", "classic", "--allow-host", "mcp.example.com", "--allow-origin", "https://app.example.com"];
  const { url } = await overHttp(t, flags(api, ...allowed), { TWINSPEC_SERVER_TOKEN: "let-me-in" });
  const authorization = "Bearer let-me-in";
  const table = [
    [{ authorization }, 200],
    [{ authorization, host: "MCP.example.com:443", origin: "https://app.example.com" }, 200],
    [{ authorization, host: "localhost.example.com" }, 403],
    [{ authorization, origin: "https://app.example.com:8443" }, 403],
    [{ authorization, origin: "null" }, 403],
    [{ authorization: "Bearer let-me" }, 401],
    [{ origin: "https://app.example.com" }, 401],
  ];
  for (const [headers, status] of table) {
    assert.equal(await statusOf(`${url}/mcp.json`, headers), status, JSON.stringify(headers));
    if (status !== 200) assert.equal(await statusOf(`${url}/mcp`, headers), status, JSON.stringify(headers));
  }
  assert.equal(await statusOf(`${url}/health`, { host: "pod.internal" }), 200);
  const page = { origin: "https://app.example.com", "access-control-request-headers": "authorization" };
  const preflight = await fetch(`${url}/mcp`, { method: "OPTIONS", headers: page });
  const allowing = { "access-control-allow-origin": page.origin, "access-control-allow-headers": "authorization" };
  assert(preflight.ok);
  assert.partialDeepStrictEqual(Object.fromEntries(preflight.headers), allowing);
  for (const [origin, shared] of [[page.origin, page.origin], ["http://localhost:3000", null]]) {
    const { headers } = await fetch(`${url}/mcp.json`, { headers: { authorization, origin } });
    assert.equal(headers.get("access-control-allow-origin"), shared);
  }

  const long = "123456789012345678901234567890";
  assert.match(await textOf(post(`${url}/mcp`, "members_get", `{"member_id":${long}}`, { headers: { authorization } })), RegExp(long));
  assert.equal(api.requests[0].headers.authorization, undefined, "the client's token went upstream");
});

test("too large and too many are refused, and hanging up cancels", async (t) => {
  const { arrived, answer } = holding();
  const limits = ["--mode", "classic", "--max-concurrent", "1", "--max-request-mb", "1", "--call-timeout", "3600"];
  const url = `${(await overHttp(t, flags(await mockApi(answer), ...limits))).url}/mcp`;
  const large = await post(url, "books_list", { q: "x".repeat(8 << 20) });
  assert.deepEqual([large.status, (await large.json()).error.message], [413, "the request is larger than 1 MB (--max-request-mb)"]);

  const hangUp = new AbortController();
  const running = post(url, "books_get", { book_id: 1 }, { signal: hangUp.signal });
  const closed = once(await arrived, "close");
  const busy = await post(url, "books_get", { book_id: 2 });
  assert.deepEqual([busy.status, busy.headers.get("retry-after")], [503, "1"]);
  hangUp.abort();
  await Promise.all([assert.rejects(running), closed]);
  assert.match(await textOf(post(url, "books_get", {})), /`book_id` is required/);
});

test("a client's cancellation stops its own call, and not another's with the same id", async (t) => {
  const held = [holding(), holding()];
  const api = await mockApi((request, response) => held[request.url.at(-1)].answer(request, response));
  const url = `${(await overHttp(t, flags(api, "--mode", "classic", "--call-timeout", "3600"))).url}/mcp`;
  const cancel = new AbortController();
  const call = async (book_id, options) => (await officialClient(t, url)).callTool({ name: "books_get", arguments: { book_id } }, options);
  const [cancelled, kept] = [call(0, { signal: cancel.signal }), call(1)];
  const responses = await Promise.all(held.map(({ arrived }) => arrived));
  cancel.abort();
  await Promise.all([assert.rejects(cancelled), once(responses[0], "close")]);
  responses[1].end('"kept"');
  assert.equal((await kept).content[0].text, '"kept"');
});

test("SIGTERM stops new connections, and lets a running script finish", async (t) => {
  const { arrived, answer } = holding();
  const server = await overHttp(t, flags(await mockApi(answer)));
  const running = post(`${server.url}/code-mode`, "execute", { code: "return await api.books.get({ book_id: 1 })" });
  const response = await arrived;
  server.child.kill("SIGTERM");
  await until(async () => !(await isUp(server.url)));
  response.end('"finished"');
  assert.equal(JSON.parse(await textOf(running)).result, "finished");
  assert.equal(await server.exited, 0);
});

test("two replicas behind nginx lose no call when one is stopped", async (t) => {
  const api = await mockApi(echo);
  const replicas = await Promise.all(["a", "b"].map((name) => overHttp(t, flags(api, "--header", `X-Replica=${name}`))));
  const port = await freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path .;`);
  // As root, nginx otherwise looks up the group "nobody", which Debian lacks.
  const user = process.getuid() === 0 ? "user root;" : "";
  const folder = tempDir({
    "nginx.conf": `${user} daemon off; master_process off; pid nginx.pid; events {}
      http {
        access_log off; ${temporary.join(" ")}
        upstream twinspec { ${replicas.map(({ url }) => `server ${new URL(url).host};`).join(" ")} }
        server { listen 127.0.0.1:${port}; location / { proxy_pass http://twinspec; proxy_set_header Host $host; } }
      }`,
  });
  const nginx = start(t, which("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  const url = `http://127.0.0.1:${port}`;
  await nginx.until(() => isUp(url));

  const [classic, code] = [await officialClient(t, `${url}/mcp`), await officialClient(t, `${url}/code-mode`)];
  let next = 0;
  const work = async () => {
    for (let book_id; (book_id = next++) < 400; ) {
      if (book_id === 150) replicas[0].child.kill("SIGTERM");
      const script = { name: "execute", arguments: { code: `return await api.books.get({ book_id: ${book_id} })` } };
      const { content } = await (book_id % 10 ? classic.callTool({ name: "books_get", arguments: { book_id } }) : code.callTool(script));
      assert(content[0].text.includes(`"/books/${book_id}"`), content[0].text);
    }
  };
  await Promise.all(Array.from({ length: 8 }, work));
  assert.equal(await replicas[0].exited, 0);
  assert.equal(api.requests.length, 400);
  assert.deepEqual(new Set(api.requests.map(({ headers }) => headers["x-replica"])), new Set(["a", "b"]));
});
