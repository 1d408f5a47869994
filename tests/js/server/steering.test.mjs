// Limits on what an API is sent, and reloading.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { moody } from "../servers/mcp/index.mjs";
import { mockApi, tempDir, until } from "../support.mjs";
import { simpleIssuer } from "./issuers.mjs";
import { shop, spec } from "./shop.mjs";
import { configured, document, execute, officialClient, overHttp, overStdio, post, reload, settings, textOf } from "./start.mjs";

const many = (count) => `return (await Promise.all(Array.from({ length: ${count} }, (_, id) => api.orders.get({ id })))).length`;

/** Holds each request until `expected` are under way, and a little longer. `peak()` is the most that were. */
async function crowdedShop(expected) {
  let [open, peak] = [0, 0];
  const api = await shop(async () => {
    peak = Math.max(peak, ++open);
    await until(() => peak >= expected).then(() => sleep(20));
    open--;
  });
  return { ...api, peak: () => peak };
}

test("by default one script has 16 requests under way, and the rest wait", async (t) => {
  const api = await crowdedShop(16);
  assert.equal((await execute(await overHttp(t, api.flags), many(200))).result, 200);
  assert.equal(api.peak(), 16);
});

test("--max-parallel holds over all scripts and classic calls", async (t) => {
  const api = await crowdedShop(3);
  const server = await overHttp(t, [...api.flags, "--max-parallel", "3"]);
  const classic = Array.from({ length: 10 }, () => textOf(post(`${server.url}/mcp`, "orders_list", {})));
  await Promise.all([execute(server, many(10)), execute(server, many(10)), ...classic]);
  assert.deepEqual([api.requests.length, api.peak()], [30, 3]);
});

test("--max-rate allows a burst of one second, and a call that cannot wait is not sent", async (t) => {
  const times = [];
  const api = await shop(() => void times.push(performance.now()));
  const server = await overHttp(t, [...api.flags, "--max-rate", "10"]);
  const started = performance.now();
  assert.equal((await execute(server, many(25))).result, 25);
  times.forEach((time, before) => assert(time - started >= (before - 10) * 100, `request ${before} came too early`));

  const hasty = await overHttp(t, [...api.flags, "--max-rate", "0.01", "--call-timeout", "2"]);
  const { error, calls } = await execute(hasty, "await api.orders.list(); await api.orders.list()");
  assert.match(error.message, /waited for its turn/);
  assert.deepEqual(calls.map((call) => call.status), [200, "not sent"]);
});

test("a 429 slows every caller of its source, and no other source", async (t) => {
  const times = {};
  const api = await shop(({ url }) => {
    times[url] = performance.now();
    return /^\/orders\/\d+$/.test(url) ? { status: 429, headers: { "retry-after": url.split("/")[2] } } : undefined;
  });
  const server = await overHttp(t, configured({ busy: { ...api.source, retries: 0 }, idle: api.source }));
  const call = (tool, args = {}) => textOf(post(`${server.url}/mcp`, tool, args));
  await call("busy_orders_get", { id: 1 });
  await call("busy_orders_list");
  assert(times["/orders"] - times["/orders/1"] >= 1000);

  await call("busy_orders_get", { id: 3600 });
  assert.match(await call("busy_orders_list"), /not sent: the API has answered 429/);
  assert.match(await call("idle_salaries_list"), /"url"/);
});

test("SIGHUP reloads settings and documents, and running calls finish", async (t) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  const [api, issuer] = await Promise.all([shop(({ url }) => (url === "/orders/1" ? released : undefined)), simpleIssuer()]);
  const folder = tempDir({ "shop.json": fs.readFileSync(spec) });
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
  const configure = (keys, serve) => write("twinspec.toml", settings({ shop: { ...api.source, spec: "shop.json", ...keys } }, { issuer: issuer.url, grants: [{}], ...serve }));
  configure({});
  const server = await overHttp(t, ["--config", path.join(folder, "twinspec.toml")]);
  const headers = await issuer.as([`${server.url}/mcp`, `${server.url}/code-mode`]);
  const client = await officialClient(t, `${server.url}/mcp`, { headers });
  const tools = async () => (await client.listTools(undefined, { cacheMode: "bypass" })).tools.map((tool) => tool.name);
  const running = execute(server, "await api.shop.orders.get({ id: 1 }); await api.shop.orders.get({ id: 2 }); return 1", { headers });
  await until(() => api.requests.length);

  write("shop.json", fs.readFileSync(document({ "GET /carts": { name: "carts.list" }, "POST /carts": { name: "carts.create" }, "GET /x": { name: "x.get" } })));
  configure({ "allow-writes": true }, { grants: [{ include: ["shop.carts"], "allow-writes": true }] });
  assert.match(await reload(server), /reloaded/);
  const expected = ["shop_carts_create", "shop_carts_list"];
  assert.deepEqual(await tools(), expected);
  release();
  assert.equal((await running).result, 1);

  const down = await mockApi(() => ({ status: 404 }));
  for (const [spoil, message] of [
    [() => write("twinspec.toml", "[serve"), /twinspec.toml|table/],
    [() => configure({ "alow-writes": true }), /alow-writes/],
    [() => configure({}, { grants: [] }), /removing every grant takes a restart/],
    [() => write("twinspec.toml", settings({ shop: api.source })), /removing `issuer`/],
    [() => configure({}, { audit: "missing/audit.jsonl" }), /cannot open the audit/],
    [() => configure({ spec: `${down.url}/shop.json` }), /`shop` is not available/],
    [() => (configure({}), write("shop.json", "{")), /shop/],
  ]) {
    spoil();
    const said = await reload(server);
    assert.match(said, /the old settings stay in force/);
    assert.match(said, message);
    assert.deepEqual(await tools(), expected);
  }
  assert((await execute(server, "await api.shop.carts.create()", { headers })).result);
});

test("a reload keeps the MCP servers that it leaves alone, and ends the others", async (t) => {
  const flags = configured({ kept: { command: moody }, changed: { command: moody } });
  const server = await overStdio(t, flags);
  const pids = async () => JSON.parse((await server.call("execute", { code: "return [await api.kept.pid(), await api.changed.pid()]" })).text).result;
  const before = await pids();
  fs.writeFileSync(flags[1], settings({ kept: { command: moody, "max-rate": 100 }, changed: { command: [...moody, "other"] } }));
  assert.match(await reload(server), /reloaded/);
  await server.said(/notifications\/tools\/list_changed/);
  const after = await pids();
  assert.deepEqual([after[0] === before[0], after[1] === before[1]], [true, false]);
  await until(() => !fs.existsSync(`/proc/${before[1]}`));

  const manifest = path.join(tempDir({ "tools.json": { tools: [{ name: "get_pid", inputSchema: { type: "object" } }] } }), "tools.json");
  fs.writeFileSync(flags[1], settings({ kept: { command: ["no-such-program"], manifest } }));
  assert.match(await reload(server), /old settings stay in force.*`kept` is not available/);
  assert.deepEqual(await pids(), after);
});
