// Fifty callers at once, through a reload and a SIGKILL. scripts/load-callers runs it for longer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../support.mjs";
import { simpleIssuer } from "./issuers.mjs";
import { auditFile, shop } from "./shop.mjs";
import { configured, execute, overHttp, post, readAudit, reload, textOf } from "./start.mjs";

const CALLERS = 50;
/** The writes before the reload, then before the kill, and then after the restart. */
const WRITES_PER_STAGE = Number(process.env.WRITES_PER_STAGE ?? 150);
const AUDIENCE = "https://mcp.example.com";

const tokenOf = (name) => `token-of-${name}-7d1f09c3`;

test("no reply, credential or audit line goes to the wrong caller, and the audit has every write", async (t) => {
  const audit = auditFile();
  const api = await shop(async ({ headers, body }) => {
    await sleep(body.length % 5);
    return { json: { id: 1, note: `${headers["x-user"]} ${headers["x-api-token"]} ${body.length ? JSON.parse(body).note : ""}` } };
  });
  const issuer = await simpleIssuer();
  const source = { ...api.source, header: ["X-User=claim:sub", "X-Api-Token=request:X-Token"], "allow-writes": ["orders.create"] };
  const grants = [0, 1, 2].map((team) => ({ claim: "team", value: team, exclude: [["users", "secrets", "salaries"][team]], "allow-writes": true }));
  const flags = configured({ shop: source }, { issuer: issuer.url, audience: AUDIENCE, audit, grants, log: "off" });
  let server = await overHttp(t, flags);
  let killed;
  const over = new AbortController();
  const answered = new Set();

  const work = async (number) => {
    const name = `user${number}`;
    const headers = { ...(await issuer.as(AUDIENCE, { sub: name, team: number % 3 })), "x-token": tokenOf(name) };
    for (let turn = 0; !over.signal.aborted; turn++) {
      const [note, used] = [`${name}/${turn}`, server];
      const code = `await api.shop.orders.get({ id: ${turn} }); globalThis.seen ??= "${note}"; return api.shop.orders.create({ note: globalThis.seen })`;
      const send = async () =>
        (number + turn) % 2 ? (await execute(used, code, { headers })).result : JSON.parse(await textOf(post(`${used.url}/mcp`, "shop_orders_create", { note }, { headers })));
      const reply = await send().catch((error) => (used === killed ? killed : Promise.reject(error)));
      if (reply && reply === killed) {
        await until(() => server !== killed);
      } else {
        assert.equal(reply?.note, `${name} [redacted] ${note}`);
        answered.add(note);
      }
    }
  };
  const steer = async () => {
    const stage = (number) => until(() => answered.size >= number * WRITES_PER_STAGE, { timeout: 240_000 });
    await stage(1);
    assert.match(await reload(server), /reloaded/);
    await stage(2);
    (killed = server).stop();
    await killed.exited;
    server = await overHttp(t, flags);
    await stage(3);
  };
  const callers = Array.from({ length: CALLERS }, (_, number) => work(number));
  await Promise.race([steer(), ...callers]).finally(() => over.abort());
  await Promise.all(callers);

  for (const { headers } of api.requests) assert.equal(headers["x-api-token"], tokenOf(headers["x-user"]));
  const writes = api.requests.filter(({ method }) => method === "POST").map(({ headers, body }) => [headers["x-user"], JSON.parse(body).note]);
  for (const [user, note] of writes) assert.equal(note.split("/")[0], user);
  const seen = new Set(writes.map(([, note]) => note));
  assert.equal(seen.size, writes.length, "a write was sent twice");

  const lines = readAudit(audit);
  assert.doesNotMatch(JSON.stringify(lines), /token-of/);
  const callerOfRun = new Map();
  for (const { caller, args, script, run } of lines) {
    assert.equal((args.note ?? script)?.match(/user\d+/)[0] ?? caller, caller);
    if (run) assert.equal(callerOfRun.get(run) ?? callerOfRun.set(run, caller).get(run), caller);
  }
  const notes = (event) => new Set(lines.filter((line) => line.event === event && line.args.note).map((line) => line.args.note));
  const [announced, finished] = [notes("sending"), notes("call")];
  assert.deepEqual([...seen.difference(announced)], [], "the API saw a write that the audit lacks");
  assert.deepEqual([[...answered.difference(finished)], [...finished.difference(seen)]], [[], []]);
  // Only the kill leaves a write without its second line, and each caller had one under way at most.
  const inDoubt = [...announced.difference(finished)];
  assert.equal(new Set(inDoubt.map((note) => note.split("/")[0])).size, inDoubt.length);
  t.diagnostic(`${seen.size} writes seen by the API, ${announced.size} announced, ${inDoubt.length} left in doubt by the kill`);
});
