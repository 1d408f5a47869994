// Writes that wait for a person, and dry runs.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { filesystem } from "../servers/mcp/index.mjs";
import { tempDir, twinspec, until } from "../support.mjs";
import { simpleIssuer } from "./issuers.mjs";
import { auditFile, shop } from "./shop.mjs";
import { configured, execute, officialClient, overHttp, overStdio, post, readAudit, reload, settings, textOf } from "./start.mjs";

const ASK = ["--allow-writes", "--ask-writes=orders.delete"];
const DELETE_ONE = "await api.orders.delete({ id: 1 }); return 'done'";
const CATCH = "try { await api.orders.delete({ id: 1 }) } catch (error) { return [error.kind, error.message] }";
const confirm = async ({ url }, args, headers) => JSON.parse(await textOf(post(`${url}/code-mode`, "confirm", args, { headers })));
const deletion = (id) => ({ call: "orders.delete", args: { id } });

for (const transport of ["stdio", "HTTP"]) {
  for (const mode of ["legacy", { pin: "2026-07-28" }]) {
    const connect = async (t, flags, tools, elicit) => {
      const target = transport === "stdio" ? [...flags, "--mode", tools] : `${(await overHttp(t, flags)).url}/${tools === "code" ? "code-mode" : "mcp"}`;
      return officialClient(t, target, { mode, elicit });
    };
    const title = `elicitation on ${transport}, ${mode.pin ?? mode}`;

    test(`${title}: calls made together are asked together, and the script goes on`, async (t) => {
      const api = await shop(({ url }) => (url === "/orders/2" ? sleep(100) : undefined));
      const questions = [];
      const client = await connect(t, [...api.flags, ...ASK], "code", ({ message }) => {
        questions.push([message, api.sent().filter((line) => line.startsWith("DELETE")).length]);
        return questions.length === 1 ? { action: "accept", content: {} } : { action: "decline" };
      });
      const code = `await api.orders.create({ note: "once" });
        await Promise.all([1, 2].map(async (id) => { await api.orders.get({ id }); await api.orders.delete({ id: id * 10 }) }));
        ${CATCH}`;
      const { result } = JSON.parse((await client.callTool({ name: "execute", arguments: { code } })).content[0].text);
      assert.deepEqual(questions, [
        ['Send these 2 writes?\n\norders.delete {"id":10}\norders.delete {"id":20}', 0],
        ['Send this write?\n\norders.delete {"id":1}', 2],
      ]);
      assert.deepEqual(result, ["denied", "orders.delete was not called: the person who was asked said no"]);
      assert.deepEqual(api.sent().toSorted(), ["DELETE /orders/10", "DELETE /orders/20", "GET /orders/1", "GET /orders/2", "POST /orders"]);
    });

    test(`${title}: a classic tool waits too`, async (t) => {
      const api = await shop();
      const actions = ["cancel", "accept"];
      const client = await connect(t, [...api.flags, "--ask-writes", "--require-elicitation"], "classic", () => ({ action: actions.shift(), content: {} }));
      assert(!(await client.listTools()).tools.some((tool) => tool.name === "confirm"));
      assert((await client.callTool({ name: "orders_delete", arguments: { id: 1 } })).isError);
      assert(!(await client.callTool({ name: "orders_delete", arguments: { id: 2 } })).isError);
      assert.deepEqual(api.sent(), ["DELETE /orders/2"]);
    });
  }
}

test("`confirm` sends exactly the calls of its ticket, once", async (t) => {
  const [api, audit] = [await shop(), auditFile()];
  const server = await overHttp(t, [...api.flags, ...ASK, "--audit", audit]);
  const code = `await Promise.all([1, 2].map((id) => api.orders.delete({ id }))); console.log("half"); ${CATCH}`;
  const { approval } = await execute(server, code);
  assert.deepEqual(approval.calls, [deletion(1), deletion(2)]);
  for (const calls of [[], [deletion(1)], [deletion(1), deletion(3)], [...approval.calls, deletion(3)]]) {
    assert.match((await confirm(server, { ...approval, calls })).error.message, /Nothing was sent: `calls` must be exactly/);
  }
  assert.deepEqual(api.sent(), []);

  const answers = await Promise.all([confirm(server, approval), confirm(server, approval)]);
  assert.match(answers.find((answer) => answer.error).error.message, /has been used/);
  const next = answers.find((answer) => answer.approval).approval;
  assert.deepEqual(next.calls, [deletion(1)]);
  const { result, logs } = await confirm(server, { ...next, decline: true });
  assert.deepEqual([result[0], logs], ["denied", ["half"]]);
  assert.deepEqual(api.sent().toSorted(), ["DELETE /orders/1", "DELETE /orders/2"]);
  const events = readAudit(audit).filter((line) => line.args.id === 1).map((line) => [line.event, line.status]);
  assert.deepEqual(events, [
    ["question", "waiting"],
    ["approval", "approved"],
    ["sending", undefined],
    ["call", 200],
    ["question", "waiting"],
    ["approval", "declined"],
    ["refusal", "not sent"],
  ]);
  assert.equal(readAudit(audit).find((line) => line.event === "approval").via, "confirm");
  assert.equal(readAudit(audit).filter((line) => line.call === "confirm" && line.event === "refusal").length, 5);
});

test("`confirm` is a destructive tool of both forms, if anything asks", async (t) => {
  const api = await shop();
  for (const mode of ["classic", "code"]) {
    const listed = async (flags) => (await (await overStdio(t, [...api.flags, ...flags, "--mode", mode])).tools()).find((tool) => tool.name === "confirm");
    assert.equal((await listed(ASK)).annotations.destructiveHint, true);
    assert.equal(await listed(["--allow-writes"]), undefined);
  }
  const server = await overStdio(t, [...api.flags, ...ASK, "--mode", "classic"]);
  const { approval } = JSON.parse((await server.call("orders_delete", '{"id":9007199254740993}')).text);
  assert((await server.call("confirm", { ...approval })).isError, "an id that has lost a digit is another id");
  const exact = `{"ticket":"${approval.ticket}","calls":[{"args":{"id":"9007199254740993"},"call":"orders.delete"}]}`;
  assert(!(await server.call("confirm", exact)).isError);
  assert.deepEqual(api.sent(), ["DELETE /orders/9007199254740993"]);
});

test("a ticket works only for its caller, and on its replica", async (t) => {
  const [api, issuer] = await Promise.all([shop(), simpleIssuer()]);
  const flags = [...api.flags, ...ASK, "--issuer", issuer.url, "--public-url", "https://example.com"];
  const [server, replica] = await Promise.all([overHttp(t, flags), overHttp(t, flags)]);
  const [ada, bob] = await Promise.all(["ada", "bob"].map((sub) => issuer.as("https://example.com/code-mode", { sub })));
  const { approval } = await execute(server, DELETE_ONE, { headers: ada });
  assert.match((await confirm(server, approval, bob)).error.message, /not one that this caller was given/);
  assert.match((await confirm(replica, approval, ada)).error.message, /another replica/);
  assert.deepEqual(api.sent(), []);
  await reload(server);
  assert.equal((await confirm(server, approval, ada)).result, "done");
});

test("waiting has limits of its own, and does not count against the script's", async (t) => {
  const [api, audit] = [await shop(), auditFile()];
  const limits = ["--script-timeout", "2", "--call-timeout", "2", "--approval-timeout", "6", "--max-approvals", "2"];
  const server = await overHttp(t, [...api.flags, ...ASK, ...limits, "--audit", audit]);
  const slow = await execute(server, `await api.orders.delete({ id: 5 }); for (;;);`);
  const forgotten = await execute(server, `await api.orders.create({}); await api.orders.delete({ id: 6 }).catch(() => api.orders.create({}))`);
  assert.match((await execute(server, CATCH)).result[1], /too many writes wait/);
  await sleep(2500);
  assert.match((await confirm(server, slow.approval)).error.message, /ran for over 2s/);

  await until(() => readAudit(audit).some((line) => line.status === "expired"));
  assert.match((await confirm(server, forgotten.approval)).error.message, /has expired.* had sent 1 write before/);
  assert.deepEqual(api.sent(), ["POST /orders", "DELETE /orders/5"]);
  assert((await execute(server, DELETE_ONE)).approval);
});

test("a reload that takes anything from a caller stops their waiting script", async (t) => {
  const api = await shop();
  const writes = { "allow-writes": true, "ask-writes": ["orders.delete"] };
  const flags = configured({ shop: { ...api.source, ...writes } });
  const server = await overHttp(t, flags);
  const { approval } = await execute(server, "await api.shop.orders.delete({ id: 1 }); await api.shop.orders.create({})");
  fs.writeFileSync(flags[1], settings({ shop: { ...api.source, "ask-writes": true } }));
  await reload(server);
  assert.match((await confirm(server, approval)).error.message, /settings have changed/);
  assert.deepEqual(api.sent(), []);
});

test("a question ends with its script, and with the server", async (t) => {
  const [api, audit] = [await shop(), auditFile()];
  const server = await overHttp(t, [...api.flags, ...ASK, "--audit", audit]);
  const { approval } = await execute(server, "api.orders.delete({ id: 1 }); await new Promise((done) => setTimeout(done, 500))");
  await until(() => readAudit(audit).some((line) => line.event === "script"));
  assert.deepEqual((await confirm(server, approval)).pending.map((call) => call.status), ["not sent"]);
  assert.equal(readAudit(audit).at(-1).status, "cancelled");

  const client = await officialClient(t, `${server.url}/code-mode`, { elicit: () => new Promise(() => server.child.kill("SIGTERM")) });
  assert.match((await client.callTool({ name: "execute", arguments: { code: CATCH } })).content[0].text, /the server is stopping/);
  assert.deepEqual([await server.exited, api.sent()], [0, []]);
});

test("a stateless client gets a script's report before it runs out of rounds", async (t) => {
  const api = await shop();
  const options = { mode: { pin: "2026-07-28" }, elicit: () => ({ action: "accept", content: {} }) };
  const client = await officialClient(t, [...api.flags, ...ASK, "--mode", "code"], options);
  const code = "for (let id = 0; id < 15; id++) await api.orders.delete({ id })";
  const { error, writes } = JSON.parse((await client.callTool({ name: "execute", arguments: { code } })).content[0].text);
  assert.match(error.message, /Promise.all/);
  assert.match(writes, new RegExp(`^${api.requests.length} writes did happen`));
});

test("a form that nobody answers is a no", async (t) => {
  const api = await shop();
  const server = await overHttp(t, [...api.flags, ...ASK, "--approval-timeout", "0.3"]);
  const client = await officialClient(t, `${server.url}/code-mode`, { elicit: () => new Promise(() => {}) });
  assert.match((await client.callTool({ name: "execute", arguments: { code: CATCH } })).content[0].text, /nobody approved it in time/);
  assert.deepEqual(api.sent(), []);
});

test("nothing is sent where nobody can be asked, or the script does not wait", async (t) => {
  const api = await shop();
  const server = await overHttp(t, [...api.flags, ...ASK, "--require-elicitation"]);
  assert.match((await execute(server, CATCH)).result[1], /this client has no elicitation/);
  const { stdout } = await twinspec(["run", ...api.flags, ...ASK, "-"], { input: CATCH });
  assert.match(stdout, /no terminal/);
  const { pending } = await execute(await overHttp(t, [...api.flags, ...ASK]), "api.orders.delete({ id: 1 }); return 1");
  assert.deepEqual(pending.map((call) => call.status), ["not sent"]);
  assert.deepEqual(api.sent(), []);
});

test("a question holds no more than a client can show, and hides nothing in it", async (t) => {
  const api = await shop();
  const messages = [];
  const flags = [...api.flags, "--ask-writes", "--mode", "code", "--max-result-chars", "4000"];
  const client = await officialClient(t, flags, { elicit: ({ message }) => (messages.push(message), { action: "accept", content: {} }) });
  const code = `await Promise.all([3000, 3000, 9000].map((size) => api.orders.create({ note: "\\u202e\\n" + "x".repeat(size) })))`;
  await client.callTool({ name: "execute", arguments: { code } });
  assert.deepEqual(messages.map((message) => [message.split("\n").length, message.includes("\u202e"), /too long to show/.test(message)]), [
    [3, false, false],
    [3, false, false],
    [3, false, true],
  ]);
  assert.deepEqual(api.requests.map(({ body }) => JSON.parse(body).note.length), [3002, 3002, 9002]);
});

test("a dry run sends the reads, and lists the writes that a mock answered", async (t) => {
  const [api, audit] = [await shop(() => ({ json: { count: 41 } })), auditFile()];
  const flags = [...api.flags, "--allow-writes=orders.create", "--ask-writes=orders.delete"];
  const server = await overHttp(t, [...flags, "--audit", audit]);
  const code = `const { count } = await api.orders.list();
    const order = await api.orders.create({ note: "n".repeat(200) + count });
    await api.orders.delete({ id: count });
    return typeof order.id`;
  const { result, calls } = await execute(server, code, { dryRun: true });
  assert.equal(result, "number");
  assert.deepEqual(calls.map(({ call, args, status }) => [call, JSON.parse(args), status]), [
    ["orders.create", { note: `${"n".repeat(200)}41` }, "dry run"],
    ["orders.delete", { id: 41 }, "dry run"],
  ]);
  assert.equal((await execute(server, "await api.users.create({})", { dryRun: true })).error.kind, "denied");
  assert.equal((await execute(server, code, { dryRun: "true" })).error.kind, "arguments");
  assert(readAudit(audit).every((line) => line.dryRun && "status" in line));

  const { stdout, stderr } = await twinspec(["run", ...flags, "--bind", "id=8", "--dry-run", "-"], { input: "await api.orders.delete(); return 1" });
  assert.deepEqual([stdout, stderr.match(/would call .*/g)], ["1\n", ["would call orders.delete({}) -> dry run"]]);
  assert.deepEqual(api.sent(), ["GET /orders"]);
});

test("an MCP server's writes wait, and stay out of a dry run", async (t) => {
  const folder = fs.realpathSync(tempDir());
  const server = await overHttp(t, configured({ files: { command: filesystem(folder), "ask-writes": true } }));
  const code = `return typeof (await api.files.writeFile({ path: ${JSON.stringify(`${folder}/a`)}, content: "b" })).content`;
  const dry = await execute(server, code, { dryRun: true });
  assert.deepEqual([dry.result, dry.calls[0].call], ["string", "files.writeFile"]);
  const { approval } = await execute(server, code);
  assert.deepEqual(fs.readdirSync(folder), []);
  await confirm(server, approval);
  assert.deepEqual(fs.readdirSync(folder), ["a"]);
});
