// Seeing what the server does: the audit, the metrics and the traces.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { everythingOverHttp } from "../servers/mcp/index.mjs";
import { mockApi, twinspec, until } from "../support.mjs";
import { auditFile, shop } from "./shop.mjs";
import { configured, execute, officialClient, overHttp, post, readAudit, reload, textOf } from "./start.mjs";

test("every call, refusal and script has a line, and a write has one before it is sent", async (t) => {
  const audit = auditFile();
  let whenSent;
  const api = await shop(({ method }) => void (method === "POST" && (whenSent = readAudit(audit).at(-1))));
  const server = await overHttp(t, [...api.flags, "--allow-writes=orders.create", "--audit", audit]);
  const code = `await api.orders.get({ id: input.id });\nawait api.orders.create({ note: "a\\nb" });\nawait api.orders.delete({ id: 2 })`;
  await execute(server, code, { input: { id: 1 } });
  await post(`${server.url}/mcp`, "orders_get", '{\n"id":\n"x"}');
  await post(`${server.url}/mcp`, "orders_delete", { id: 3 });
  await post(`${server.url}/mcp`, "no_such_tool", {});
  await execute(server, "api.nothing()");

  const lines = readAudit(audit);
  assert.deepEqual(lines.map(({ event, call, target, args, status }) => [event, call, target, args, status]), [
    ["call", "orders.get", "GET /orders/{id}", { id: 1 }, 200],
    ["sending", "orders.create", "POST /orders", { note: "a\nb" }, undefined],
    ["call", "orders.create", "POST /orders", { note: "a\nb" }, 200],
    ["refusal", "orders.delete", "DELETE /orders/{id}", { id: 2 }, "not sent"],
    ["script", "execute", undefined, { id: 1 }, "failed"],
    ["refusal", "orders.get", "GET /orders/{id}", { id: "x" }, "not sent"],
    ["refusal", "orders.delete", "DELETE /orders/{id}", { id: 3 }, "not sent"],
    ["refusal", "no_such_tool", undefined, {}, "not sent"],
    ["script", "execute", undefined, {}, "failed"],
  ]);
  assert.deepEqual(whenSent, lines[1]);
  assert.equal(lines[1].id, lines[2].id);
  assert.equal(lines[4].script, code);
  assert.deepEqual(lines.map(({ run }) => run === lines[4].run), [true, true, true, true, true, false, false, false, false]);
  for (const { time, caller, ms } of lines) assert(Math.abs(Date.parse(time) - Date.now()) < 600_000 && caller === "anonymous" && ms >= 0);
  assert.equal(fs.statSync(audit).mode & 0o777, 0o600);
});

test("secrets are masked in arguments, and wherever a script or its input holds them", async (t) => {
  const [api, audit] = [await shop(), auditFile()];
  const flags = [...api.flags, "--allow-writes", "--allow-secrets", "--header", "X-Key=env:KEY", "--audit", audit];
  const server = await overHttp(t, flags, { KEY: "HIDDEN-server-key-1" });
  const scripts = [
    `await api.users.create({ name: "kept", password: "HIDDEN1" })`,
    `const chosen = 'HIDDEN"2\\'s'; await api.users.create({ name: "kept " + chosen, pin: chosen })`,
    "const [a, b] = [`HIDDEN3`, 'and-HIDDEN']; await api.users.create({ password: a + b }) // HIDDEN3and-HIDDEN",
    `await api.users.create({ password: input.word })`,
    `await api.secrets.update({ id: 1, data: "HIDDEN5" })`,
    `await api.users.create({ pin: "HIDDEN6", name: 5 as any })`,
    `await api.users.craete({ password: "HIDDEN7" })`,
    `await api.users.create({ nme: 1, pin: "HIDDEN10" }); await api.secrets.update({ id: 1, data: "HIDDEN11" })`,
    `await api.users.create({ pin: input.pin } syntax error`,
    `await api.orders.create({ note: "HIDDEN-server-key-1 ghp_HIDDEN789012345678901234567890" })`,
  ];
  const inputs = { word: { word: "HIDDEN4\u00e9\\" }, pin: { pin: "HIDDEN12" } };
  for (const code of scripts) await execute(server, code, { input: inputs[/input\.(\w+)/.exec(code)?.[1]] });
  await post(`${server.url}/mcp`, "users_create", { name: "kept", pin: "HIDDEN8" });
  await post(`${server.url}/mcp`, "users_craete", { pin: "HIDDEN9" });
  await server.said(/call users_create/);

  assert.equal(JSON.parse(api.requests[0].body).password, "HIDDEN1");
  for (const text of [fs.readFileSync(audit, "utf8"), server.output()]) assert.deepEqual(text.match(/.*HIDDEN.*/g), null);
  const lines = readAudit(audit);
  assert.deepEqual(lines[0].args, { name: "kept", password: "[redacted]" });
  assert.equal(lines[2].script, `await api.users.create({ name: "kept", password: "[redacted]" })`);
});

test("masking leaves what a call did, and a line has a bounded size", async (t) => {
  const [api, audit] = [await shop(), auditFile()];
  const server = await overHttp(t, [...api.flags, "--allow-writes", "--audit", audit]);
  await execute(server, `await api.users.create({ name: "admin", password: "admin-password-1" });
    await api.users.create({ password: "47114711" });
    await api.orders.delete({ id: 47114711 })`);
  await execute(server, `// ${"x".repeat(2_000_000)}`);
  assert.deepEqual(readAudit(audit).filter((line) => line.event === "sending").map((line) => line.args), [
    { name: "admin", password: "[redacted]" },
    { password: "[redacted]" },
    { id: 47114711 },
  ]);
  assert(fs.statSync(audit).size < 50_000);

  fs.rmSync(audit);
  await post(`${server.url}/mcp`, "orders_delete", { id: 1 });
  assert.deepEqual(readAudit(audit).map((line) => line.event), ["sending", "call"]);
});

test("a write that cannot be recorded is not sent", { skip: !fs.existsSync("/dev/full") }, async (t) => {
  const api = await shop();
  const server = await overHttp(t, [...api.flags, "--allow-writes", "--audit", "/dev/full"]);
  const { error, calls } = await execute(server, "await api.orders.list(); await api.orders.create({})");
  assert.match(error.message, /orders.create was not called: the server cannot write its audit/);
  assert.deepEqual([calls[1].status, api.sent()], ["not sent", ["GET /orders"]]);
  await server.said(/the audit cannot be written/);

  const { code, stderr } = await twinspec(["serve", ...api.flags, "--audit", `${auditFile()}/missing/audit.jsonl`]);
  assert.deepEqual([code, /cannot open the audit/.test(stderr)], [2, true]);
});

test("the audit survives a torn line, a cancelled write and rotation", async (t) => {
  const [api, audit] = [await shop(({ method }) => (method === "DELETE" ? new Promise(() => {}) : undefined)), auditFile()];
  fs.writeFileSync(audit, '{"time":"20');
  const server = await overHttp(t, [...api.flags, "--allow-writes", "--audit", audit]);
  await post(`${server.url}/mcp`, "orders_list", {});
  assert.equal(JSON.parse(fs.readFileSync(audit, "utf8").split("\n")[1]).call, "orders.list");

  fs.renameSync(audit, `${audit}.1`);
  await reload(server);
  const hangUp = new AbortController();
  post(`${server.url}/mcp`, "orders_delete", { id: 1 }, { signal: hangUp.signal }).catch(() => {});
  await until(() => api.requests.length === 2);
  hangUp.abort();
  await until(() => readAudit(audit).length === 2);
  assert.deepEqual(readAudit(audit).map((line) => line.status), [undefined, "no reply"]);
});

test("/metrics counts calls and scripts, and takes no label from a caller", async (t) => {
  const api = await shop(({ url }) => (url === "/orders/404" ? { status: 404 } : undefined));
  const server = await overHttp(t, configured({ shop: api.source }), { TWINSPEC_SERVER_TOKEN: "the-token" });
  const headers = { authorization: "Bearer the-token" };
  await execute(server, "for (const id of [1, 2, 404]) await api.shop.orders.get({ id })", { headers });
  await post(`${server.url}/mcp`, "made_up", {}, { headers });
  assert.equal((await fetch(`${server.url}/metrics`)).status, 401);
  const lines = (await (await fetch(`${server.url}/metrics`, { headers })).text()).split("\n");
  for (const line of [
    'twinspec_calls_total{source="shop",call="shop.orders.get",status="200"} 2',
    'twinspec_calls_total{source="shop",call="shop.orders.get",status="404"} 1',
    'twinspec_calls_total{source="",call="",status="not sent"} 1',
    'twinspec_call_seconds_count{source="shop"} 3',
    'twinspec_script_seconds_count{status="failed"} 1',
    'twinspec_refused_requests_total{status="401"} 1',
  ]) {
    assert(lines.includes(line), `${line} in\n${lines.join("\n")}`);
  }
});

const batchesOf = (collector) => collector.requests.flatMap(({ body }) => JSON.parse(body).resourceSpans);
const spansOf = (collector) => batchesOf(collector).flatMap((batch) => batch.scopeSpans).flatMap((scope) => scope.spans);

test("a script's trace goes on from the client's, and is passed upstream", async (t) => {
  const [collector, api, audit] = [await mockApi(), await shop(({ url }) => (url === "/orders/500" ? { status: 400 } : undefined)), auditFile()];
  const remote = await everythingOverHttp(t);
  const env = { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, OTEL_EXPORTER_OTLP_PROTOCOL: "http/json", OTEL_SERVICE_NAME: "gateway" };
  const server = await overHttp(t, configured({ shop: api.source, remote: { url: remote.url, read: ["echo"] } }, { audit }), env);
  const [inMeta, inHeader, parent] = ["a".repeat(32), "b".repeat(32), "c".repeat(16)];
  const client = await officialClient(t, `${server.url}/code-mode`);
  const code = `await api.remote.echo({ message: "private" }); await api.shop.orders.get({ id: 500 })`;
  await client.callTool({ name: "execute", arguments: { code }, _meta: { traceparent: `00-${inMeta}-${parent}-01` } });
  await textOf(post(`${server.url}/mcp`, "shop_orders_list", {}, { headers: { traceparent: `00-${inHeader}-${parent}-01`, tracestate: "a=b" } }));
  server.child.kill("SIGTERM");
  await server.exited;

  const batches = batchesOf(collector);
  const spans = Object.fromEntries(spansOf(collector).map((span) => [span.name, span]));
  const parents = Object.values(spans).map((span) => [span.name, span.traceId, Object.values(spans).find((it) => it.spanId === span.parentSpanId)?.name ?? span.parentSpanId]);
  assert.deepEqual(parents.toSorted(), [
    ["remote.echo", inMeta, "tools/call execute"],
    ["shop.orders.get", inMeta, "tools/call execute"],
    ["shop.orders.list", inHeader, "tools/call shop_orders_list"],
    ["tools/call execute", inMeta, parent],
    ["tools/call shop_orders_list", inHeader, parent],
  ]);
  assert.deepEqual(api.requests.map(({ headers }) => [headers.traceparent, headers.tracestate]), [
    [`00-${inMeta}-${spans["shop.orders.get"].spanId}-01`, undefined],
    [`00-${inHeader}-${spans["shop.orders.list"].spanId}-01`, "a=b"],
  ]);
  assert.deepEqual([spans["shop.orders.get"].status.code, spans["tools/call execute"].status.code], [2, 2]);
  assert.match(JSON.stringify(batches[0].resource), /"gateway"/);
  assert.doesNotMatch(JSON.stringify(batches), /private/);
  assert.equal(readAudit(audit)[0].trace, inMeta);
});

test("a request's span fails with a classic tool's call, and not with one that a script catches", async (t) => {
  const [collector, api] = await Promise.all([mockApi(), shop(() => ({ status: 400 }))]);
  const server = await overHttp(t, api.flags, { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, OTEL_EXPORTER_OTLP_PROTOCOL: "http/json" });
  await post(`${server.url}/mcp`, "orders_get", { id: 1 });
  await execute(server, "await api.orders.list().catch(() => {})");
  server.child.kill("SIGTERM");
  await server.exited;

  const failed = spansOf(collector).map(({ name, status }) => [name, status.code === 2]);
  assert.deepEqual(Object.fromEntries(failed), { "tools/call orders_get": true, "orders.get": true, "tools/call execute": false, "orders.list": true });
});

test("traces go as protobuf by default, and nowhere unless asked for", async () => {
  const [collector, api] = await Promise.all([mockApi(), shop()]);
  const run = (env) => twinspec(["run", ...api.flags, "-"], { input: "await api.orders.list()", env });
  await run({});
  await run({ OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, OTEL_SDK_DISABLED: "true" });
  assert.deepEqual([collector.requests, api.requests.map(({ headers }) => headers.traceparent)], [[], [undefined, undefined]]);
  await run({ OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, OTEL_EXPORTER_OTLP_HEADERS: "x-team=tools" });
  const [{ url, headers, body }] = collector.requests;
  assert.deepEqual([url, headers["content-type"], headers["x-team"], body.includes("orders.list")], ["/v1/traces", "application/x-protobuf", "tools", true]);
  assert.match((await run({ OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, OTEL_EXPORTER_OTLP_PROTOCOL: "grpc" })).stderr, /no traces are sent/);
});
