// `serve` beside the MCP servers.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, until } from "../../tests/js/support.mjs";
import { document } from "../documents.mjs";
import { request, withServer } from "../mcp.mjs";
import { latency, underLoad } from "../measure.mjs";
import { CLASSIC_PEER, fastMcpCodeMode, openapiMcpServer, toolOfPeer } from "../peers.mjs";
import { namesOf, serve } from "../product.mjs";
import { fromStart, mock, perRequest } from "../servers.mjs";

/** @import { Client } from "../mcp.mjs" */
/** @import { Case, Outcome } from "../report.mjs" */

const CODE_MODE_PEER = "FastMCP's Code Mode";
const CLIENTS = 16;
const WAITING = 500;
const USER = "/users/{username}";
const REPOSITORY = "/repos/{owner}/{repo}";

const ANSWER = { id: 1, login: "ada", name: "Ada", full_name: "ada/engine", success: true };
const baseUrl = await mock(ANSWER);

/** @returns {Promise<Outcome>} */
async function start() {
  const spec = await document("GitHub");
  const counts = new Set();
  const list = async (/** @type {Client} */ client) => counts.add((await client.tools()).length);
  const ours = await fromStart(serve(spec, baseUrl, "--mode", "classic", "--allow-writes", "--allow-secrets"), list);
  const theirs = await fromStart(openapiMcpServer(spec, baseUrl), list);
  assert.equal(counts.size, 1, `the two list different numbers of tools: ${[...counts]}`);
  return { kind: "race", ours, peer: CLASSIC_PEER, theirs, goal: { times: 3 } };
}

/** @returns {Promise<Outcome>} */
async function classicCall() {
  const spec = await document("GitHub");
  const [user] = await namesOf(spec, USER);
  const mockAlone = await latency(() => request(`${baseUrl}/users/ada`));
  /** @type {(command: string[], name: string) => Promise<import("../measure.mjs").Figure>} */
  const time = async (command, name) => {
    const { ms, mib } = await perRequest(command, (client, turn) => client.call(name, { username: `u${turn}` }, "Ada"));
    return { ms: ms - mockAlone, mib };
  };

  const ours = await time(serve(spec, baseUrl, "--mode", "classic"), user.tool);
  const theirs = await time(openapiMcpServer(spec, baseUrl), await toolOfPeer(spec, baseUrl, USER));
  return { kind: "race", ours, peer: CLASSIC_PEER, theirs, goal: { times: 2 } };
}

/** Two chained calls on GitHub, in each side's language. Every turn has new text, so no cache of scripts can help. */
async function twoCalls() {
  const spec = await document("GitHub");
  const [user, repository] = await namesOf(spec, USER, REPOSITORY);
  const typescript = (/** @type {number} */ turn) => `
const user${turn} = await api.${user.call}({ username: "u${turn}" });
const repository = await api.${repository.call}({ owner: user${turn}.login, repo: "engine" });
return repository.full_name + "#${turn}";`;
  // FastMCP puts a reply that is a union, as a user is, under "result".
  const python = (/** @type {number} */ turn) => `
user${turn} = await call_tool("get_user", {"username": "u${turn}"})
repository = await call_tool("get_repository", {"owner": user${turn}["result"]["login"], "repo": "engine"})
return repository["full_name"] + "#${turn}"`;
  /** @type {(write: (turn: number) => string) => (client: Client, turn: number) => Promise<string>} */
  const execute = (write) => (client, turn) => client.call("execute", { code: write(turn) }, `ada/engine#${turn}`);
  return { spec, inTypescript: execute(typescript), inPython: execute(python) };
}

/** @returns {Promise<Outcome>} */
async function script() {
  const { spec, inTypescript, inPython } = await twoCalls();
  const ours = await perRequest(serve(spec, baseUrl, "--mode", "code"), inTypescript);
  const theirs = await perRequest(await fastMcpCodeMode(spec, baseUrl), inPython);
  return { kind: "race", ours, peer: CODE_MODE_PEER, theirs, goal: { times: 4, ms: 10 } };
}

/** @returns {Promise<Outcome>} */
async function firstScript() {
  const spec = await document("Cloudflare");
  const [zones] = await namesOf(spec, "/zones");
  const code = `const zones = await api.${zones.call}(); return { ok: zones.success };`;
  const execute = (/** @type {Client} */ client) => client.call("execute", { code }, '"ok":true');
  return { kind: "race", ours: await fromStart(serve(spec, baseUrl, "--mode", "code"), execute), goal: { ms: 1000 } };
}

/** @returns {Promise<Outcome>} */
async function load() {
  const { spec, inTypescript, inPython } = await twoCalls();
  /** @type {(command: string[], url: string, ask: typeof inPython) => Promise<import("../measure.mjs").Figure>} */
  const time = (command, url, ask) =>
    withServer(command, async (server) => {
      const clients = await Promise.all(Array.from({ length: CLIENTS }, () => server.overHttp(url)));
      return { ms: await underLoad(clients.map((client) => (turn) => ask(client, turn))), mib: server.mib() };
    });

  const address = `127.0.0.1:${await freePort()}`;
  const ours = await time(serve(spec, baseUrl, "--http", address), `http://${address}/code-mode`, inTypescript);
  const port = String(await freePort());
  const theirs = await time(
    [...(await fastMcpCodeMode(spec, baseUrl)), port],
    `http://127.0.0.1:${port}/mcp`,
    inPython,
  );
  return { kind: "race", ours, peer: CODE_MODE_PEER, theirs, goal: { times: 15, memory: 1 }, asRate: true };
}

/**
 * The API answers nothing until the memory has been read. The time is that until the last script has begun.
 * @returns {Promise<Outcome>}
 */
async function waiting() {
  const spec = await document("GitHub");
  const [user] = await namesOf(spec, USER);
  const { promise: released, resolve: release } = Promise.withResolvers();
  const address = `127.0.0.1:${await freePort()}`;
  return withServer(serve(spec, await mock(ANSWER, released), "--http", address), async (server) => {
    const client = await server.overHttp(`http://${address}/code-mode`);
    const started = Date.now();
    const scripts = Array.from({ length: WAITING }, async (_, turn) => {
      const code = `return [Date.now(), (await api.${user.call}({ username: "u${turn}" })).login];`;
      return JSON.parse(await client.call("execute", { code }, '"ada"')).result[0];
    });
    const measure = async () => {
      await until(() => server.processes().length > WAITING);
      await sleep(1000);
      return { at: Date.now(), mib: server.mib() };
    };
    const [{ at, mib }, begun] = await Promise.all([measure().finally(() => release(null)), Promise.all(scripts)]);
    assert(Math.max(...begun) < at, "not all scripts were waiting when the memory was read");
    return { kind: "race", ours: { ms: Math.max(...begun) - started, mib }, goal: { mib: 1900 } };
  });
}

/** @type {Record<string, Case[]>} */
export const rows = {
  start: [{ work: "`serve`, start to `tools/list`, GitHub", run: start }],
  call: [{ work: "A classic call, less the mock's time", run: classicCall }],
  script: [{ work: "A new two-call script, GitHub", run: script }],
  "first-script": [{ work: "`serve`, start to first script, Cloudflare", run: firstScript }],
  load: [{ work: `Scripts, ${CLIENTS} clients over HTTP, GitHub`, run: load }],
  waiting: [{ work: `${WAITING} scripts that wait on a slow API at once, GitHub`, run: waiting }],
};
