// The server stays up, and stops when told to, whatever its clients and its stderr do.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { test } from "node:test";
import { mibOf, treeOf } from "../processes.mjs";
import { binary, example, mockApi, start, until } from "../support.mjs";
import { holding, overHttp, post, textOf } from "./start.mjs";

const flags = (api, ...more) => ["--spec", example, "--base-url", api.url, ...more];
const execute = async (url, code) => JSON.parse(await textOf(post(`${url}/code-mode`, "execute", { code })));

/** Runs scripts whose log entries together overflow both stderr's pipe and the server's backlog. */
async function floodLog(url) {
  const count = 180;
  for (let at = 0; at < count; at++) assert.equal((await execute(url, `// ${"x".repeat(30_000)}\n${at}`)).result, at);
  return count;
}

/** Opens a connection and sends `text`. `closed` gives all that the server answered. */
async function connect(t, url, text) {
  const socket = net.connect(new URL(url).port, "127.0.0.1");
  t.after(() => socket.destroy());
  await once(socket, "connect");
  let answer = "";
  socket.on("data", (chunk) => (answer += chunk)).on("error", () => {});
  socket.write(text);
  return { closed: () => until(() => socket.closed).then(() => answer) };
}

const UNFINISHED_HEADERS = "GET /health HTTP/1.1\r\nHost: localhost\r\n";
const quietConnections = (t, url) =>
  Promise.all(["", UNFINISHED_HEADERS, `${UNFINISHED_HEADERS}\r\n`].map((text) => connect(t, url, text)));

test("a stderr that nobody reads blocks neither requests nor the exit", async (t) => {
  const { url, child } = await overHttp(t, flags(await mockApi()));
  child.stderr.pause();
  await floodLog(url);
  assert.equal((await fetch(`${url}/health`)).status, 200);
  child.kill("SIGTERM");
  await until(() => child.exitCode !== null);
  assert.equal(child.exitCode, 0);
});

test("by the exit, each log entry is written or counted as dropped", async (t) => {
  const { url, child, exited, output } = await overHttp(t, flags(await mockApi(), "--log", "json"));
  child.stderr.pause();
  const count = await floodLog(url);
  child.kill("SIGTERM");
  child.stderr.resume();
  assert.equal(await exited, 0);
  const entries = output().match(/^\{.*/gm).map((line) => JSON.parse(line));
  const dropped = entries.reduce((sum, entry) => sum + (entry.dropped ?? 0), 0);
  assert(dropped > 0);
  assert.equal(entries.filter(({ outcome }) => outcome === "returned").length + dropped, count);
});

test("a call that is abandoned at the exit is logged, unless the log is off", async (t) => {
  const forms = { text: /^call books_get: cancelled after \d+ ms\n$/, json: /^\{"tool":"books_get","outcome":"cancelled",.*\}\n$/, off: /^$/ };
  for (const [format, entry] of Object.entries(forms)) {
    const { arrived, answer } = holding();
    const server = await overHttp(t, flags(await mockApi(answer), "--mode", "classic", "--drain-timeout", "0", "--log", format));
    post(`${server.url}/mcp`, "books_get", { book_id: 1 }).catch(() => {});
    await arrived;
    server.child.kill("SIGTERM");
    assert.equal(await server.exited, 0);
    assert.match(server.output().split(/listening on .*\n/)[1], entry);
  }
});

test("more calls run at once than the soft limit on open files allows", async (t) => {
  const [softLimit, scripts, calls] = [64, 6, 20];
  // The mock answers only once every call has arrived, so all their sockets are open together.
  const { promise: allArrived, resolve } = Promise.withResolvers();
  const api = await mockApi(async () => {
    if (api.requests.length === scripts * calls) resolve();
    await allArrived;
    return { json: {} };
  });
  const serve = [binary, "serve", "--http", "0", ...flags(api, "--retries", "0", "--max-parallel", "200")];
  const [, url] = await start(t, "sh", ["-c", `ulimit -Sn ${softLimit} && exec "$@"`, "sh", ...serve]).said(/listening on (\S+) /);
  const code = `(await Promise.all(Array.from({ length: ${calls} }, () => api.books.get({ book_id: 1 })))).length`;
  const run = async () => assert.deepEqual(await execute(url, code), { result: calls, logs: [] });
  await Promise.all(Array.from({ length: scripts }, run));
});

test("silent, unfinished and idle connections are closed, but not one that awaits its answer", async (t) => {
  const { arrived, answer } = holding();
  const { url } = await overHttp(t, flags(await mockApi(answer), "--mode", "classic", "--header-timeout", "2"));
  const running = post(`${url}/mcp`, "books_get", { book_id: 1 });
  const response = await arrived;
  const answers = await Promise.all((await quietConnections(t, url)).map(({ closed }) => closed()));
  assert.deepEqual(answers.map((text) => text.split("\r\n")[0]), ["", "", "HTTP/1.1 200 OK"]);
  response.end('"finished"');
  assert.equal(await textOf(running), '"finished"');
});

test("silent, unfinished and idle connections do not hold up SIGTERM", async (t) => {
  const patience = ["--header-timeout", "3600", "--drain-timeout", "3600"];
  const { url, child } = await overHttp(t, flags(await mockApi(), "--mode", "classic", ...patience));
  await quietConnections(t, url);
  child.kill("SIGTERM");
  await until(() => child.exitCode !== null);
  assert.equal(child.exitCode, 0);
});

test("a script waits only so long for its turn", async (t) => {
  const { arrived, answer } = holding();
  const { url } = await overHttp(t, flags(await mockApi(answer), "--max-scripts", "1", "--queue-timeout", "0.2"));
  const running = execute(url, "await api.books.get({ book_id: 1 })");
  const response = await arrived;
  const { error } = await execute(url, "1 + 1");
  assert.equal(error.kind, "limit");
  assert.match(error.message, /waited 200ms for its turn to run \(--queue-timeout\)/);
  response.end('"finished"');
  assert.equal((await running).result, "finished");
  assert.equal((await execute(url, "1 + 1")).result, 2);
});

const megabytes = (pid, field) => mibOf(treeOf(pid), field);

test("large replies in parallel take bounded memory, which is given back", { skip: process.platform !== "linux" }, async (t) => {
  const cover = Buffer.alloc(30e6, "x");
  // Half of the replies do not say how long they are.
  const api = await mockApi((_, response) => {
    if (api.requests.length % 2) response.setHeader("content-length", cover.length);
    response.write(cover);
    response.end();
  });
  const patience = ["--call-timeout", "300", "--script-timeout", "300"];
  const { url, child } = await overHttp(t, flags(api, ...patience));
  await execute(url, "1");
  const [peak, resident] = ["VmHWM", "Pss_Anon"].map((field) => megabytes(child.pid, field));
  const size = "async () => (await api.books.downloadCover({ book_id: 1 })).length";
  const running = execute(url, `await Promise.all(Array.from({ length: 50 }, ${size}))`);
  let most = 0;
  const watching = setInterval(() => (most = Math.max(most, megabytes(child.pid, "VmHWM"))), 50);
  assert.deepEqual(await running.finally(() => clearInterval(watching)), { result: Array(50).fill(cover.length), logs: [] });
  assert(most - peak < 400, `${most - peak} MB were added`);
  await until(() => megabytes(child.pid, "Pss_Anon") < resident + 50);
});
